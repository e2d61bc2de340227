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
CHROMIUM = ("chromium", "chromium", "chromium")


def cjk_font() -> Path | None:
    return next(Path("/usr/share/fonts").rglob("wqy-microhei.ttc"), None)


def _has_browser() -> bool:
    """The phone pages are tested in one of these."""
    return any(map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))


def require_packages(*, window: bool, tests: bool) -> None:
    if sys.platform == "linux":
        for_tests = [CJK_FONT] * (not cjk_font()) + [CHROMIUM] * (not _has_browser()) if tests else []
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
