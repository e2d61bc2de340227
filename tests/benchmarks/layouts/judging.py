"""Importing a generated file as the command would, and comparing every player's game totals with the truth."""

from collections import defaultdict
from enum import Enum

from scorekeeper.event.model import Event
from scorekeeper.exchange.mapping.answers import Answers
from scorekeeper.exchange.plan.commit import outcome
from scorekeeper.exchange.plan.comparison import plan_import
from scorekeeper.exchange.plan.model import Choices
from scorekeeper.exchange.reading import read_files


class Verdict(Enum):
    RIGHT = "Right, with no question"
    ANSWERED = "Right, once what it left open was answered"
    STOPPED = "Stopped by another question, or refused"
    MISREAD = "Misread"


def counted_totals(results):
    totals = defaultdict(list)
    for sheet in results.event.sheets.values():
        for game in results.sheet(sheet.id).games:
            totals[sheet.game, results.event.name_of(game.player)].append(game.total)
    return {key: sorted(each) for key, each in totals.items()}


def judge(sample, folder):
    path, answers = folder / sample.name, {}
    path.write_bytes(sample.content)
    while not (found := read_files([path], Event(), Answers(**answers))).is_clear:
        asked = {question.topic.value for question in found.open_questions} & sample.open.keys() - answers.keys()
        if not asked:
            return Verdict.STOPPED, found
        answers |= {topic: sample.open[topic] for topic in asked}
    results = outcome(Event(), plan_import(Event(), found, Choices()))
    everybody = {player.display for player in results.event.roster} == {name for _, name in sample.totals}
    if counted_totals(results) != sample.totals or not everybody:
        return Verdict.MISREAD, found
    return Verdict.ANSWERED if answers else Verdict.RIGHT, found
