"""The awards one at a time: first what each is for, then who won it."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, QVariantAnimation
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from scorekeeper.ui.kit.theme import RIGHT
from scorekeeper.ui.room import scene_art
from scorekeeper.ui.room.screen import Screen
from scorekeeper.ui.room.stage import SOFT, Pen, Stage, band
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.guests.shared_names import for_sharing
from scorekeeper.views.room.ceremony import Opening, Podium, Recap, Reveal, Scene, Suspense

_RISE_MS, _CONFETTI_MS = 450, 7_000


class Ceremony(Screen):
    def __init__(self, owner: QWidget, workspace: Workspace, scenes: Sequence[Scene]) -> None:
        super().__init__(owner, workspace, "Prize ceremony")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        details = for_sharing(workspace.results).event.details
        self._name, self._scenes, self._at = details.name, scenes, 0
        self._logo = QImage.fromData(workspace.desk.photo(details.logo) or b"") if details.logo else QImage()
        self.motion = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self.motion.valueChanged.connect(lambda: self.update())

    @property
    def scene(self) -> Scene:
        return self._scenes[self._at]

    def turn(self, by: int) -> None:
        self._at = max(0, min(self._at + by, len(self._scenes) - 1))
        self.motion.stop()
        self.motion.setDuration(_CONFETTI_MS if isinstance(self.scene, Reveal) and self.scene.celebrated else _RISE_MS)
        self.motion.start()
        self.update()

    def draw(self, stage: Stage) -> None:
        scene, progress = self.scene, float(self.motion.currentValue())
        stage.overline(40, "" if isinstance(scene, Opening) else self._name)
        match scene:
            case Opening():
                scene_art.draw_opening(stage, scene, self._logo)
                stage.write(band(856, 32), "Space begins", Pen(19, SOFT), RIGHT)
            case Suspense():
                scene_art.draw_suspense(stage, scene)
            case Reveal():
                scene_art.draw_confetti(stage, progress if scene.celebrated else 1)
                scene_art.draw_reveal(stage, scene)
            case Podium():
                scene_art.draw_podium(stage, scene, 1 - (1 - progress) ** 3)
            case Recap():
                scene_art.draw_recap(stage, scene)
                last = self._at == len(self._scenes) - 1
                stage.write(band(856, 32), "Esc closes" if last else "Space for more", Pen(19, SOFT), RIGHT)
