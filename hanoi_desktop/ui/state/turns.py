"""During playback the parts around the board take turns, so that no frame has all their work."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, auto

from PySide6.QtCore import QObject

from ..kit.timers import one_shot

FRAME_MS = 16


class Turn(Enum):
    WORDS = auto()
    CARDS = auto()
    NUMBERS = auto()
    PICTURE = auto()
    ACTIONS = auto()


class Turns(QObject):
    """`tell` makes every part look. One that has a turn follows only if `is_due`."""

    def __init__(self, tell: Callable[[], object], parent: QObject) -> None:
        super().__init__(parent)
        self._tell = tell
        self.waiting: list[Turn] = []
        self._now: Turn | None = None
        self._timer = one_shot(self, self._serve_one)

    def is_due(self, turn: Turn) -> bool:
        return self._now in (None, turn)

    def tell_all(self) -> None:
        self.waiting, self._now = [], None
        self._tell()

    def tell_in_turn(self) -> None:
        self.waiting += [turn for turn in Turn if turn not in self.waiting]
        self._serve_one()

    def _serve_one(self) -> None:
        if self.waiting:
            self._now = self.waiting.pop(0)
            self._timer.start(FRAME_MS + 4)  # In a race the next move comes first, and serves.
            try:
                self._tell()
            finally:
                self._now = None
