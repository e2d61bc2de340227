from scorekeeper.desk.commands import events
from scorekeeper.ui.workspace.preferences import Preferences


def test_the_old_preference_makes_each_known_event_secret_once(launch, week, tmp_path):
    other = events.create_event(tmp_path / "other.scorekeeper", "Other", "Olga")
    Preferences().remember(other.path)
    Preferences().set("hide_standings", "yes")
    olga = launch(week.path)
    assert olga.desk.event.details.secret and "as you had them on this laptop" in olga.window.status.words.news
    events.set_secret(olga.desk, False)
    assert not launch(week.path).desk.event.details.secret
    assert launch(other.path).desk.event.details.secret
