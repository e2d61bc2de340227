"""The command line. `main` and the commands in docs/commands.md are the product's public surface."""

import gc
import io
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from scorekeeper.cli.parser import COMMANDS, build_parser
from scorekeeper.errors import ScorekeeperError
from scorekeeper.paths import EVENT_SUFFIX
from scorekeeper.system_libraries import require_window_libraries

__all__ = ["main"]
_COLLECT_AFTER = 100_000  # new objects; an event is a great many small values with no cycles


def main(argv: Sequence[str] | None = None) -> int:
    """Runs one command, or opens the window, and returns the exit status."""
    gc.set_threshold(_COLLECT_AFTER)
    arguments = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8" if "--json" in arguments else None, errors="backslashreplace")
    try:
        if _wants_window(arguments):
            return _open_window(Path(arguments[0]) if arguments else None)
        options = build_parser().parse_args(arguments)
        module = import_module(f"scorekeeper.cli.{COMMANDS[options.command]}")
        return int(getattr(module, "run_" + options.command.replace("-", "_"))(options))
    except ScorekeeperError as error:
        print(f"scorekeeper: {error}", file=sys.stderr)
        return 2
    except SystemExit as stop:  # argparse's way of ending after help or a usage error
        return int(stop.code or 0)
    except BrokenPipeError:
        sys.stdout = io.StringIO()  # or Python complains again as it exits
        return 0


def _open_window(path: Path | None) -> int:
    require_window_libraries()
    gc.disable()  # the window collects on a timer
    # PySide reads the whole source of each module that is loaded after it, so this goes first.
    import_module("scorekeeper.desk.commands.events")
    from scorekeeper.ui.shell.app import run

    return run(path)


def _wants_window(arguments: list[str]) -> bool:
    if len(arguments) != 1:
        return not arguments
    return arguments[0] not in COMMANDS and (
        arguments[0].lower().endswith(EVENT_SUFFIX) or Path(arguments[0]).is_file()
    )
