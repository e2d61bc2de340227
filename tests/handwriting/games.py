"""Made-up games to write on a sheet."""

from scorekeeper.rules.golf.play import HOLES, WORST_SCORE
from scorekeeper.rules.rummy.round import ROUNDS, Round
from scorekeeper.rules.rummy.round_check import round_faults


def _rummy_round(number, players, random):
    while True:
        scores = [1 + int(random.gamma(1.4, 15)) for _ in range(players)]
        if random.random() < 0.95:
            scores[random.integers(players)] = 0
        if not round_faults(Round(number), dict(enumerate(scores))):
            return scores


def played(game, players, random):
    """Each player's scores."""
    if game == "golf":
        return [[min(int(random.gamma(1.8, 6)), WORST_SCORE) for _ in range(HOLES)] for _ in range(players)]
    rounds = [_rummy_round(number, players, random) for number in range(1, ROUNDS + 1)]
    return [list(column) for column in zip(*rounds, strict=True)]


def total_as_written(scores, random):
    """One total in ten is left out, and one in ten is added wrongly."""
    luck = random.random()
    if luck < 0.1:
        return None
    return abs(sum(scores) + (int(random.choice([-20, -10, -10, -3, -1, 1, 2, 5, 10, 10])) if luck < 0.2 else 0))
