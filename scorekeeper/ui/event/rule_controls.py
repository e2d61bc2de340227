"""A control for each of some rules, read and set as the text that `set` takes."""

from collections.abc import Mapping, Sequence

from PySide6.QtWidgets import QFormLayout, QWidget

from scorekeeper.event.games.game_rules import SELECTIONS, TIE_BREAKS
from scorekeeper.event.games.rule_book import Rule, rule_text
from scorekeeper.ui.kit.choice import Choice
from scorekeeper.ui.kit.forms import fields
from scorekeeper.ui.kit.ordering import Ordering
from scorekeeper.ui.kit.theme import scaled
from scorekeeper.ui.kit.widgets import number_box
from scorekeeper.words import capitalized

_AVERAGED = {
    "": "All of them",
    "best_games": "Each player's best few",
    "drop_worst": "All but each player's worst",
    "first_games": "Each player's first few",
}
_USUAL_NUMBER = {"drop_worst": 1}


def _options(rule: Rule) -> dict[str, str]:
    """Empty if a number box suits it better. One would step through the numbers that the span leaves out."""
    if rule.zero and rule.span[0]:
        return {"0": rule.zero} | {str(number): str(number) for number in rule.span}
    return {rule_text(value): words for value, words in (rule.choices or {}).items()}


class RuleControls:
    """The three rules that choose the games to average share one choice and one number, so they cannot clash."""

    def __init__(self, rules: Sequence[Rule], *above: QWidget) -> None:
        self._keys = [rule.key for rule in rules]
        self._choices = {rule.key: Choice(rule.title, _options(rule)) for rule in rules if _options(rule)}
        numbers = (rule for rule in rules if rule.span and rule.key not in (*SELECTIONS, *self._choices))
        self._numbers = {rule.key: number_box(rule.title, rule.span, rule.span[0]) for rule in numbers}
        self._averaged = Choice("Games that are averaged", _AVERAGED, self._choose_averaged)
        self._how_many = number_box("How many", range(1, 1001), 3)
        self._tie_breaks = Ordering("Tie-breaks, in order", {})
        self._tie_breaks.setFixedHeight(scaled(126))
        self._tie_breaks.setFocusProxy(self._tie_breaks.list)
        for rule in (rule for rule in rules if rule.key in self._numbers):
            self._numbers[rule.key].setSpecialValueText(rule.zero)
        self.layout = fields(*above, *(control for key in self._keys for control in self.of(key)))
        self.layout.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)

    def of(self, key: str) -> list[QWidget]:
        if key in SELECTIONS:
            return [self._averaged, self._how_many] if key == SELECTIONS[0] else []
        return [self._choices.get(key) or self._numbers.get(key) or self._tie_breaks]

    def _choose_averaged(self) -> None:
        self._how_many.setValue(_USUAL_NUMBER.get(self._averaged.key, 3))
        self.layout.setRowVisible(self._how_many, bool(self._averaged.key))

    @property
    def texts(self) -> dict[str, str]:
        texts = {key: str(self._how_many.value() if key == self._averaged.key else 0) for key in SELECTIONS}
        texts |= {key: choice.key for key, choice in self._choices.items()}
        texts |= {key: str(box.value()) for key, box in self._numbers.items()}
        texts["tie_breaks"] = ",".join(self._tie_breaks.in_order(ticked_only=True))
        return {key: texts[key] for key in self._keys}

    def fill(self, texts: Mapping[str, str]) -> None:
        for key, choice in self._choices.items():
            choice.show_key(texts[key])
        for key, box in self._numbers.items():
            box.setValue(int(texts[key]))
        if SELECTIONS[0] in self._keys:
            averaged = next((key for key in SELECTIONS if int(texts[key])), "")
            self._averaged.show_key(averaged)
            self._how_many.setValue(int(texts.get(averaged, 0)))
            self.layout.setRowVisible(self._how_many, bool(averaged))
        chosen = texts["tie_breaks"].replace(",", " ").split()
        self._tie_breaks.offer({key: capitalized(TIE_BREAKS[key]) for key in (*chosen, *TIE_BREAKS)}, chosen)
