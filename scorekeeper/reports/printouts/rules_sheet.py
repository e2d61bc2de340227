"""This event's rules on one page."""

from reportlab.platypus import KeepInFrame

from scorekeeper.event.model.house_rules import RULES, HouseRules
from scorekeeper.reports.document import Document
from scorekeeper.views.rules_text import rules_sections


def rules_sheet(document: Document) -> None:
    house = document.event.house
    content = document.masthead("The rules")
    for title, paragraphs in rules_sections(document.event).items():
        content += [document.heading(title), *(document.text(text, 10.5, after=5) for text in paragraphs)]
    if changed := house.differences(HouseRules()):
        told = "\n".join(f"{RULES[key].title} – {RULES[key].wording(house)}" for key in changed)
        content += [document.heading("Where this event differs from the usual rules"), document.text(told, 10.5)]
    document.add(KeepInFrame(document.width, document.height, content, mode="shrink"))
