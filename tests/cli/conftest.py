import json

import pytest

from scorekeeper.cli import main


@pytest.fixture
def ask(capsys):
    def ask(*arguments, status=0):
        assert main([*map(str, arguments), "--json"]) == status
        out, error = capsys.readouterr()
        return error if status else json.loads(out)

    return ask
