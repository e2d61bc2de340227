"""A control for each house rule, read and set as the text that `set` takes."""

from collections.abc import Callable

from PySide6.QtWidgets import QFormLayout, QWidget

from scorekeeper.event.games.house_rules import RULES, SELECTIONS, TIE_BREAKS, HouseRules, Rule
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
_PRIZES = "Prizes"
_USUAL_NUMBER = {"drop_worst": 1}


class RuleControls:
    """The three rules that choose the games to average share one choice and one number, so they cannot clash."""

    def __init__(self, edited: Callable[[], object]) -> None:
        self._edited = edited
        self._choices = {key: Choice(rule.title, rule.choices, edited) for key, rule in RULES.items() if rule.choices}
        self._numbers = {
            key: number_box(r.title, r.span, r.span[0]) for key, r in RULES.items() if r.span and key not in SELECTIONS
        }
        self._averaged = Choice("Games that are averaged", _AVERAGED, self._choose_averaged)
        self._how_many = number_box("How many", range(1, 1001), 3)
        self._tie_breaks = Ordering(RULES["tie_breaks"].title, {})
        self._tie_breaks.setFixedHeight(scaled(126))
        self._tie_breaks.setFocusProxy(self._tie_breaks.list)
        for key, box in self._numbers.items():
            box.setSpecialValueText(RULES[key].zero)
        for signal in (
            *(box.valueChanged for box in (*self._numbers.values(), self._how_many)),
            self._tie_breaks.list.itemChanged,
            self._tie_breaks.list.currentRowChanged,
            self._tie_breaks.list.model().rowsMoved,
        ):
            signal.connect(lambda *_: edited())
        self.sections: dict[str, QFormLayout] = {
            section: fields(*(each for rule in RULES.values() if rule.section == section for each in self.of(rule)))
            for section in dict.fromkeys(rule.section for rule in RULES.values() if rule.section != _PRIZES)
        }
        self.prizes = [fields(*self.of(rule)) for rule in RULES.values() if rule.section == _PRIZES]
        for form in (*self.sections.values(), *self.prizes):
            form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)

    def of(self, rule: Rule) -> list[QWidget]:
        if rule.key in SELECTIONS:
            return [self._averaged, self._how_many] if rule.key == SELECTIONS[0] else []
        return [self._choices.get(rule.key) or self._numbers.get(rule.key) or self._tie_breaks]

    def _choose_averaged(self) -> None:
        self._how_many.setValue(_USUAL_NUMBER.get(self._averaged.key, 3))
        self._show_how_many()
        self._edited()

    def _show_how_many(self) -> None:
        self.sections[RULES[SELECTIONS[0]].section].setRowVisible(self._how_many, bool(self._averaged.key))

    @property
    def house(self) -> HouseRules:
        settings = {key: choice.key for key, choice in self._choices.items()}
        settings |= {key: str(box.value()) for key, box in self._numbers.items()}
        if self._averaged.key:
            settings[self._averaged.key] = str(self._how_many.value())
        return HouseRules().with_settings(
            settings | {"tie_breaks": ",".join(self._tie_breaks.in_order(ticked_only=True))}
        )

    def fill(self, house: HouseRules) -> None:
        for key, choice in self._choices.items():
            choice.show_key(house.text(key))
        for key, box in self._numbers.items():
            box.setValue(int(house.text(key)))
        self._averaged.show_key(next(iter(house.selections), ""))
        if house.selections:
            self._how_many.setValue(int(house.text(house.selections[0])))
        self._show_how_many()
        chosen_first = {key: capitalized(TIE_BREAKS[key]) for key in (*house.tie_breaks, *TIE_BREAKS)}
        self._tie_breaks.offer(chosen_first, house.tie_breaks)
        self._edited()
