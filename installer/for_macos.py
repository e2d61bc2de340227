"""The macOS app, in a disk image."""

import sys
from pathlib import Path

from freezing import BUILD, DIST, VERSION, drive, freeze, fresh_folder, require, run


def build(shared: Path) -> Path:
    require(sys.platform == "darwin", "The macOS app can be built only on a Mac.")
    work = freeze("macos", shared)
    contents, image = fresh_folder(work / "image"), DIST / f"Scorekeeper-{VERSION}.dmg"
    run(["ditto", work / "frozen" / "Scorekeeper.app", contents / "Scorekeeper.app"])
    (contents / "Applications").symlink_to("/Applications")
    run(["hdiutil", "create", "-volname", "Scorekeeper", "-srcfolder", contents, "-format", "UDZO", "-ov", image])
    return image


def smoke(image: Path) -> None:
    mounted = fresh_folder(BUILD / "macos-mounted")
    run(["hdiutil", "attach", "-nobrowse", "-mountpoint", mounted, image])
    try:
        program = mounted / "Scorekeeper.app/Contents/MacOS/scorekeeper"
        drive(lambda arguments: run([program, *arguments]), BUILD / "macos-smoke")
    finally:
        run(["hdiutil", "detach", mounted])
