"""A wait and a motion, each of which runs once when it is started."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, QVariantAnimation


def one_shot(owner: QObject, then: Callable[[], object], milliseconds: int = 0) -> QTimer:
    timer = QTimer(owner)
    timer.setSingleShot(True)
    timer.setInterval(milliseconds)
    timer.timeout.connect(then)
    return timer


def motion(
    owner: QObject, show: Callable[[float], object], start: float = 0, end: float = 1
) -> QVariantAnimation:
    animation = QVariantAnimation(owner)
    animation.setStartValue(float(start))
    animation.setEndValue(float(end))
    animation.valueChanged.connect(show)
    return animation
