"""From the net's answers, frame by frame, to the chance of each text that a cell might hold (CTC)."""

import numpy as np

from scorekeeper.photos.net import GAP, STRUCK, Floats

_LETTERS = "0123456789-x"  # in the order of the net's classes
_LONGEST = 5
_BEAM = 16  # the beginnings that are followed further
_NEGLIGIBLE = 1e-5


def spellings(chances: Floats) -> list[dict[str, float]]:
    """For each cell. What is crossed out is passed over."""
    cells, frames, _ = chances.shape
    by_frame = chances.astype(np.float64).swapaxes(0, 1)[:, :, None]  # frame, cell, beginning, class
    gap, letter, rows = by_frame[..., GAP] + by_frame[..., STRUCK], by_frame[..., :STRUCK], np.arange(cells)[:, None]
    # The chance that the frames before this one spell a beginning, and end after its last letter, or still in it.
    after = np.concatenate([np.ones((1, cells, 1)), gap.cumprod(axis=0)])
    within, last, texts = np.zeros_like(after), np.full((cells, 1), -1), np.full((cells, 1), "")
    found = [{"": float(chance)} for chance in after[-1, :, 0]]
    for _ in range(_LONGEST):
        differs = last[..., None] != np.arange(len(_LETTERS))  # a doubled letter needs a gap between
        entering = ((after[:-1, ..., None] + within[:-1, ..., None] * differs) * letter).reshape(frames, cells, -1)
        kept = np.argsort(-entering.sum(axis=0))[:, :_BEAM]
        beginning, last = np.divmod(kept, len(_LETTERS))
        texts = np.char.add(texts[rows, beginning], np.array(list(_LETTERS))[last])
        entering, staying = entering[:, rows, kept], letter[:, rows, 0, last]
        after, within = np.zeros((2, frames + 1, *kept.shape))
        for frame in range(frames):
            within[frame + 1] = within[frame] * staying[frame] + entering[frame]
            after[frame + 1] = (after[frame] + within[frame]) * gap[frame]
        whole = after[-1] + within[-1]
        for cell, at in zip(*np.nonzero(whole > _NEGLIGIBLE), strict=True):
            found[cell][str(texts[cell, at])] = float(whole[cell, at])
    return found
