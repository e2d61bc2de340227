"""Installing the Linux packages that the window, the tests and the builds need."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import environment  # noqa: F401  (it puts the checkout on the path)

from scorekeeper.system_libraries import install_advice, install_command, missing_packages

CJK_FONT = ("fonts-wqy-microhei", "wqy-microhei-fonts", "wqy-microhei")
# What the phone pages are tested with: each package, and the programs of which any one will do in its place.
BROWSERS = {
    ("chromium", "chromium", "chromium"): ("chromium", "chromium-browser", "google-chrome"),
    ("webkit2gtk-driver", "webkitgtk6.0", "webkitgtk-6.0"): ("WebKitWebDriver",),
    ("xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb"): ("Xvfb",),
}


def cjk_font() -> Path | None:
    return next(Path("/usr/share/fonts").rglob("wqy-microhei.ttc"), None)


def _missing_browsers() -> list[Sequence[str]]:
    return [package for package, programs in BROWSERS.items() if not any(map(shutil.which, programs))]


def require_packages(*, window: bool, tests: bool) -> None:
    if sys.platform == "linux":
        for_tests = [CJK_FONT] * (not cjk_font()) + _missing_browsers() if tests else []
        install(missing_packages(window=window) + for_tests)


def install(missing: Sequence[Sequence[str]]) -> None:
    """Installs them as root, or with a sudo that asks for no password. Otherwise it stops, naming the command."""
    if not missing:
        return
    command, prefix = install_command(missing), [] if os.geteuid() == 0 else ["sudo", "-n"]
    may = not prefix or (shutil.which("sudo") and not subprocess.run([*prefix, "true"], capture_output=True).returncode)
    if command and may:
        print(f"Installing system packages: {' '.join(command)}", file=sys.stderr)
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        if command[0] == "apt-get":
            subprocess.call([*prefix, "apt-get", "update", "-qq"], stdout=sys.stderr)
        if not subprocess.call([*prefix, *command], stdout=sys.stderr, env=quiet):
            return
    sys.exit(install_advice(missing))
