"""What one press of a clicker means: a move, a line, a block, a question or a reveal."""

from __future__ import annotations

from collections.abc import Callable

from ...core.controller import Change
from ...core.options import GROWTH_STAGES
from ...core.solving.carry import Carry
from .player import Player
from .session import Session


class Stepper:
    def __init__(self, session: Session, player: Player) -> None:
        self._session = session
        self._player = player
        self._controller = session.controller

    def forward(self) -> None:
        self._player.pause()
        if leader := self._session.lesson or self._session.guide:
            leader.step(+1)
        elif self._reveal(+1):
            return
        elif self._by_line:
            self.line()
        elif self._session.options.step == "block":
            self.block()
        else:
            self._after_asking(self._controller.step)

    def back(self) -> None:
        self._player.pause()
        session = self._session
        if leader := session.lesson or session.guide:
            leader.step(-1)
        elif session.moment.asking:
            session.withdraw_question()
        elif (session.revealed < GROWTH_STAGES or not session.game.cursor) and self._reveal(-1):
            return
        elif self._by_line:
            self._line_back()
        elif session.options.step == "block":
            self._block_back()
        else:
            self._controller.seek(session.game.cursor - 1)

    def first(self) -> None:
        if lesson := self._session.lesson:
            return lesson.go_to(0)
        if guide := self._session.guide:
            return guide.jump(to_end=False)
        return self._controller.seek(0)

    def last(self) -> None:
        if lesson := self._session.lesson:
            return lesson.go_to(lesson.progress[1] - 1)
        if guide := self._session.guide:
            return guide.jump(to_end=True)
        timeline = self._session.game.timeline
        if not timeline.ahead:
            self._controller.solve()
        return self._controller.seek(timeline.length)

    def line(self) -> None:
        """One line of the code, which opens if it is not shown."""
        self._player.pause()
        session = self._session
        if session.guide:
            session.guide.step(+1)
            return
        if session.options.view != "recursion":
            session.set_options(view="recursion")
        focus = session.focus
        if focus and session.moment.line < focus.lines_to_next_move:
            self._session.show_line(session.moment.line + 1)
        else:
            self._after_asking(self._controller.step)

    def block(self) -> None:
        """Over the next call, carrying its disks as one; or the single move that comes next."""
        self._player.pause()
        self._after_asking(self._block, "block" if self._block_ahead() else "move")

    @property
    def _by_line(self) -> bool:
        options = self._session.options
        return options.step == "line" and options.view == "recursion"

    def _block_ahead(self) -> Carry | None:
        focus, game = self._session.focus, self._session.game
        carry = focus.call_ahead(self._session.moment.line) if focus else None
        follows = carry and self._follows_focus(min(carry.length, game.timeline.ahead))
        return carry if follows else None

    def _block(self) -> None:
        if carry := self._block_ahead():
            self._controller.reach(self._session.game.cursor + carry.length, Change.BLOCK)
            self._show_returned(carry)
        else:
            self._controller.step()

    def _block_back(self) -> None:
        cursor, moves = self._session.game.cursor, 0
        if behind := self._call_behind():
            moves = behind.length
        if 0 < moves <= cursor and self._follows_focus(-moves):
            self._controller.seek(cursor - moves, Change.BLOCK)
        else:
            self._controller.seek(cursor - 1)
        if behind := self._call_behind():
            self._show_returned(behind)

    def _call_behind(self) -> Carry | None:
        return focus.call_behind() if (focus := self._session.focus) else None

    def _follows_focus(self, moves: int) -> bool:
        """Whether the timeline does what the code would, this far from the cursor."""
        focus, game = self._session.focus, self._session.game
        by_the_code = focus.position_at(game.position, focus.done + moves) if focus else None
        return focus is not None and by_the_code == game.timeline.position_at(game.cursor + moves)

    def _show_returned(self, carry: Carry) -> None:
        """Rest on the line of the call that has just returned."""
        focus = self._session.focus
        self._session.show_line(focus.lines_until_back(carry) if focus else 0, carry)

    def _line_back(self) -> None:
        session = self._session
        if session.moment.line:
            self._session.show_line(session.moment.line - 1)
        elif session.game.cursor:
            self._controller.seek(session.game.cursor - 1)
            focus = session.focus
            self._session.show_line(focus.lines_to_next_move if focus else 0)

    def _after_asking(self, step: Callable[[], None], about: str = "move") -> None:
        session = self._session
        moment, game = session.moment, session.game
        has_answer = game.timeline.ahead or not game.solved
        if session.options.ask_first and has_answer and not moment.asking:
            session.ask(about)
        else:
            step()

    def _reveal(self, stages: int) -> bool:
        session = self._session
        if session.options.view != "growth" or not 0 <= session.revealed + stages <= GROWTH_STAGES:
            return False
        session.reveal(session.revealed + stages)
        return True
