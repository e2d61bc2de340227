"""The public handwriting, read from a folder outside the project. docs/photos.md credits it."""

import numpy as np
from PIL import Image

# The file, and its keys for pictures and digits.
SOURCES = {
    "mnist": ("mnist.npz", "x_train", "y_train"),
    "mnist-test": ("mnist.npz", "x_test", "y_test"),
    "optdigits": ("optdigits.npz", "x", "y"),
    "semeion": ("semeion.npz", "x", "y"),
}


def load(folder, source):
    """Each picture, cut to its ink, and the digits."""
    file, pictures, digits = SOURCES[source]
    with np.load(folder / file) as saved:
        pictures, digits = saved[pictures], saved[digits]
    images = [Image.fromarray(picture) for picture in pictures]
    images = [image.crop(image.getbbox()) for image in images]
    if source == "semeion":  # its makers stretched every digit to a square
        sizes = [(20 if digit == 1 else 34, 48) for digit in digits]
        images = [image.resize(size, Image.BICUBIC) for image, size in zip(images, sizes, strict=True)]
    return [np.asarray(image) for image in images], digits


def thinned(masks):
    """Zhang and Suen's thinning, of a stack of pictures: the line that the pen followed."""
    ring = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]
    around = (np.arange(256)[:, None] >> np.arange(8)) & 1
    count, turns = around.sum(1), (np.roll(around, -1, 1) > around).sum(1)
    north, east, south, west = around[:, ::2].T
    edge = (count >= 3) & (count <= 6) & (turns == 1)
    passes = [edge & (east * south * (north + west) == 0), edge & (north * west * (east + south) == 0)]
    masks = masks.astype(np.uint8)
    for removable in passes * 6:
        code = sum(np.roll(masks, (-down, -across), (1, 2)) << bit for bit, (down, across) in enumerate(ring))
        masks &= ~removable[code]
    return masks
