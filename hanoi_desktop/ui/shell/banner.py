"""A strip for problems with files, which stays until it is dismissed and never blocks play."""

from __future__ import annotations

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QAction, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from ..kit.appearance import Appearance
from ..kit.canvas import painting, text_height
from ..kit.controls import Button, announce
from ..kit.theme import HIGHLIGHT, INK
from ..state.notices import Notices


class Banner(QWidget):
    changed = Signal()

    def __init__(self, notices: Notices, appearance: Appearance, dismiss: QAction) -> None:
        super().__init__()
        self._notices = notices
        self._appearance = appearance
        self._close = Button(dismiss, appearance, self)
        self._close.labelled = False
        # Queued, for a notice may tell of an error in the midst of painting.
        notices.changed.connect(self._show, Qt.ConnectionType.QueuedConnection)
        self.setAccessibleName(self._text)

    @property
    def _text(self) -> str:
        return "\n".join(self._notices.messages)

    def height_for(self, width: int) -> int:
        look = self._appearance.look
        if not self._notices.messages:
            return 0
        lines = text_height(look, self._text, width - look.unit * 4.4)
        return round(min(lines + look.unit * 1.6, look.unit * 9))

    def _show(self) -> None:
        messages = self._notices.messages
        self.setAccessibleName(self._text)
        if messages:
            announce(self, messages[-1])
        self.changed.emit()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = self._close.natural_width()
        self._close.setGeometry(
            self.width() - side * 6 // 5, (self.height() - side) // 2, side, side
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self, self._appearance.look) as canvas:
            rect, unit = QRectF(self.rect()), canvas.unit
            canvas.fill(rect, HIGHLIGHT)
            canvas.paragraph(rect.adjusted(unit, 0, -unit * 3.4, 0), self._text, 1, INK)
