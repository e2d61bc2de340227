"""Printing a result for a person or a program."""

import json
from argparse import Namespace
from collections.abc import Mapping


def show(options: Namespace, data: Mapping[str, object], *lines: str) -> None:
    print(json.dumps(data, ensure_ascii=False) if options.json else "\n".join(lines))
