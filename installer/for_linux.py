"""The Debian package."""

import os
import platform
import shutil
import subprocess
from pathlib import Path

from environment import INSTALLER, ROOT
from freezing import BUILD, DIST, VERSION, drive, freeze, require, run
from system_packages import install, require_packages

from scorekeeper.system_libraries import QT_LIBRARIES, WINDOW_LIBRARIES

_INSTALLED = {
    INSTALLER / "scorekeeper.desktop": "usr/share/applications/scorekeeper.desktop",
    INSTALLER / "scorekeeper-mime.xml": "usr/share/mime/packages/scorekeeper.xml",
    ROOT / "resources" / "icon.svg": "usr/share/icons/hicolor/scalable/apps/scorekeeper.svg",
}
# Not every library, since strip breaks those that a wheel's maker has patched.
_WITH_DEBUG_DATA = ("libpython*.so*", "lib-dynload/*.so", "sqlalchemy/*/*.so")


def build(shared: Path) -> Path:
    require_packages(window=True, tests=False)
    install([("binutils",)] * (not shutil.which("objdump")))
    work = freeze("linux", shared)
    tree = work / "package"
    shutil.copytree(work / "frozen" / "Scorekeeper", tree / "opt/scorekeeper", symlinks=True)
    if unstripped := [path for pattern in _WITH_DEBUG_DATA for path in tree.rglob(pattern)]:
        run(["strip", "--strip-debug", *unstripped])
    for name in (*_INSTALLED.values(), "usr/bin/scorekeeper", "DEBIAN/control"):
        (tree / name).parent.mkdir(parents=True, exist_ok=True)
    for source, name in _INSTALLED.items():
        shutil.copyfile(source, tree / name)
    (tree / "usr/bin/scorekeeper").symlink_to("/opt/scorekeeper/scorekeeper")
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    needs = [
        f"libc6 (>= {platform.libc_ver()[1]})",
        *(names[0] for names in (QT_LIBRARIES | WINDOW_LIBRARIES).values()),
    ]
    control = {
        "Package": "scorekeeper",
        "Version": VERSION,
        "Architecture": architecture,
        "Maintainer": "Scorekeeper maintainers",
        "Section": "games",
        "Priority": "optional",
        "Installed-Size": sum(path.lstat().st_size for path in tree.rglob("*")) // 1024,
        "Depends": ", ".join([*needs, "libstdc++6", "libuuid1", "shared-mime-info"]),
        "Description": "Tournament scorekeeper for Progressive Rummy and Golf solitaire",
    }
    (tree / "DEBIAN/control").write_text("".join(f"{key}: {value}\n" for key, value in control.items()))
    package = DIST / f"scorekeeper_{VERSION}_{architecture}.deb"
    run(["dpkg-deb", "--root-owner-group", "--build", tree, package])
    return package


def smoke(package: Path) -> None:
    install([("xvfb",), ("xauth",)] * (not shutil.which("xvfb-run")))
    as_root = [] if os.geteuid() == 0 else ["sudo"]
    run([*as_root, "apt-get", "install", "-y", "-qq", "--reinstall", package])
    try:
        drive(lambda arguments: run(["xvfb-run", "-a", "/usr/bin/scorekeeper", *arguments]), BUILD / "linux-smoke")
        require("*.scorekeeper" in Path("/usr/share/mime/globs2").read_text(), "The file type was not registered.")
    finally:
        run([*as_root, "apt-get", "remove", "-y", "-qq", "scorekeeper"])
    require(not Path("/opt/scorekeeper").exists(), "Removing the package left files behind.")
