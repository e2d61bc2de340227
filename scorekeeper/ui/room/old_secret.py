"""The first release kept the standings secret by a preference of the laptop. Now each event says so itself."""

from scorekeeper.desk.commands.events import set_secret
from scorekeeper.ui.workspace.state import Workspace

_OLD, _STILL_TO_DO = "hide_standings", "files_to_keep_secret"


def carry_over_secret(workspace: Workspace) -> None:
    """Each event that the laptop knew at the time becomes secret when it is next opened, once."""
    preferences, desk = workspace.preferences, workspace.open_desk
    if preferences.get(_OLD):
        preferences.set(_STILL_TO_DO, preferences.get("recent"))
        preferences.set(_OLD, "")
    paths = preferences.get(_STILL_TO_DO).splitlines()
    if desk and str(desk.path) in paths and workspace.attempt(lambda: set_secret(desk, True)):
        preferences.set(_STILL_TO_DO, "\n".join(path for path in paths if path != str(desk.path)))
        workspace.told.emit("The standings are secret, as you had them on this laptop. “Big screen” has the switch.")
