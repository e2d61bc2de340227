"""Wrapping text that holds Arabic or Hebrew."""

from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Flowable, Paragraph

from scorekeeper.reports.direction import keeping_direction
from scorekeeper.reports.lettering import markup, printed_width


class RightToLeftText(Flowable):
    """Breaks the lines before putting each in drawing order. The other way round, the last words come out on top."""

    def __init__(self, text: str, style: ParagraphStyle) -> None:
        super().__init__()
        self._text, self.style = text, style

    def _paragraph(self, width: float) -> Paragraph:
        lines = (line for typed in self._text.split("\n") for line in keeping_direction(self._broken(typed, width)))
        return Paragraph("<br/>".join(map(markup, lines)), self.style)

    def _broken(self, text: str, width: float) -> list[str]:
        first, *words = text.split() or [""]
        lines = [first]
        for word in words:
            if printed_width(longer := f"{lines[-1]} {word}", self.style.fontName, self.style.fontSize) <= width:
                lines[-1] = longer
            else:
                lines.append(word)
        return lines

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        self._laid_out = self._paragraph(width)
        self.width, self.height = self._laid_out.wrap(width, height)
        return self.width, self.height

    def split(self, width: float, height: float) -> list[Flowable]:
        return list(self._paragraph(width).split(width, height))

    def draw(self) -> None:
        self._laid_out.drawOn(self.canv, 0, 0)
