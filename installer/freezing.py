"""What the three installers share: gathering the extra files, running PyInstaller, and checking an installed app."""

import json
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from environment import INSTALLER, ROOT, prepare_environment
from system_packages import CJK_FONT, cjk_font, install

BUILD, DIST = ROOT / "build", ROOT / "dist"
VERSION = re.findall(r'__version__ = "(.+)"', (ROOT / "scorekeeper" / "__init__.py").read_text(encoding="utf-8"))[0]
# Debian's copyright files for these have the notices of code inside wheels that come with none.
_NOTICES_IN_DEBIAN = {
    "Inside Qt Base": "qt6-qpa-plugins",
    "Inside Qt SVG": "libqt6svg6",
    "HarfBuzz": "libharfbuzz0b",
    "zint": "libzint2.11",
    "encoding_rs": "librust-encoding-rs-dev",
    "unicode-ident": "librust-unicode-ident-dev",
    "zlib": "zlib1g",
}

Runner = Callable[[Sequence[str | Path]], object]


def run(command: Sequence[str | Path]) -> None:
    subprocess.run(command, check=True)


def fresh_folder(path: Path) -> Path:
    shutil.rmtree(path, ignore_errors=True)
    path.mkdir(parents=True)
    return path


def gather_shared_files() -> Path:
    """The font for Chinese, Japanese and Korean, and the licence texts that the wheels leave out, from Debian."""
    install([CJK_FONT] * (not cjk_font()))
    font, shared = cjk_font(), fresh_folder(DIST / "shared-files")
    assert font
    shutil.copy(font, shared)
    shutil.copy("/usr/share/doc/fonts-wqy-microhei/copyright", shared / "WenQuanYi Micro Hei.txt")
    for name in ("Apache-2.0", "GPL-2", "GPL-3", "LGPL-2.1", "LGPL-3"):
        shutil.copy(f"/usr/share/common-licenses/{name}", shared / f"{name}.txt")
    with TemporaryDirectory() as scratch:
        for name, package in _NOTICES_IN_DEBIAN.items():
            subprocess.run(["apt-get", "download", "-qq", package], cwd=scratch, check=True)
            run(["dpkg-deb", "--extract", next(Path(scratch).glob(f"{package}_*.deb")), scratch])
            shutil.copy(Path(scratch, "usr/share/doc", package, "copyright"), shared / f"{name}.txt")
    return shared


def freeze(target: str, shared: Path, run_python: Runner | None = None) -> Path:
    """Returns the work folder, in which `frozen` holds the app and `extras` its icons."""
    python, work = prepare_environment("requirements-freeze.txt"), fresh_folder(BUILD / target)
    run([python, INSTALLER / "extras.py", work / "extras", shared])
    arguments: list[str | Path] = [
        "-m",
        "PyInstaller",
        "--noconfirm",
        "--log-level",
        "WARN",
        "--distpath",
        work / "frozen",
    ]
    arguments += ["--workpath", work / "scratch", INSTALLER / "scorekeeper.spec", "--", work / "extras", VERSION]
    if run_python:
        run_python(arguments)
    else:
        run([python, *arguments])
    return work


def drive(run_app: Runner, folder: Path) -> None:
    """Has the installed app do the main job in its real window, and reads its report."""
    shutil.copy(ROOT / "tests/cases/turned.heic", fresh_folder(folder) / "phone.heic")
    run_app(["--smoke-test", folder])
    report = json.loads((folder / "report.json").read_text(encoding="utf-8"))
    print("\n".join(report["passed"]), flush=True)
    if report["failure"]:
        sys.exit(report["failure"])


def require(condition: object, complaint: str) -> None:
    if not condition:
        sys.exit(complaint)
