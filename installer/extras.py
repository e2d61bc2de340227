"""Makes what an installer carries besides the code: icons, the extra font and the licences. Run by freezing.py."""

import re
import shutil
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from environment import INSTALLER, ROOT
from PIL import Image
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

_QT_NOTICE = """Scorekeeper uses Qt and PySide6 {version} under the GNU LGPL version 3 (LGPL-3.txt, GPL-3.txt).
They are separate libraries in the program's folder, and you may replace them with your own builds.
Their source is published by The Qt Company at https://download.qt.io/official_releases/.
The .spdx files here list the other projects' code inside Qt, with its licences.
"""


def make_icons(folder: Path) -> None:
    reader = QImageReader(str(ROOT / "resources" / "icon.svg"))
    reader.setScaledSize(QSize(512, 512))
    reader.read().save(str(folder / "icon.png"))
    with Image.open(folder / "icon.png") as picture:
        picture.save(folder / "icon.ico")
        picture.save(folder / "icon.icns")


def gather_licences(folder: Path) -> None:
    pins = re.findall(
        r"^([\w.-]+)==[^;\n]+$", (INSTALLER / "requirements.txt").read_text(encoding="utf-8"), re.MULTILINE
    )
    index = []
    for name in (*pins, "pyinstaller"):
        package = metadata.distribution(name)
        terms = (
            package.metadata.get_all("License-Expression") or package.metadata.get_all("License") or ["see its folder"]
        )
        index.append(f"{name} {package.version}: {terms[0].splitlines()[0]}")
        for file in package.files or ():
            if re.search(r"licen[sc]e|copying|notice|\.spdx$", file.name, re.IGNORECASE) and "tools" not in file.name:
                (folder / name).mkdir(exist_ok=True)
                shutil.copy(str(package.locate_file(file)), folder / name)
    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    shutil.copy(next(home / "LICENSE.txt" for home in homes if (home / "LICENSE.txt").exists()), folder / "Python.txt")
    notice = _QT_NOTICE.format(version=metadata.version("PySide6-Essentials"))
    (folder / "README.txt").write_text("\n".join([notice, *index, ""]), encoding="utf-8")


def main(extras: Path, shared: Path) -> None:
    for name, pattern in (("fonts", "*.ttc"), ("licences", "*.txt")):
        (extras / name).mkdir(parents=True)
        for file in shared.glob(pattern):
            shutil.copy(file, extras / name)
    make_icons(extras)
    gather_licences(extras / "licences")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
