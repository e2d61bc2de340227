"""The Linux packages that Qt needs and its wheels do not bring."""

import ctypes
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

_MANAGERS = (
    ("apt-get", "install", "-y", "--no-install-recommends"),
    ("dnf", "install", "-y"),
    ("pacman", "-S", "--needed", "--noconfirm"),
)
# Each library's package under each of those managers.
QT_LIBRARIES = {
    "libEGL.so.1": ("libegl1", "libglvnd-egl", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd-glx", "libglvnd"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2", "glib2"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig", "fontconfig"),
    "libgssapi_krb5.so.2": ("libgssapi-krb5-2", "krb5-libs", "krb5"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon", "libxkbcommon"),
}
WINDOW_LIBRARIES = {
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
    "libX11-xcb.so.1": ("libx11-xcb1", "libX11-xcb", "libx11"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image", "xcb-util-image"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil", "xcb-util-renderutil"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb", "libxcb"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb", "libxcb"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb", "libxcb"),
    "libcups.so.2": ("libcups2", "cups-libs", "libcups"),
}
CJK_FONT = ("fonts-wqy-microhei", "wqy-microhei-fonts", "wqy-microhei")


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def cjk_font() -> Path | None:
    return next(Path("/usr/share/fonts").rglob("wqy-microhei.ttc"), None)


def require_packages(*, window: bool, tests: bool) -> None:
    if sys.platform == "linux":
        libraries = QT_LIBRARIES | (WINDOW_LIBRARIES if window else {})
        missing = [packages for library, packages in libraries.items() if not _loads(library)]
        install(missing + [CJK_FONT] * (tests and not cjk_font()))


def install(missing: Sequence[Sequence[str]]) -> None:
    """Installs them as root, or with a sudo that asks for no password. Otherwise it stops, naming the command."""
    if not missing:
        return
    known = min(map(len, missing))
    found = next((at for at, manager in enumerate(_MANAGERS[:known]) if shutil.which(manager[0])), None)
    if found is None:
        sys.exit(
            f"Install your system's packages for: {' '.join(packages[0] for packages in missing)} (Debian's names)."
        )
    command = [*_MANAGERS[found], *sorted({packages[found] for packages in missing})]
    prefix = [] if os.geteuid() == 0 else ["sudo", "-n"]
    print(f"Installing system packages: {' '.join(command)}", file=sys.stderr)
    if not prefix or (shutil.which("sudo") and not subprocess.run([*prefix, "true"], capture_output=True).returncode):
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        if command[0] == "apt-get":
            subprocess.call([*prefix, "apt-get", "update", "-qq"], stdout=sys.stderr)
        if not subprocess.call([*prefix, *command], stdout=sys.stderr, env=quiet):
            return
    sys.exit(f"Some system packages are missing. Run this, and then try again:\n\n    sudo {' '.join(command)}")
