"""Works out all that a scene shows, press by press. So Back is just the shot before."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ..controller import Controller
from ..game import Game
from ..movelist import MoveList
from ..options import GROWTH_ROWS, GROWTH_STAGES
from ..recursion.exercises import LADDER, Filling, exercise_named
from ..recursion.focus import focus_of
from ..rules import Pair, Refusal
from ..solving import solver
from ..solving.carry import Carry
from .lesson import MOST_PRESSES, Do, Press, Scene


class Shot(NamedTuple):
    """The scene after a number of presses."""

    title: str
    detail: str
    cursor: int
    revealed: int
    filling: Filling
    source: int = -1  # The index of the scene's press that led here.
    did: Do | None = None
    lines: tuple[str, ...] = ()
    line: int = 0  # Events of the recursion since the last move.
    carried: Carry | None = None
    ran: bool = False
    narrated: bool = False  # The board's own sentence takes the place of the detail.
    refusal: Refusal | None = None
    asking: str = ""


class Script:
    def __init__(self, scene: Scene, base: int) -> None:
        self.scene = scene
        self.exercise = exercise_named(scene.card, base) if scene.card in LADDER else None
        self._base = base
        self._controller = Controller()
        self._controller.lend(Game(scene.puzzle))
        self._game = self._controller.game
        self._controller.reach(scene.at)
        self.shots = [*islice(self._written(), MOST_PRESSES + 1)]

    @property
    def card(self) -> str:
        """What stands beside the board in the place of an explanation."""
        has_lines = self.shots[-1].lines and not self.scene.options.view
        return self.scene.card or ("lines" if has_lines else "")

    def game_at(self, cursor: int) -> Game:
        """A copy to play on. Undo leaves the script's own moves."""
        game = self._game.copy()
        game.timeline.seek(cursor)
        game.timeline.fix()
        return game

    def _written(self) -> Iterator[Shot]:
        scene, filling = self.scene, self.exercise.start if self.exercise else {}
        shot = Shot(scene.title, scene.detail, self._game.cursor, scene.options.revealed, filling)
        yield shot
        for index, press in enumerate(scene.presses):
            repeats = press.do in (Do.STEP, Do.REVEAL, Do.FILL)
            for turn in range(press.times or MOST_PRESSES if repeats else 1):
                shot = shot._replace(source=index, did=press.do, refusal=None, asking="")
                after = self._after(shot, press)
                if after is None and turn:
                    break
                after = after or shot
                if press.do is Do.STEP and scene.options.ask_first and after.cursor > shot.cursor:
                    yield shot._replace(asking="block" if after.carried else "move", narrated=True)
                shot = after if turn else _worded(after, press)
                yield shot

    def _after(self, shot: Shot, press: Press) -> Shot | None:
        """None if nothing is left to do."""
        if press.do is Do.MOVE and press.move:
            return self._moved(shot, press.move)
        if press.do is Do.STEP:
            return self._stepped(shot)
        if press.do is Do.PLAY:
            rest = solver.distance(self._game.puzzle.from_position(self._game.position)).moves
            return self._reached(shot, max(shot.cursor, press.times or shot.cursor + rest))
        if press.do is Do.REVEAL:
            more = shot.revealed < self._rows
            return shot._replace(revealed=shot.revealed + 1) if more else None
        if press.do is Do.FILL and self.exercise:
            filling = self.exercise.mended(shot.filling)
            return shot._replace(filling=filling, ran=False) if filling != shot.filling else None
        return shot._replace(ran=True) if press.do is Do.RUN else shot

    @property
    def _rows(self) -> int:
        rods = len(self.scene.puzzle.rules.rods)
        rows = {"table": GROWTH_ROWS, "timer": 1, "moves": rods}
        return rows.get(self.scene.card, GROWTH_STAGES)

    def _moved(self, shot: Shot, pair: Pair) -> Shot:
        game = self._game
        if refusal := game.rules.refusal(game.position, *pair):
            return shot._replace(refusal=refusal, narrated=True)
        route = MoveList(game.position)
        route.append(*pair)
        game.timeline.add_route(route)
        return self._reached(shot, shot.cursor + 1)

    def _stepped(self, shot: Shot) -> Shot | None:
        options, focus = self.scene.options, focus_of(self._game, self._base)
        by_line = options.step == "line" and options.view == "recursion"
        if focus and by_line and shot.line < focus.lines_to_next_move:
            return shot._replace(line=shot.line + 1, carried=None, narrated=True)
        if self._game.solved:
            return None
        carry = focus.call_ahead(shot.line) if focus and options.step == "block" else None
        shot = self._reached(shot, shot.cursor + (carry.length if carry else 1))
        if carry and (focus := focus_of(self._game, self._base)):
            return shot._replace(line=focus.lines_until_back(carry), carried=carry)
        return shot

    def _reached(self, shot: Shot, cursor: int) -> Shot:
        self._controller.reach(cursor)
        return shot._replace(cursor=self._game.cursor, line=0, carried=None, narrated=True)


def _worded(shot: Shot, press: Press) -> Shot:
    if press.title or press.detail:
        shot = shot._replace(title=press.title or shot.title, detail=press.detail, narrated=False)
    return shot._replace(lines=(*shot.lines, press.line)) if press.line else shot
