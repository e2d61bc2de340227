import os
import subprocess
import sys
import time
import zlib
from contextlib import suppress

import psutil
import pytest
from PIL import Image

from scorekeeper.errors import UnreadableError
from scorekeeper.photos import child_process
from scorekeeper.photos.child_process import in_child
from scorekeeper.photos.intake import take_files
from scorekeeper.progress import unwatched
from tests.support import ROOT


def pdf_of_rectangles(*counts):
    """A page for each count. Millions pack into a small file, and take gigabytes to draw."""
    pages = b" ".join(b"%d 0 R" % (3 + 2 * at) for at in range(len(counts)))
    objects = [b"<</Type/Catalog/Pages 2 0 R>>", b"<</Type/Pages/Kids[%b]/Count %d>>" % (pages, len(counts))]
    for count in counts:
        drawing = zlib.compress(b"1 1 9 9 re f\n" * count)
        objects.append(b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents %d 0 R>>" % (len(objects) + 2))
        objects.append(b"<</Filter/FlateDecode/Length %d>>stream\n%b\nendstream" % (len(drawing), drawing))
    body = b"".join(b"%d 0 obj\n%b\nendobj\n" % each for each in enumerate(objects, 1))
    return b"%PDF-1.4\n" + body + b"trailer<</Root 1 0 R>>\n%%EOF"


def test_one_child_serves_a_whole_batch_whatever_it_prints():
    first = in_child(os.getpid)
    assert in_child(os.write, 1, b"chatter") == 7
    assert in_child(os.getpid) == first != os.getpid()


def test_a_file_that_fills_the_memory_costs_only_itself(desk, tmp_path, monkeypatch):
    monkeypatch.setattr(child_process, "MAX_MEMORY", 300_000_000)
    (folder := tmp_path / "batch").mkdir()
    (folder / "1.pdf").write_bytes(pdf_of_rectangles(1, 2_000_000, 1))
    Image.new("RGB", (64, 64), "white").save(folder / "2.jpg")
    page, refused, last = take_files(desk, [folder], unwatched)
    assert (page.name, last.name) == ("1.pdf, page 1", "2.jpg") and page.photo and last.photo
    assert "stopped at page 2 of 3. Opening it needs more than 0.3 GB of memory" in refused.message


def test_a_decoder_that_hangs_is_stopped(monkeypatch):
    hung = psutil.Process(in_child(os.getpid))
    with monkeypatch.context() as patch, pytest.raises(UnreadableError, match=r"more than 0\.1 seconds"):
        patch.setattr(child_process, "MAX_SECONDS", 0.1)
        in_child(time.sleep, 60)
    assert in_child(abs, -1) == 1 and not hung.is_running()


def test_a_decoder_that_crashes_is_replaced():
    with pytest.raises(UnreadableError, match="crashed"):
        in_child(os._exit, 1)
    assert in_child(abs, -1) == 1


def test_a_busy_child_does_not_outlive_its_parent():
    script = """
import os, time
from scorekeeper.photos.child_process import in_child
print(in_child(os.getpid), flush=True)
in_child(time.sleep, 60)
"""
    with subprocess.Popen([sys.executable, "-c", script], cwd=ROOT, stdout=subprocess.PIPE) as parent:
        child = psutil.Process(int(parent.stdout.readline()))
        time.sleep(0.2)
        parent.kill()
    give_up = time.monotonic() + 30
    with suppress(psutil.NoSuchProcess):
        while child.status() != psutil.STATUS_ZOMBIE:
            assert time.monotonic() < give_up
            time.sleep(0.05)
