"""The guide and the rules, searchable."""

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QFont, QImage, QTextCharFormat, QTextCursor, QTextDocument
from PySide6.QtWidgets import QTextBrowser, QWidget

from scorekeeper import __version__
from scorekeeper.paths import bundled, data_folder
from scorekeeper.ui.kit.forms import Form, tell
from scorekeeper.ui.kit.widgets import button, field, label, row
from scorekeeper.views.look import SANS, SERIF

_TITLES = {"guide": "Organizer's guide", "rules": "The rules"}
_PICTURE_WIDTH = 770


class HelpWindow(Form):
    def __init__(self, parent: QWidget, name: str) -> None:
        self.browser, self.search, self.outcome = QTextBrowser(), field("Search", hint="Search"), label(wrap=False)
        find_next = button("Find next", self._find_next)
        finder = row((self.search, 1), find_next, self.outcome)
        super().__init__(parent, _TITLES[name], "", finder, (self.browser, 1), width=900)
        find_next.setDefault(True)
        self.resize(900, 620)
        self.browser.setAccessibleName(_TITLES[name])
        self.browser.setOpenLinks(False)  # nothing here may reach for the network
        self.browser.anchorClicked.connect(self._follow)
        self.search.textChanged.connect(self._find_first)
        document = self.browser.document()
        document.setDocumentMargin(16)
        self.browser.setMarkdown(bundled(f"docs/{name}.md").read_text(encoding="utf-8").partition("\n")[2])
        for path in bundled("docs/images").glob("*.png") if name == "guide" else ():
            sharpness = self.devicePixelRatioF()
            picture = QImage(str(path)).scaledToWidth(
                int(_PICTURE_WIDTH * sharpness), Qt.TransformationMode.SmoothTransformation
            )
            picture.setDevicePixelRatio(sharpness)
            document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(f"images/{path.name}"), picture)
        _space_out(document)
        _letter(document)

    def _follow(self, url: QUrl) -> None:
        if (name := url.path().removesuffix(".md")) in _TITLES:
            HelpWindow(self, name).show()

    def _find_first(self) -> None:
        self.browser.moveCursor(QTextCursor.MoveOperation.Start)
        found = not self.search.text() or self.browser.find(self.search.text())
        self.outcome.setText("" if found else "Not found")

    def _find_next(self) -> None:
        if not self.browser.find(self.search.text()):
            self._find_first()


def _space_out(document: QTextDocument) -> None:
    """Qt packs Markdown tightly."""
    block = document.begin()
    while block.isValid():
        cursor, look = QTextCursor(block), block.blockFormat()
        if table := cursor.currentTable():
            grid = table.format()
            grid.setCellPadding(5)
            table.setFormat(grid)
        else:
            look.setTopMargin(22 if look.headingLevel() else 3 if block.textList() else 10)
            look.setBottomMargin(3 if block.textList() else 10)
            cursor.setBlockFormat(look)
        block = block.next()


def _letter(document: QTextDocument) -> None:
    """Headings in the serif, and emphasis in the weight that is installed, which Qt would otherwise thicken."""
    block, changes = document.begin(), []
    while block.isValid():
        for run in block.textFormats():
            if run.format.fontWeight() > QFont.Weight.Normal.value:
                changes.append((block.position() + run.start, run.length, block.blockFormat().headingLevel()))
        block = block.next()
    for start, length, is_heading in changes:
        cursor, look = QTextCursor(document), QTextCharFormat()
        cursor.setPosition(start)
        cursor.setPosition(start + length, QTextCursor.MoveMode.KeepAnchor)
        look.setFontFamilies([SERIF if is_heading else SANS])
        look.setFontWeight((QFont.Weight.Normal if is_heading else QFont.Weight.DemiBold).value)
        cursor.mergeCharFormat(look)


def show_about(parent: QWidget) -> None:
    licences = bundled("resources/licences")
    tell(
        parent,
        f"Scorekeeper {__version__}",
        "Keeps score for Progressive Rummy, Golf solitaire and games of your own. It needs no internet.\n\n"
        f"Backups and the error log are in {data_folder()}.\n\n"
        "Its handwriting reader learned from MNIST (LeCun, Cortes and Burges; CC BY-SA 3.0), Optdigits (Alpaydin and "
        "Kaynak; CC BY 4.0) and Semeion (Semeion Research Center and Tattile; CC BY 4.0).\n\n"
        "It is built with Qt and PySide6, under the LGPL version 3, and other open-source libraries, of which x265 "
        "is under the GPL." + f" Their licences are in {licences}." * licences.exists(),
    )
