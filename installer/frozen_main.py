"""Where the installed app starts."""

import sys
from pathlib import Path

if __name__ == "__main__":
    if sys.argv[1:] == ["--decode-pictures"]:
        from scorekeeper.photos.child_process import serve

        serve()
    elif sys.argv[1:2] == ["--smoke-test"]:
        from smoke import smoke_test

        smoke_test(Path(sys.argv[2]))
    else:
        from scorekeeper.cli import main

        sys.exit(main())
