"""All that a phone keeps of the event, so that it can start and score games with the laptop out of reach."""

import json
from hashlib import sha256

from scorekeeper.event.inbox.pending import is_at_the_table, names_of
from scorekeeper.event.model import Event
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.seating.evenings import can_be_seated
from scorekeeper.views.phones.fate import fate_of
from scorekeeper.views.phones.inbox import rival_text, table_title
from scorekeeper.views.rules.text import rules_sections
from scorekeeper.web import assets, limits
from scorekeeper.web.replies import Json, game_reply
from scorekeeper.web.rows import game_row, my_submissions, rows_for_now, table_row
from scorekeeper.web.site import Table, site, this_guest, this_phone
from scorekeeper.web.teaching import deck_reply, lessons_reply


def event_data(results: Results, stamp: str) -> Json:
    """The part that seldom changes is left out for a phone that gives its stamp."""
    with site().preparing:
        lasting = _lasting(results.event)
    return _passing(results) | ({} if stamp == lasting["stamp"] else lasting)


def _teaching(event: Event) -> Json:
    """For the rules, the lessons and the Referee."""
    return {"rules": list(rules_sections(event).items()), "lessons": lessons_reply(event), "deck": deck_reply(event)}


def _lasting(event: Event) -> Json:
    basis = event.details, event.games, event.house, event.prizes, event.groups, event.players
    known_for, data = site().lasting_data
    if known_for != basis:
        data = _teaching(event) | {
            "name": event.name,
            "announcement": event.details.announcement,
            "final": event.is_final,
            "games": [game_reply(event.house.of(game), game) for game in event.visible_games()],
            "names": [player.display for player in event.roster if can_be_seated(player)],
            "photoBytes": limits.MAX_PHOTO_BYTES,
            "release": assets.version(),
            "files": list(assets.assets()),
        }
        data["stamp"] = sha256(json.dumps(data).encode()).hexdigest()[:12]
        site().lasting_data = basis, data
    return data


def _passing(results: Results) -> Json:
    event, me = results.event, this_guest(results.event)
    mine = my_submissions(event, me)
    playing = [each for each in site().phones_sheets(event) if is_at_the_table(each)][: limits.GAMES_ON_A_PAGE]
    return {
        "me": me.display if me else "",
        "phone": this_phone(),
        "now": [row._asdict() for row in rows_for_now(event, me, mine)],
        "sent": [
            game_row(event, each)._asdict() | fate_of(results, each)._asdict() | {"date": each.date} for each in mine
        ],
        "tables": [_table(event, table) for table in site().tables(event, me)],
        "playing": [
            game_row(event, each)._asdict() | {"id": each.id, "game": each.game, "names": names_of(event, each.columns)}
            for each in playing
        ],
    }


def _table(event: Event, table: Table) -> Json:
    sheet, kept = table
    return table_row(event, table)._asdict() | {
        "id": sheet.id,
        "game": sheet.game,
        "title": table_title(sheet),
        "date": sheet.date,
        "names": list(map(event.name_of, sheet.players)),
        "dealer": sheet.first_dealer,
        "kept": kept and {"id": kept.id, "text": rival_text(kept, this_phone())},
    }
