"""The Windows setup program: built natively, or on Linux under Wine."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from environment import INSTALLER
from freezing import BUILD, DIST, VERSION, drive, freeze, require
from freezing import run as run_here
from system_packages import install
from wine import Wine

MAX_SIZE = 90_000_000
_NATIVE = sys.platform == "win32"


def _sign(files: Sequence[Path]) -> None:
    """Smart App Control looks at every library that a program loads, not only at the program."""
    if command := os.environ.get("WINDOWS_SIGN_COMMAND"):
        for file in files:
            subprocess.run(f'{command} "{file}"', shell=True, check=True)


def build(shared: Path) -> Path:
    if _NATIVE:
        work = freeze("windows", shared)
    else:
        install([("nsis",)] * (not shutil.which("makensis")))
        with Wine() as wine:
            work = freeze("windows", shared, wine.run_python)
    _sign([path for path in (work / "frozen").rglob("*") if path.suffix.lower() in (".exe", ".dll", ".pyd")])
    setup = DIST / f"Scorekeeper-{VERSION}-setup.exe"
    values = {
        "VERSION": VERSION,
        "APP": work / "frozen" / "Scorekeeper",
        "ICON": work / "extras" / "icon.ico",
        "SETUP": setup,
    }
    makensis = shutil.which("makensis") or r"C:\Program Files (x86)\NSIS\makensis.exe"
    run_here([makensis, "-V2", *(f"-D{name}={value}" for name, value in values.items()), INSTALLER / "setup.nsi"])
    _sign([setup])
    require(setup.stat().st_size <= MAX_SIZE, f"{setup} is larger than {MAX_SIZE:,} bytes.")
    return setup


def smoke(setup: Path) -> None:
    if _NATIVE:
        _try_out(setup, Path(os.environ["USERPROFILE"]), lambda command: subprocess.check_output(command, text=True))
    else:
        with Wine() as wine:
            _try_out(setup, wine.profile, wine.run)


def _try_out(setup: Path, profile: Path, run: Callable[[Sequence[str | Path]], str]) -> None:
    program = profile / "AppData/Local/Programs/Scorekeeper"
    shortcut = profile / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Scorekeeper.lnk"
    run([setup, "/S"])
    require(shortcut.exists(), "There is no Start-menu entry.")
    opener = run(["reg", "query", r"HKCU\Software\Classes\Scorekeeper.Event\shell\open\command"])
    require('Scorekeeper.exe" "%1"' in opener, "Event files would not open on a double click.")
    drive(lambda arguments: run([program / "Scorekeeper.exe", *arguments]), BUILD / "windows-smoke")

    # An event kept in the worst place of all, the program's own folder, and the backup that a merge makes of it.
    event, backups = program / "kept.scorekeeper", profile / "AppData/Local/Scorekeeper/Backups"
    run([program / "scorekeeper-cli.exe", "demo", event])
    run([program / "scorekeeper-cli.exe", "merge", event, event])
    run([program / "Uninstall.exe", "/S"])
    for _ in range(60):  # the uninstaller carries on in a copy of itself
        if list(program.iterdir()) != [event] or shortcut.exists():
            time.sleep(1)
    require(
        list(program.iterdir()) == [event] and not shortcut.exists(), "Uninstalling removed too little or too much."
    )
    require(any(backups.glob("kept */*.scorekeeper")), "The backups are gone.")
    event.unlink()
