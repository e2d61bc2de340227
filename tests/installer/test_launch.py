import importlib
import os
import re
import shutil
import subprocess
import sys
import tomllib
from contextlib import nullcontext

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from scorekeeper import system_libraries
from scorekeeper.cli import main
from tests.support import ROOT

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="about Linux")


def test_a_wheel_works_outside_the_checkout(tmp_path):
    pip = [sys.executable, "-m", "pip", "-q", "--disable-pip-version-check"]
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    subprocess.run(
        [*pip, "install", "--no-deps", "--no-index", "--target", tmp_path / "site", *tmp_path.glob("*.whl")], check=True
    )
    program = next((tmp_path / "site").glob("*/scorekeeper" + ".exe" * (sys.platform == "win32")))
    own = (path.relative_to(ROOT) for path in (ROOT / "scorekeeper").rglob("*.*") if "__pycache__" not in path.parts)
    assert [path for path in own if not (tmp_path / "site" / path).exists()] == []
    outside = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(tmp_path / "site")}, "text": True}
    for arguments in ("demo a.scorekeeper", "report a.scorekeeper standings -o a.pdf"):
        subprocess.run([program, *arguments.split()], check=True, **outside)
    script = """
from pathlib import Path
from PySide6.QtWidgets import QApplication
from scorekeeper.ui.shell import window
from scorekeeper.ui.shell.help import HelpWindow
app = QApplication([])
main = window.MainWindow(Path("a.scorekeeper"))
assert main.styleSheet() and not main.windowIcon().pixmap(16).isNull()
assert "Prize night" in HelpWindow(main, "guide").browser.toPlainText()
print(window.__file__)
"""
    assert subprocess.check_output([sys.executable, "-c", script], **outside).startswith(str(tmp_path))


@pytest.mark.parametrize(
    ("file", "extra"),
    [("requirements.txt", None), ("requirements-test.txt", "test"), ("requirements-freeze.txt", "freeze")],
)
def test_the_pins_meet_the_requirements(file, extra):
    def pins(name):
        lines = (ROOT / "installer" / name).read_text().splitlines()
        return dict(line.split()[0].split("==") for line in lines)

    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    for needed in map(Requirement, project["dependencies"] + project["optional-dependencies"].get(extra, [])):
        assert pins(file)[canonicalize_name(needed.name)] in needed.specifier
    assert pins("requirements.txt").items() <= pins(file).items()


@linux_only
@pytest.mark.parametrize("start", [["installer/launch.py"], ["-m", "scorekeeper"]])
def test_with_no_display_it_says_so(start):
    bare = {
        key: value for key, value in os.environ.items() if key not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    }
    done = subprocess.run([sys.executable, *start], cwd=ROOT, env=bare, capture_output=True, text=True)
    assert done.returncode == 2 and "no display" in done.stderr


@linux_only
def test_without_the_right_to_install_it_names_the_command(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "installer")
    packages = importlib.import_module("system_packages")
    monkeypatch.setattr(system_libraries, "_is_present", lambda library: library != "libxcb-cursor.so.0")
    monkeypatch.setattr(packages.os, "geteuid", lambda: 1000)
    monkeypatch.setattr(packages.shutil, "which", lambda tool: tool == "dnf")
    with pytest.raises(SystemExit, match=r"sudo dnf install -y xcb-util-cursor$"):
        packages.require_packages(window=True, tests=False)


@linux_only
@pytest.mark.parametrize(
    ("present", "installs"),
    [
        (["firefox"], "chromium webkit2gtk-driver xvfb"),
        (["chromium", "Xvfb"], "webkit2gtk-driver"),
        (["google-chrome", "WebKitWebDriver", "Xvfb"], ""),
    ],
)
def test_the_tests_get_the_browsers_that_are_missing(monkeypatch, present, installs):
    monkeypatch.syspath_prepend(ROOT / "installer")
    packages, run = importlib.import_module("system_packages"), []
    monkeypatch.setattr(system_libraries, "_is_present", lambda library: True)
    monkeypatch.setattr(packages, "cjk_font", lambda: "a font")
    monkeypatch.setattr(packages.os, "geteuid", lambda: 0)
    monkeypatch.setattr(packages.shutil, "which", lambda tool: tool in ("apt-get", *present))
    monkeypatch.setattr(packages.subprocess, "call", lambda command, **_: run.append(" ".join(command)))
    packages.require_packages(window=False, tests=False)
    assert not run
    packages.require_packages(window=False, tests=True)
    assert run == ["apt-get update -qq", f"apt-get install -y --no-install-recommends {installs}"] * bool(installs)


