"""The house rules, as a tab of the Event page."""

from PySide6.QtGui import QHideEvent

from scorekeeper.event.games.game import GOLF, RUMMY
from scorekeeper.event.games.house_rules import RULES, HouseRules
from scorekeeper.event.review.clashes import rules_clash
from scorekeeper.reports.request import Request
from scorekeeper.ui.house_rules.controls import RuleControls
from scorekeeper.ui.house_rules.dialogs import propose_rules
from scorekeeper.ui.kit.forms import Form
from scorekeeper.ui.kit.panels import Notice, card, page_layout
from scorekeeper.ui.kit.widgets import STRETCH, button, column, row
from scorekeeper.ui.workspace.page import Page
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.look import Space


class HouseRulesPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._shown: HouseRules | None = None
        self._controls = RuleControls(self._edited)
        self._usual = button("&Usual rules", lambda: self._controls.fill(HouseRules()))
        self.apply = button("&Apply…", lambda: propose_rules(self, workspace, self._changes()), primary=True)
        self._state = Notice(self._usual, self.apply)
        self._cards = cards = {name: card(form, STRETCH, title=name) for name, form in self._controls.sections.items()}
        gap = Space.GAP - Space.TIGHT
        games = column(cards[RUMMY.title], cards[GOLF.title], spacing=gap)
        sides = row((cards["Standings"], 1), (games, 1), spacing=gap)
        cards["Prizes"] = card(row(*((form, 1) for form in self._controls.prizes), spacing=2 * Space.GAP))
        self.setLayout(page_layout(self._state, sides, cards["Prizes"], STRETCH))

    def _changes(self) -> dict[str, str]:
        return self._controls.house.differences(self.model.house)

    def _edits(self) -> dict[str, str]:
        """The changes, unless they are only those that settle a clash, which nobody has asked for yet."""
        house = self.model.house
        as_shown = house.with_settings(dict.fromkeys(house.selections[1:], "0"))
        return {} if self._controls.house == as_shown else self._changes()

    def _worded(self, changes: dict[str, str]) -> list[str]:
        return self.model.house.with_settings(changes).worded(changes)

    def _edited(self) -> None:
        if self.retired:  # its controls can still stir, when another event is already open
            return
        house, changes = self.model.house, self._changes()
        self.workspace.unapplied_rules = self._worded(self._edits())
        self.apply.setEnabled(bool(changes))
        if self.model.is_final:
            self._state.say("The results are final, so the rules are locked. Reopen the event to change them.", "")
        elif clash := rules_clash(house):
            self._state.say(f"{clash} Choose under “Games that are averaged”, and press Apply.", "bad")
        elif changes:
            self._state.say("Press Apply to use these. You will see first what would change.")
        else:
            self._state.say("These are the usual rules." if house == HouseRules() else "These rules are in force.", "")

    def hideEvent(self, event: QHideEvent) -> None:
        """Everything else saves itself, so leaving with edits not applied must not pass in silence."""
        if not event.spontaneous() and not self.retired and (changes := self._edits()):
            window = self.window()
            Form(
                window,
                "Apply the house rules that you changed?",
                "\n".join(self._worded(changes)),
                ok="Apply",
                action=lambda: propose_rules(window, self.workspace, changes),
            ).open()
            self._controls.fill(self.model.house)

    def refresh(self) -> None:
        event = self.model
        if event.house != self._shown or event.is_final:  # other changes must not wipe edits that are not applied yet
            self._shown = event.house
            self._controls.fill(event.house)
        for part in (*self._cards.values(), self._usual):
            part.setEnabled(not event.is_final)
        for game in (RUMMY, GOLF):
            self._cards[game.title].setVisible(not event.games[game.id].hidden)
        [ranking] = self._controls.of(RULES["ranking"])
        self._controls.sections[RULES["ranking"].section].setRowVisible(ranking, not event.games[RUMMY.id].hidden)
        self._edited()

    def present(self, subject: object) -> None:
        self._controls.of(RULES.get(str(subject), RULES["count"]))[0].setFocus()

    def printout(self) -> Request:
        return Request("rules")
