from scorekeeper.desk.commands import events, groups, players, prizes
from scorekeeper.event.records.prizes import Prize
from tests.finalizing import make_final
from tests.support import enter_sheet, player_id


def test_a_tie_for_first_a_playoff_and_a_late_sheet(launch, desk):
    enter_sheet(desk, "golf", {"Zoe": 40, "Abe": 40, "Max": 41})
    olga = launch(desk.path)
    olga.go("prizes").table.select("golf-1")
    olga.click("Change…")
    olga.fill("Money", "25.01")
    olga.click("Save")
    olga.click("Rules for ties and prizes")
    olga.control("The whole event: Change the rules…").click()
    olga.choose("Players who stay tied", "Split")
    olga.click("Save")
    olga.wait_for_jobs()
    olga.go("prizes")
    assert olga.rows("Prizes")[1][1:3] == ["$12.51 and $12.50", "Abe and Zoe"]
    olga.click("Rules for ties and prizes")
    olga.control("Golf solitaire: Change the rules…").click()
    olga.control("Tie-breaks, in order").setFocus()
    olga.press("End")
    olga.press("Space")
    olga.click("Save")
    olga.wait_for_jobs()
    olga.go("prizes")
    olga.click("Enter a play-off…")
    olga.click("Save")
    assert "Choose a different player" in olga.words
    olga.choose("Came 1st", "Zoe")
    olga.click("Save")
    assert olga.rows("Prizes")[1][1:3] == ["$25.01", "Zoe"]

    olga.click("Add a prize…")
    olga.choose("Given for", "Organizers' choice")
    olga.choose("Winner", "Max")
    olga.click("Save")
    assert olga.rows("Prizes")[-1][2] == "Max"
    make_final(olga.desk)
    olga.click("Reopen…")
    olga.click("Reopen")
    olga.enter_sheet("golf", {"Max": [1] * 9})
    olga.go("prizes")
    assert "Golf: 1st place: was Zoe, now Max." in olga.words


def test_an_overall_champion_is_added_at_the_top_and_explained(launch, desk):
    enter_sheet(desk, "golf", {"Ada": 40, "Ben": 41, "Cy": 42})
    enter_sheet(desk, "rummy", {"Ada": 130, "Ben": 110, "Cy": 120})
    olga = launch(desk.path)
    olga.go("prizes")
    olga.click("Add a prize…")
    assert not olga.shows("Open to") and not olga.shows("Add up the places in")
    olga.choose("Given for", "Overall champion")
    olga.fill("Gift", "The cup")
    olga.fill("Money", "5")
    olga.click("Save")
    why = "Ben came 1st in Rummy and 2nd in Golf, so the places add up to 3."
    assert olga.rows("Prizes")[0] == ["Overall champion", "The cup and $5.00", "Ben", why]
    olga.go("standings").games.setCurrentIndex(2)
    assert [row[1:] for row in olga.rows("Overall standings")][:2] == [
        ["Ben", "1st", "2nd", "3"],
        ["Ada", "3rd", "1st", "4"],
    ]


def test_two_of_a_group_play_off_without_the_others_on_their_score(launch, desk):
    enter_sheet(desk, "golf", {"Ada": 40, "Ben": 40, "Cy": 40})
    prizes.save_prize(
        desk,
        Prize(
            "j",
            0,
            "place",
            "golf",
            1,
            group=groups.save_group(desk, "", "Juniors", [player_id(desk, name) for name in ("Ben", "Cy")]).id,
        ),
    )
    events.set_house_rules(desk, {"tie_breaks": "playoff"})
    olga = launch(desk.path)
    olga.go("prizes")
    olga.click("Enter a play-off…")
    olga.choose("Tie", "Golf: Ben and Cy")
    olga.choose("Came 1st", "Cy")
    olga.click("Save")
    winners = {row[0]: row[2] for row in olga.rows("Prizes")}
    assert (winners["Golf, Juniors: 1st place"], winners["Golf: 1st place"]) == ("Cy", "Play-off needed")


def test_a_prize_passes_over_an_organizer(olga):
    players.set_no_prize(olga.desk, [player_id(olga.desk, "Ivy")], True)
    olga.go("prizes")
    assert olga.rows("Prizes")[0][3].endswith("It passes down, as Ivy takes no prize.")
    olga.go("standings")
    assert olga.rows("Standings")[0][-1] == "takes no prize" and "A prize passes down" in olga.words


def test_several_prizes_are_removed_in_one_step(olga):
    olga.go("prizes")
    olga.press("Shift+Down")
    olga.click("Remove")
    assert len(olga.rows("Prizes")) == 4
    olga.press("Ctrl+Z")
    assert len(olga.desk.event.prizes) == 6
