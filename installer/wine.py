"""A Windows Python under Wine, for building and trying the Windows setup on Debian.

Wine 8 ignores per-user file types. To open an event by its type there, copy the setup's two keys from HKCU to HKLM.
"""

import getpass
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from environment import INSTALLER, prepare_environment
from freezing import BUILD, fresh_folder, require, run
from system_packages import install

_HOME = BUILD / "wine"  # outside the folder that makensis walks
_PYTHON, _ICU, _PREFIX = _HOME / "python", _HOME / "icu", _HOME / "prefix"
_PINS = INSTALLER / "requirements-freeze.txt"
_TOOLS = {"wine": ("wine", "wine64"), "Xvfb": ("xvfb",), "x86_64-w64-mingw32-ld": ("binutils-mingw-w64-x86-64",)}
_COLOUR_FUNCTIONS = ("GetColorProfileFromHandle", "CloseColorProfile", "WcsCreateIccProfile", "OpenColorProfileW")


def _windows_path(part: str | Path) -> str:
    return "Z:" + str(part).replace("/", "\\") if isinstance(part, Path) else part


class Wine:
    """Has a screen of its own for as long as it is open."""

    profile = _PREFIX / "drive_c" / "users" / getpass.getuser()

    def __enter__(self) -> Self:
        install([(package,) for tool, packages in _TOOLS.items() if not shutil.which(tool) for package in packages])
        self._screen = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24"], stdout=subprocess.PIPE, text=True
        )
        assert self._screen.stdout
        self._environment = os.environ | {
            "DISPLAY": f":{self._screen.stdout.readline().strip()}",
            "WINEPREFIX": str(_PREFIX),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscms=n;ucrtbase=n,b;mscoree=;mshtml=;winemenubuilder.exe=;winedbg.exe=",
        }
        ready = _HOME / "ready"
        try:
            if not ready.exists() or ready.read_bytes() != _PINS.read_bytes():
                self._set_up()
                shutil.copyfile(_PINS, ready)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        subprocess.call(["wineserver", "-k"], env=self._environment)
        self._screen.terminate()

    def run(self, command: Sequence[str | Path], **variables: str) -> str:
        # Windows Python under Wine fails when its output is a file, so it always gets a pipe.
        done = subprocess.run(
            ["wine", *map(_windows_path, command)],
            env=self._environment | variables,
            input="",
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
        )
        require(not done.returncode, f"{command[0]} failed with status {done.returncode}:\n{done.stdout}")
        return done.stdout

    def run_python(self, arguments: Sequence[str | Path]) -> None:
        libraries = _windows_path(_PYTHON / "Library" / "bin")
        print(self.run([_PYTHON / "python.exe", *arguments], WINEPATH=libraries), file=sys.stderr)

    def _set_up(self) -> None:
        require(
            shutil.which("micromamba"), "Building for Windows on Linux needs micromamba, to fetch a Windows Python."
        )
        fresh_folder(_HOME)
        for folder, package in ((_PYTHON, "python=3.11"), (_ICU, "icu")):
            run(
                ["micromamba", "create", "-q", "-y", "-p", folder, "-c", "conda-forge", "--platform", "win-64", package]
            )
        # pip reads the markers for this machine, so those for Windows are settled here.
        lines = _PINS.read_text(encoding="utf-8").splitlines()
        pins = [line.partition(";")[0].strip() for line in lines if re.search("^[^;]+$|== 'win32'|< '3.12'", line)]
        pip: list[str | Path] = [
            prepare_environment(_PINS.name),
            "-m",
            "pip",
            "install",
            "-q",
            "--no-deps",
            "--upgrade",
        ]
        run(
            [
                *pip,
                "--platform",
                "win_amd64",
                "--python-version",
                "3.11",
                "--target",
                _PYTHON / "Lib/site-packages",
                *pins,
            ]
        )
        self.run(["wineboot", "-i"])
        self.run(["winecfg", "-v", "win10"])
        _supply_missing_libraries()


def _supply_missing_libraries() -> None:
    """Wine 8 lacks parts of Windows that Qt and numpy link to. These stand-ins are never shipped."""
    system = _PREFIX / "drive_c/windows/system32"
    for library in (*_ICU.glob("Library/bin/icuuc?*.dll"), *_ICU.glob("Library/bin/icudt?*.dll")):
        shutil.copy(library, system)
    shutil.copy(_PYTHON / "ucrtbase.dll", system)  # Wine's own has no crealf, which numpy calls
    icu = next(system.glob("icuuc?*.dll")).stem
    core = (_PYTHON / "Lib/site-packages/PySide6/Qt6Core.dll").read_bytes()
    converters = sorted({name.decode() for name in re.findall(rb"(?:ucnv|UCNV)_\w+(?=\0)", core)})
    forwards = {
        "icuuc": [f"{name} = {icu}.{name}_{icu.removeprefix('icuuc')}" for name in converters],
        "bcryptprimitives": ["ProcessPrng = advapi32.SystemFunction036"],
        "mscms": [f"{name} = kernel32.IsDebuggerPresent" for name in _COLOUR_FUNCTIONS],  # each just returns 0
    }
    for name, exports in forwards.items():
        definition = _HOME / f"{name}.def"
        definition.write_text("\n".join([f"LIBRARY {name}.dll", "EXPORTS", *exports, ""]))
        run(["x86_64-w64-mingw32-ld", "--shared", "-e", "0", "-o", system / f"{name}.dll", definition])
