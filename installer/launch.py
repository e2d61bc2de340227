"""Runs Scorekeeper from a checkout, with nothing installed but Python 3.11 or newer.

python installer/launch.py [ARGUMENTS]    the window, or any command
python installer/launch.py test [...]     every check; further arguments go to pytest, which then runs alone
"""

import os
import subprocess
import sys

if sys.version_info < (3, 11):  # noqa: UP036  (this is the one file that an older Python may run)
    sys.exit("Scorekeeper needs Python 3.11 or newer.")

from environment import ROOT, prepare_environment
from system_packages import require_packages

CHECKS = (
    ("-m", "ruff", "check", "."),
    ("-m", "ruff", "format", "--check", "."),
    ("-m", "mypy"),
    ("-c", "from importlinter.cli import lint_imports_command; lint_imports_command()"),
    ("-m", "pytest", "-q", "-n", "auto", "--maxprocesses", "4"),
)


def run_checks(pytest_arguments: list[str]) -> int:
    python = prepare_environment("requirements-test.txt")
    require_packages(window=False, tests=True)
    checks = [("-m", "pytest", *pytest_arguments)] if pytest_arguments else CHECKS
    return max([subprocess.call([python, *check], cwd=ROOT) for check in checks])


def run_product(arguments: list[str]) -> int:
    if not arguments or (len(arguments) == 1 and arguments[0].lower().endswith(".scorekeeper")):
        displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
        if sys.platform == "linux" and not any(map(os.environ.get, displays)):
            print("There is no display to open the window on. Run this from a desktop, or add --help.", file=sys.stderr)
            return 2
        require_packages(window=True, tests=False)
    command = [str(prepare_environment("requirements.txt")), "-P", "-m", "scorekeeper", *arguments]
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    if sys.platform != "win32":
        os.execve(command[0], command, environment)
    return subprocess.call(command, env=environment)


if __name__ == "__main__":
    sys.exit(run_checks(sys.argv[2:]) if sys.argv[1:2] == ["test"] else run_product(sys.argv[1:]))
