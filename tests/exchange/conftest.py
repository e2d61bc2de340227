import pytest

from tests.support import import_file


@pytest.fixture
def load(desk, tmp_path):
    def load(content, name="file.csv", choices=None, **answers):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return import_file(desk, tmp_path / name, choices, **answers)

    return load
