"""The House rules page."""

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QSpinBox, QWidget

from scorekeeper.event.model.house_rules import RULES, HouseRules, Rule
from scorekeeper.reports.request import Request
from scorekeeper.ui.house_rules.dialogs import propose_rules, tie_break_options
from scorekeeper.ui.kit.choice import Choice
from scorekeeper.ui.kit.forms import Form, fields
from scorekeeper.ui.kit.ordering import Ordering
from scorekeeper.ui.kit.widgets import STRETCH, button, column, label, number_box, panel, restyle, row
from scorekeeper.ui.workspace.page import Page
from scorekeeper.ui.workspace.state import Workspace


class HouseRulesPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._shown: HouseRules | None = None
        self.apply, self.state = button("&Apply…", self._apply, primary=True), label(role="muted")
        self.controls = {key: self._control(rule) for key, rule in RULES.items()}
        cards = {
            section: panel(
                column(
                    label(section, "heading"),
                    fields(*(self.controls[rule.key] for rule in RULES.values() if rule.section == section)),
                    STRETCH,
                    margin=12,
                ),
                "card",
            )
            for section in dict.fromkeys(rule.section for rule in RULES.values())
        }
        heading = row(
            label("House rules", "title", wrap=False),
            (self.state, 1),
            button("&Usual rules", lambda: self._fill(HouseRules())),
            self.apply,
            spacing=14,
        )
        sides = row(
            (column(cards.pop("Rummy"), cards.pop("Golf"), spacing=12), 1),
            (column(cards.pop("Standings"), spacing=12), 1),
            spacing=12,
        )
        self.setLayout(column(heading, sides, *cards.values(), STRETCH, margin=14, spacing=12))

    def _control(self, rule: Rule) -> QWidget:
        if rule.choices:
            return Choice(rule.title, rule.choices, self._edited, letters=18)
        if rule.span is not None:
            box = number_box(rule.title, rule.span, rule.span[0])
            box.setSpecialValueText(rule.zero)
            box.valueChanged.connect(self._edited)
            return box
        order = Ordering(rule.title, {})
        order.setFixedHeight(104)
        order.list.itemChanged.connect(self._edited)
        order.list.currentRowChanged.connect(self._edited)
        order.list.model().rowsMoved.connect(self._edited)
        return order

    def _changes(self) -> dict[str, str]:
        chosen = {}
        for key, control in self.controls.items():
            if isinstance(control, Ordering):
                chosen[key] = ",".join(control.in_order(ticked_only=True))
            elif isinstance(control, Choice | QSpinBox):
                chosen[key] = control.key if isinstance(control, Choice) else str(control.value())
        return HouseRules().with_settings(chosen).differences(self.model.house)

    def _worded(self, changes: dict[str, str]) -> list[str]:
        return self.model.house.with_settings(changes).worded(changes)

    def _fill(self, house: HouseRules) -> None:
        for key, control in self.controls.items():
            if isinstance(control, Ordering):
                control.offer(tie_break_options(house.tie_breaks), house.tie_breaks)
            elif isinstance(control, Choice):
                control.show_key(house.text(key))
            elif isinstance(control, QSpinBox):
                control.setValue(int(house.text(key)))
        self._edited()

    def _edited(self) -> None:
        if self.retired:  # its controls can still stir, when another event is already open
            return
        changes = self._changes()
        self.workspace.unapplied_rules = self._worded(changes)
        self.apply.setEnabled(bool(changes))
        usual = "These are the usual rules." if self.model.house == HouseRules() else "These rules are in force."
        self.state.setText("Press Apply to use these. You will see what would change first." if changes else usual)
        restyle(self.state, "role", "warning" if changes else "muted")

    def _apply(self) -> None:
        propose_rules(self, self.workspace, self._changes())

    def hideEvent(self, event: QHideEvent) -> None:
        """Everything else saves itself, so leaving with edits not applied must not pass in silence."""
        if not event.spontaneous() and not self.retired and (changes := self._changes()):
            window = self.window()
            Form(
                window,
                "Apply the house rules that you changed?",
                "\n".join(self._worded(changes)),
                ok="Apply",
                action=lambda: propose_rules(window, self.workspace, changes),
            ).open()
            self._fill(self.model.house)

    def refresh(self) -> None:
        if self.model.house != self._shown:  # other changes must not wipe edits that are not applied yet
            self._shown = self.model.house
            self._fill(self._shown)

    def present(self, subject: object) -> None:
        self.controls["decks"].setFocus()

    def printout(self) -> Request:
        return Request("rules")
