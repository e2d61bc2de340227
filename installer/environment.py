"""The checkout's own Python environment, made from pinned versions."""

import platform
import subprocess
import sys
from pathlib import Path

INSTALLER = Path(__file__).resolve().parent
ROOT = INSTALLER.parent
OLDEST_MACOS = "14.4"  # that Qt runs on
OLDEST_GLIBC = "2.34"

sys.path.append(str(ROOT))  # these scripts share the product's list of system libraries


def _is_older(version: str, oldest: str) -> bool:
    return bool(version) and [*map(int, version.split(".")[:2]), 0] < [*map(int, oldest.split("."))]


def require_recent_system() -> None:
    """On an older one pip finds no Qt, which would look like a fault in the connection."""
    if _is_older(macos := platform.mac_ver()[0], OLDEST_MACOS):
        sys.exit(f"Scorekeeper needs macOS {OLDEST_MACOS} or newer, and this Mac has {macos}.")
    if sys.platform == "linux" and _is_older(glibc := platform.libc_ver()[1], OLDEST_GLIBC):
        sys.exit(f"Scorekeeper needs glibc {OLDEST_GLIBC}, as in Debian 12 or Ubuntu 22.04, and this has {glibc}.")


def prepare_environment(requirements: str) -> Path:
    """Returns its Python. It needs the network only when the pins have changed. Progress goes to standard error."""
    folder, pins = ROOT / ".venv", INSTALLER / requirements
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    installed = folder / f"installed-{requirements}"
    if python.exists() and installed.exists() and installed.read_bytes() == pins.read_bytes():
        return python
    require_recent_system()
    print("Setting up Scorekeeper. This needs the internet once, and takes a minute or two.", file=sys.stderr)
    usable = python.exists() and not subprocess.run([python, "-m", "pip", "--version"], capture_output=True).returncode
    if not usable and subprocess.call([sys.executable, "-m", "venv", "--clear", folder], stdout=sys.stderr):
        sys.exit("Python could not make an environment. On Debian or Ubuntu, run: sudo apt-get install python3-venv")
    if subprocess.call(
        [python, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-r", pins], stdout=sys.stderr
    ):
        sys.exit("The libraries could not be installed, for the reason above. If it is the connection, try again.")
    installed.write_bytes(pins.read_bytes())
    return python
