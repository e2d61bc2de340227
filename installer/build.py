"""Builds an installer into dist/, with one command. docs/installers.md has the details.

python installer/build.py linux|windows|macos [--smoke] [--shared-files FOLDER]
"""

import argparse
import shutil
import sys
from pathlib import Path

import for_linux
import for_macos
import for_windows
from freezing import DIST, gather_shared_files

TARGETS = {"linux": for_linux, "windows": for_windows, "macos": for_macos}


def main() -> None:
    parser = argparse.ArgumentParser(description="Builds an installer into dist/.")
    parser.add_argument("target", choices=[*TARGETS, "shared-files"])
    parser.add_argument(
        "--smoke", action="store_true", help="then install it, drive the installed app, and uninstall it"
    )
    parser.add_argument("--shared-files", type=Path, metavar="FOLDER", help="made on Debian by the target of that name")
    options = parser.parse_args()
    if options.shared_files is None and not shutil.which("apt-get"):
        sys.exit("Give --shared-files: the font and licence texts, made on Debian by `build.py shared-files`.")
    DIST.mkdir(exist_ok=True)
    shared = options.shared_files.resolve() if options.shared_files else gather_shared_files()
    if options.target == "shared-files":
        print(shared)
        return
    installer = TARGETS[options.target].build(shared)
    print(f"{installer}: {installer.stat().st_size / 1e6:.1f} MB", flush=True)
    if options.smoke:
        TARGETS[options.target].smoke(installer)
        print("Installed, driven and uninstalled without a fault.")


if __name__ == "__main__":
    main()
