"""The Linux libraries that Qt needs and its wheels do not bring. The installer scripts read this list too."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from scorekeeper.errors import RefusedError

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


def _is_present(library: str) -> bool:
    """Looking in the usual folders costs a launch far less than loading it."""
    folders = (f"/usr/lib/{os.uname().machine}-linux-gnu", "/usr/lib64", "/usr/lib")
    if any(Path(folder, library).exists() for folder in folders):
        return True
    import ctypes

    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def missing_packages(*, window: bool) -> list[Sequence[str]]:
    libraries = QT_LIBRARIES | (WINDOW_LIBRARIES if window else {}) if sys.platform == "linux" else {}
    return [packages for library, packages in libraries.items() if not _is_present(library)]


def install_command(missing: Sequence[Sequence[str]]) -> list[str]:
    """Empty if this computer has none of the known package managers."""
    import shutil

    for at, manager in enumerate(_MANAGERS[: min(map(len, missing))]):
        if shutil.which(manager[0]):
            return [*manager, *sorted({packages[at] for packages in missing})]
    return []


def install_advice(missing: Sequence[Sequence[str]]) -> str:
    if command := install_command(missing):
        return f"Some system packages are missing. Run this, and then try again:\n\n    sudo {' '.join(command)}"
    return f"Install your system's packages for: {' '.join(packages[0] for packages in missing)} (Debian's names)."


def require_window_libraries() -> None:
    """Without them Qt aborts, and blames libxcb-cursor0 whichever one is missing."""
    platform = os.environ.get("QT_QPA_PLATFORM") or ("wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb")
    on_x11 = platform.startswith("xcb") and bool(os.environ.get("DISPLAY"))
    if missing := missing_packages(window=on_x11):
        raise RefusedError(install_advice(missing))
