"""Makes what an installer carries besides the code: icons, the extra font and the licences. Run by freezing.py."""

import json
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

_NOTICE = """Scorekeeper uses these libraries under the GNU LGPL version 3 (LGPL-3.txt, GPL-3.txt). Each is kept as
separate files in the program's folder, which you may replace with your own builds. Their source is at:

  Qt and PySide6    https://download.qt.io/official_releases/
  python-bidi       https://github.com/MeirKriheli/python-bidi
  libheif           https://github.com/strukturag/libheif
  libde265          https://github.com/strukturag/libde265

The library that reads HEIC pictures, pillow-heif, comes linked to x265, which is under the GNU GPL version 2 or later
(GPL-2.txt). So this program as a whole may be passed on only under the GNU GPL version 3, and with its source. The file
pillow-heif/LICENSES_bundled.txt says where the source of each part is.

Qt holds other projects' code. "Inside Qt Base.txt" and "Inside Qt SVG.txt" list it, as Debian does for its own release
of Qt 6. The notices for PDFium, the code inside it, and ICU are in the folder pypdfium2.

uharfbuzz holds HarfBuzz (HarfBuzz.txt), and zxing-cpp holds zint (zint.txt). A library written in Rust lists its
crates, with their authors and terms, in crates.txt in its folder. Those terms are in Apache-2.0.txt, encoding_rs.txt
(MIT and BSD), unicode-ident.txt and zlib.txt.

Each library below has a folder with its licence, unless it came with none; then see the text of that name here.
"""
_LICENCE_FILE = re.compile(r"licen[sc]e|copying|notice", re.IGNORECASE)


def make_icons(folder: Path) -> None:
    reader = QImageReader(str(ROOT / "resources" / "icon.svg"))
    reader.setScaledSize(QSize(512, 512))
    reader.read().save(str(folder / "icon.png"))
    with Image.open(folder / "icon.png") as picture:
        picture.save(folder / "icon.ico")
        picture.save(folder / "icon.icns")


def _copy_licences(package: metadata.Distribution, folder: Path) -> None:
    """Keeps their paths, since one package may have several files called LICENSE."""
    for file in package.files or ():
        if _LICENCE_FILE.search(str(file)) and file.suffix not in (".py", ".pyc"):
            target = folder.joinpath(*(part for part in file.parts[1:] if part != "licenses"))
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(str(package.locate_file(file)), target)


def _list_crates(package: metadata.Distribution, folder: Path) -> None:
    """From the bill of materials that a wheel built from Rust carries."""
    bills = (json.loads(file.read_binary()) for file in package.files or () if file.match("sboms/*.cyclonedx.json"))
    lines = []
    for crate in (each for bill in bills for each in bill["components"] if each.get("scope") == "required"):
        terms = " AND ".join(each["expression"] for each in crate["licenses"])
        homes = " ".join(each["url"] for each in crate.get("externalReferences", ()) if each["type"] == "vcs")
        authors = crate.get("author", f"the authors of {crate['name']}")
        lines.append(f"{crate['name']} {crate['version']}: {terms}\n  Copyright {authors}\n  {homes}\n")
    if lines:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "crates.txt").write_text("".join(lines), encoding="utf-8")


def gather_licences(folder: Path) -> None:
    pins = re.findall(r"^([\w.-]+)==", (INSTALLER / "requirements.txt").read_text(encoding="utf-8"), re.MULTILINE)
    index = []
    for name in dict.fromkeys((*pins, "pyinstaller")):
        for package in metadata.distributions(name=name):  # none, if it is pinned only for another system
            terms = package.metadata.get_all("License-Expression") or package.metadata.get_all("License")
            index.append(f"{name} {package.version}: {terms[0].splitlines()[0] if terms else 'see its folder'}")
            _copy_licences(package, folder / name)
            _list_crates(package, folder / name)
    shutil.copy(ROOT / "scorekeeper/photos/digits-credit.txt", folder / "Handwritten digits.txt")
    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    shutil.copy(next(home / "LICENSE.txt" for home in homes if (home / "LICENSE.txt").exists()), folder / "Python.txt")
    (folder / "README.txt").write_text("\n".join([_NOTICE, *index, ""]), encoding="utf-8")


def main(extras: Path, shared: Path) -> None:
    for name, pattern in (("fonts", "*.ttc"), ("licences", "*.txt")):
        (extras / name).mkdir(parents=True)
        for file in shared.glob(pattern):
            shutil.copy(file, extras / name)
    make_icons(extras)
    gather_licences(extras / "licences")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
