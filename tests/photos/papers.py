"""Printed sheets with generated handwriting on them."""

import io

import numpy as np

from scorekeeper.reports.catalog import make_printout
from scorekeeper.reports.request import Request
from tests.handwriting.composing import Camera, Paper, neat_hand, page_image

SMALL_CAMERA = Camera(size=(1200, 1600), blur=0.4)
RUMMY = {
    "Ana Ruiz": [0, 12, 7, 31, 0, 5, 44, 18, 0, 26, 9, 63, 10],
    "Ben Cole": [23, 0, 15, 8, 40, 0, 3, 27, 52, 0, 36, 14, 6],
    "Cy Young": [4, 38, 0, 19, 21, 70, 0, 2, 16, 45, 0, 30, 0],
}
GOLF = {"Ana Ruiz": [3, 12, 0, 25, 8, 16, 4, 30, 9], "Ben Cole": [14, 6, 20, 5, 0, 18, 23, 7, 10]}


def with_totals(scores):
    return [[*column, sum(column)] for column in scores.values()]


def written(results, request, columns, page=0, seed=1, running=()):
    """The paper, and its spaces for scores."""
    printout, random = (
        make_printout(results, Request(request) if isinstance(request, str) else request),
        np.random.default_rng(seed),
    )
    paper = Paper(page_image(printout.pdf, page, scale=2.5), random, scale=2.5)
    paper.write(running, printout.running, neat_hand(random))
    return paper.write(columns, printout.boxes, neat_hand(random)), printout.boxes


def encoded(image, kind="JPEG", **options):
    output = io.BytesIO()
    image.save(output, kind, **options)
    return output.getvalue()
