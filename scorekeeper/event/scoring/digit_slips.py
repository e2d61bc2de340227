"""The ways in which a number is copied wrongly, and the chance of each."""

from enum import Enum
from typing import NamedTuple

_LOOKALIKES = ("06", "08", "09", "17", "27", "35", "38", "49", "56", "68", "79")


class Miscopy(Enum):
    TRANSPOSED = "two digits changed places"
    DROPPED = "a digit was dropped"
    EXTRA = "a digit was added"
    WRONG = "one digit is wrong"
    SIGN = "the sign is wrong"
    OTHER = ""

    def worded(self, written: int) -> str:
        return f"may be {written} on the paper{self.value and ': '}{self.value}."


class Copying(NamedTuple):
    how: Miscopy
    chance: float  # that a number which is miscopied comes out as just this


def miscopied(written: int, typed: int) -> Copying:
    """The shares of the kinds are a judgement, not a measurement."""
    if written == -typed:
        return Copying(Miscopy.SIGN, 0.2)
    paper, keyed = str(written), str(typed)
    if paper in _transposed(keyed):
        return Copying(Miscopy.TRANSPOSED, 0.2 / (len(paper) - 1))
    if keyed in _shortened(paper):
        return Copying(Miscopy.DROPPED, 0.2 / len(paper))
    if paper in _shortened(keyed):
        key_bounced = set(keyed) == set(paper)
        return Copying(Miscopy.EXTRA, (0.05 if key_bounced else 0.003) / len(paper))
    if len(paper) == len(keyed):
        wrong = ["".join(sorted(pair)) for pair in zip(paper, keyed, strict=True) if pair[0] != pair[1]]
        if len(wrong) == 1 and wrong[0].isdigit():
            next_key = int(wrong[0][1]) - int(wrong[0][0]) == 1
            chance = 0.1 if wrong[0] in _LOOKALIKES else 0.05 if next_key else 0.02
            return Copying(Miscopy.WRONG, chance / len(paper))
    return Copying(Miscopy.OTHER, 0.001)


def _transposed(digits: str) -> list[str]:
    return [digits[:at] + digits[at + 1] + digits[at] + digits[at + 2 :] for at in range(len(digits) - 1)]


def _shortened(digits: str) -> list[str]:
    return [digits[:at] + digits[at + 1 :] for at in range(len(digits))]
