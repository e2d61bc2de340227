# PyInstaller's recipe for all three systems. Arguments: the folder made by extras.py, and the version.
import os
import re
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_delvewheel_libs_directory, copy_metadata

sys.path.append(SPECPATH)
from environment import OLDEST_MACOS, ROOT

from scorekeeper.exchange.calendars import LANGUAGES
from scorekeeper.views.look import Face

EXTRAS, VERSION = Path(sys.argv[1]), sys.argv[2]
IDENTITY = os.environ.get("MACOS_SIGNING_IDENTITY") or None

own_files = [path for path in (ROOT / "scorekeeper").rglob("*.*") if path.is_file() and "__pycache__" not in path.parts]
# Pages, printouts and commands are imported by name, which PyInstaller cannot follow.
modules = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts)
    for path in own_files
    if path.match("[a-z]*.py") and "migrations" not in path.parts
]
datas = [
    (ROOT / "resources", "scorekeeper/resources"),
    (EXTRAS / "fonts", "scorekeeper/resources/fonts"),
    (EXTRAS / "licences", "scorekeeper/resources/licences"),
    (ROOT / "docs/images", "scorekeeper/docs/images"),
    *((ROOT / "docs" / name, "scorekeeper/docs") for name in ("guide.md", "rules.md")),
    *((path, path.parent.relative_to(ROOT)) for path in own_files if path.suffix != ".py" or "migrations" in path.parts),
    *collect_data_files("lucide", includes=["*.zip"]),
    *collect_data_files("nicknames", includes=["*.csv"]),
    *copy_metadata("nicknames"),  # or it warns that it has no version
    *((face.path, Path(*face.path.parts[-3:-1])) for face in Face),
]
# On Windows these share a library with NumPy. PyInstaller would keep only NumPy's copy, which they find only after it.
for package, libraries in (("zxingcpp", "zxing_cpp.libs"), ("rapidfuzz", "rapidfuzz.libs")):
    datas += [each for found in collect_delvewheel_libs_directory(package, libraries) for each in found]
analysis = Analysis(
    [str(ROOT / "installer/frozen_main.py")],
    pathex=[str(ROOT)],
    datas=[(str(source), str(target)) for source, target in datas],
    hiddenimports=[*modules, "lucide"],
    module_collection_mode={"bidi": "py"},  # its licence lets people replace it
    excludes=[
        *("tkinter", "unittest", "pydoc", "setuptools", "readline", "tzdata", "pygments", "pytest", "mypy", "rich"),
        *("hypothesis", "sqlalchemy.testing", "PIL._avif", "PIL._webp", "PIL._imagingft", "PIL._imagingcms"),
        *("numpy.random", "numpy.f2py", "numpy.polynomial", "numpy.testing", "ssl", "_ssl", "_hashlib"),
        *("PySide6.QtQml", "PySide6.QtQuick", "PySide6.QtOpenGL"),
    ],
)

UNUSED = re.compile(
    r"opengl32sw|d3dcompiler|Qt6?(Qml|Quick|VirtualKeyboard|EglFS|EglFs|OpenGL|Wayland|WlShell)|/translations/"
    r"|plugins/(tls|networkinformation|generic|egldeviceintegrations|xcbglintegrations|wayland)"
    r"|platforms/(lib)?q(eglfs|linuxfb|minimal|vkkhr|vnc|wayland|direct2d)|qgtk3|virtualkeyboard"
    r"|imageformats/(lib)?q(gif|icns|pdf|tga|tiff|wbmp|webp)|alembic/templates|lib(ssl|crypto)-3"
    rf"|babel/locale-data/(?!(root|{'|'.join(LANGUAGES)})\.dat)"
)
# The system's own graphics, font and C++ libraries must be used, or its drivers may not load. The package lists them.
FROM_THE_SYSTEM = re.compile(r"^lib(?!python|Qt6|icu|pyside|shiboken|sqlite3|ffi|ssl|crypto|bz2|lzma|expat|mpdec)[\w+.-]+\.so[.\d]*$")


def kept(entries):
    return [
        entry
        for entry in entries
        if not UNUSED.search(entry[0].replace("\\", "/"))
        and not (FROM_THE_SYSTEM.match(entry[0]) and entry[1].startswith(("/lib", "/usr/lib")))
        and not (entry[2] == "SYMLINK" and UNUSED.search(entry[1]))
    ]


archive = PYZ(analysis.pure)
icon = {"win32": str(EXTRAS / "icon.ico"), "darwin": str(EXTRAS / "icon.icns")}.get(sys.platform)
# A Windows program has a console or does not, so the commands get a program of their own there.
programs = {"Scorekeeper": False, "scorekeeper-cli": True} if sys.platform == "win32" else {"scorekeeper": False}
folder = COLLECT(
    *(
        EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon, codesign_identity=IDENTITY)
        for name, console in programs.items()
    ),
    kept(analysis.binaries),
    kept(analysis.datas),
    name="Scorekeeper",
)
if sys.platform == "darwin":
    event_type = "org.scorekeeper.event"
    BUNDLE(
        folder,
        name="Scorekeeper.app",
        icon=icon,
        bundle_identifier="org.scorekeeper.app",
        version=VERSION,
        info_plist={
            "LSMinimumSystemVersion": OLDEST_MACOS,
            "NSDocumentsFolderUsageDescription": "Scorekeeper keeps your events in a folder in Documents.",
            "NSRemovableVolumesUsageDescription": "Scorekeeper opens and copies events on a USB stick.",
            "NSLocalNetworkUsageDescription": "Scorekeeper lets guests' phones connect, once you switch phones on.",
            "CFBundleDocumentTypes": [
                {"CFBundleTypeName": "Scorekeeper event", "CFBundleTypeRole": "Editor", "LSItemContentTypes": [event_type]}
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": event_type,
                    "UTTypeConformsTo": ["public.data"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["scorekeeper"]},
                }
            ],
        },
    )
