"""The checkout's own Python environment, made from pinned versions."""

import subprocess
import sys
from pathlib import Path

INSTALLER = Path(__file__).resolve().parent
ROOT = INSTALLER.parent


def prepare_environment(requirements: str) -> Path:
    """Returns its Python. It needs the network only when the pins have changed. Progress goes to standard error."""
    folder, pins = ROOT / ".venv", INSTALLER / requirements
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    installed = folder / f"installed-{requirements}"
    if python.exists() and installed.exists() and installed.read_bytes() == pins.read_bytes():
        return python
    print("Setting up Scorekeeper. This needs the internet once, and takes a minute or two.", file=sys.stderr)
    usable = python.exists() and not subprocess.run([python, "-m", "pip", "--version"], capture_output=True).returncode
    if not usable and subprocess.call([sys.executable, "-m", "venv", "--clear", folder], stdout=sys.stderr):
        sys.exit("Python could not make an environment. On Debian or Ubuntu, run: sudo apt-get install python3-venv")
    if subprocess.call(
        [python, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-r", pins], stdout=sys.stderr
    ):
        sys.exit("The libraries could not be installed. Check the internet connection, and run this again.")
    installed.write_bytes(pins.read_bytes())
    return python