@linux_only
def test_the_command_names_the_packages_that_the_window_lacks(monkeypatch, capsys):
    monkeypatch.setattr(system_libraries, "_is_present", lambda library: "xcb-i" not in library)
    monkeypatch.setattr("shutil.which", lambda tool: tool == "apt-get")
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    assert main([]) == 2
    assert "sudo apt-get install -y --no-install-recommends libxcb-icccm4 libxcb-image0\n" in capsys.readouterr().err
    monkeypatch.setenv("QT_QPA_PLATFORM", "wayland")
    system_libraries.require_window_libraries()


@linux_only
def test_a_library_is_looked_for():
    assert system_libraries._is_present("libc.so.6") and not system_libraries._is_present("libabsent.so.9")


@pytest.mark.parametrize(("version", "runs"), [("13.6.1", False), ("14.3", False), ("14.4", True), ("26", True)])
def test_an_old_mac_is_told_so(monkeypatch, version, runs):
    monkeypatch.syspath_prepend(ROOT / "installer")
    monkeypatch.setattr("platform.mac_ver", lambda: (version, (), ""))
    with nullcontext() if runs else pytest.raises(SystemExit, match=r"needs macOS 14\.4"):
        importlib.import_module("environment").require_recent_system()


@pytest.mark.parametrize("system", ["win-arm64", "win32"])
def test_a_windows_python_that_lacks_wheels_is_told_which_to_use(monkeypatch, system):
    monkeypatch.syspath_prepend(ROOT / "installer")
    monkeypatch.setattr("sysconfig.get_platform", lambda: system)
    with pytest.raises(SystemExit, match=r"64-bit Python 3\.13.*x64"):
        importlib.import_module("environment").require_recent_system()


@linux_only
def test_a_library_with_no_wheel_is_not_built_and_the_wrong_python_is_replaced(monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(ROOT / "installer")
    environment = importlib.import_module("environment")
    for name in ("ROOT", "INSTALLER"):
        monkeypatch.setattr(environment, name, tmp_path)
    (wrong := tmp_path / ".venv/bin/python").parent.mkdir(parents=True)
    wrong.write_text("#!/bin/sh\necho 3.99\n")
    wrong.chmod(0o755)
    (source := tmp_path / "rare-1.0").mkdir()
    (source / "pyproject.toml").write_text('[build-system]\nrequires=[]\nbuild-backend="b"\nbackend-path=["."]')
    (source / "b.py").write_text(f"open({str(tmp_path / 'built')!r}, 'w')")
    shutil.make_archive(tmp_path / "index/rare-1.0", "gztar", tmp_path, source.name)
    (tmp_path / "pins.txt").write_text(f"--no-index\n--find-links {tmp_path / 'index'}\nrare==1.0\n")
    with pytest.raises(SystemExit, match=r"Install the 64-bit Python 3\.13"):
        environment.prepare_environment("pins.txt")
    assert not (tmp_path / "built").exists() and (tmp_path / ".venv/pyvenv.cfg").exists()


def test_the_crates_inside_a_wheel_get_their_notice(monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(ROOT / "installer")
    importlib.import_module("extras").gather_licences(tmp_path)
    crates = (tmp_path / "python-calamine/crates.txt").read_text(encoding="utf-8")
    assert re.search(r"^calamine [\d.]+: MIT\n  Copyright Johann Tuffe", crates, re.MULTILINE)
