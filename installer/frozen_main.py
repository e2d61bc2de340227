"""Where the installed app starts."""

import sys
from pathlib import Path

from scorekeeper.cli import main

if __name__ == "__main__":
    if sys.argv[1:2] == ["--smoke-test"]:
        from smoke import smoke_test

        smoke_test(Path(sys.argv[2]))
    else:
        sys.exit(main())
