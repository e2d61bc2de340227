"""The macOS app, in a disk image."""

import os
import platform
import sys
from pathlib import Path

from freezing import BUILD, DIST, VERSION, drive, freeze, fresh_folder, require, run


def build(shared: Path) -> Path:
    require(sys.platform == "darwin", "The macOS app can be built only on a Mac.")
    work, chip = freeze("macos", shared), "apple-silicon" if platform.machine() == "arm64" else "intel"
    contents, image = fresh_folder(work / "image"), DIST / f"Scorekeeper-{VERSION}-{chip}.dmg"
    run(["ditto", work / "frozen" / "Scorekeeper.app", contents / "Scorekeeper.app"])
    (contents / "Applications").symlink_to("/Applications")
    run(["hdiutil", "create", "-volname", "Scorekeeper", "-srcfolder", contents, "-format", "UDZO", "-ov", image])
    if profile := os.environ.get("MACOS_NOTARY_PROFILE"):
        run(["xcrun", "notarytool", "submit", image, "--keychain-profile", profile, "--wait"])
        run(["xcrun", "stapler", "staple", image])
    return image


def smoke(image: Path) -> None:
    mounted = fresh_folder(BUILD / "macos-mounted")
    run(["hdiutil", "attach", "-nobrowse", "-mountpoint", mounted, image])
    try:
        program = mounted / "Scorekeeper.app/Contents/MacOS/scorekeeper"
        drive(lambda arguments: run([program, *arguments]), BUILD / "macos-smoke")
    finally:
        run(["hdiutil", "detach", mounted])
