"""The checkout's own Python environment, made from pinned versions."""

import platform
import subprocess
import sys
import sysconfig
from pathlib import Path

INSTALLER = Path(__file__).resolve().parent
ROOT = INSTALLER.parent
OLDEST_MACOS = "14.4"  # that Qt runs on
OLDEST_GLIBC = "2.34"
# Building a library would need a compiler. odfpy, for the tests, has no wheel and is plain Python.
_WHEELS_ONLY = ("--only-binary", ":all:", "--no-binary", "odfpy")
_PYTHON_TO_USE = "Install the 64-bit Python 3.13 from python.org, and run this again with that."

sys.path.append(str(ROOT))  # these scripts share the product's list of system libraries


def _is_older(version: str, oldest: str) -> bool:
    return bool(version) and [*map(int, version.split(".")[:2]), 0] < [*map(int, oldest.split("."))]


def require_recent_system() -> None:
    """On an older one pip finds no Qt, which would look like a fault in the connection."""
    if _is_older(macos := platform.mac_ver()[0], OLDEST_MACOS):
        sys.exit(f"Scorekeeper needs macOS {OLDEST_MACOS} or newer, and this Mac has {macos}.")
    if sys.platform == "linux" and _is_older(glibc := platform.libc_ver()[1], OLDEST_GLIBC):
        sys.exit(f"Scorekeeper needs glibc {OLDEST_GLIBC}, as in Debian 12 or Ubuntu 22.04, and this has {glibc}.")
    if sysconfig.get_platform() in ("win-arm64", "win32"):
        sys.exit(
            f"Some libraries are not made for this Python. {_PYTHON_TO_USE} On an Arm laptop too, take the x64 one."
        )


def _is_usable(python: Path) -> bool:
    """One made by another Python is not, or changing to the right Python would never help."""
    ask = [str(python), "-c", "import pip, sys; print(sys.version)"]
    return python.exists() and subprocess.run(ask, capture_output=True, text=True).stdout.strip() == sys.version.strip()


def prepare_environment(requirements: str) -> Path:
    """Returns its Python. It needs the network only when the pins have changed. Progress goes to standard error."""
    folder, pins = ROOT / ".venv", INSTALLER / requirements
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    installed = folder / f"installed-{requirements}"
    if python.exists() and installed.exists() and installed.read_bytes() == pins.read_bytes():
        return python
    require_recent_system()
    print("Setting up Scorekeeper. This needs the internet once, and takes a minute or two.", file=sys.stderr)
    if not _is_usable(python) and subprocess.call([sys.executable, "-m", "venv", "--clear", folder], stdout=sys.stderr):
        sys.exit("Python could not make an environment. On Debian or Ubuntu, run: sudo apt-get install python3-venv")
    pip = ["-m", "pip", "install", "-q", "--disable-pip-version-check", *_WHEELS_ONLY]
    if subprocess.call([python, *pip, "-r", pins], stdout=sys.stderr):
        sys.exit(
            "The libraries could not be installed. If the lines above speak of the connection, try again. Otherwise, "
            f"“No matching distribution” means that one is not made for Python {platform.python_version()} on "
            f"{sysconfig.get_platform()}. {_PYTHON_TO_USE}"
        )
    installed.write_bytes(pins.read_bytes())
    return python
