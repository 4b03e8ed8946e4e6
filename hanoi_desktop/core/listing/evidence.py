"""The one place that weighs readings against each other, and says when none can be trusted."""

from __future__ import annotations

from enum import Enum, auto
from math import log2
from typing import NamedTuple

from . import codes
from .labels import largest
from .reading import Reading
from .result import OPTIMAL, SOLVED, Checked, Flaw

# Chance gives no legal play of this length that moves a third disk.
_PROOF = 7
_FEW = 3


class _Weights(NamedTuple):
    doubling: float = 3.5  # Of the moves found, so that no reading wins by leaving out a fault.
    legal: float = 3.5
    legal_doubling: float = 1.5
    solved: float = 3
    known_mistake: float = 2
    full_count: float = 1
    told: float = 1.5
    familiar: float = 2
    explained: float = 4
    labelled: float = 1.5
    aside: float = -5
    crowded: float = -6
    mixed: float = -3
    recut: float = -2.5
    letters: float = -1
    damaged: float = -8
    left_out: float = -1.5
    source_ignored: float = -8


_WEIGHTS = _Weights()
_DAMAGE = bytes(range(codes.MOVES, 256))


class Standing(Enum):
    NOTHING = auto()  # These are no moves.
    UNSURE = auto()
    SURE = auto()


class Candidate:
    """A reading with its verdict."""

    def __init__(self, reading: Reading, checked: Checked) -> None:
        self.reading, self.checked, self.cues = reading, checked, reading.cues
        self.count = count = len(reading.kinds)
        self.legal = count
        if checked.verdict != OPTIMAL:
            self.legal = checked.run_starts[checked.run - 1] + checked.moves
        moved = largest(checked.route.disks) if checked.route else 0
        self.is_proven = self.legal >= _PROOF and moved >= _FEW - (checked.verdict == OPTIMAL)
        self.is_solved = checked.verdict == OPTIMAL or (checked.verdict == SOLVED and moved > 1)
        self.damaged = 1 - len(reading.kinds.translate(None, _DAMAGE)) / count
        self.weight = sum(w * x for w, x in zip(_WEIGHTS, self._measures(), strict=True))

    def _measures(self) -> _Weights:
        reading, cues, count = self.reading, self.cues, self.count
        loose = reading.loose * (not self.is_solved)
        return _Weights(
            doubling=log2(1 + count - loose),
            legal=self.legal / count,
            legal_doubling=log2(1 + min(self.legal, count - loose)),
            solved=self.is_solved and count >= _FEW and not cues.crowded,
            known_mistake=self.checked.mistake is not None and count >= _PROOF,
            full_count=codes.is_full_count(count),
            told=cues.told,
            familiar=cues.familiar,
            explained=cues.share,
            labelled=reading.labels[0] != codes.UNLABELLED,
            aside=cues.aside,
            crowded=cues.crowded,
            mixed=cues.mixed and not self.is_solved,
            recut=cues.recut,
            letters=cues.letters,
            damaged=self.damaged,
            left_out=bool(self.skipped_amid_moves),
            source_ignored=self._has_no_sources and 2 * cues.stray >= count,
        )

    @property
    def _has_no_sources(self) -> bool:
        return all(codes.ends(kind)[0] == codes.ANY_ROD for kind in self.reading.kinds[:2])

    @property
    def skipped_amid_moves(self) -> list[int]:
        """The lines that look like moves and were left out, but for those between two runs."""
        edges = {*self.checked.run_starts, self.count}
        return [line for index, line in self.reading.left_out if index not in edges]

    @property
    def is_plain(self) -> bool:
        """Whether the words say that these are moves, and from where to where."""
        cues = self.cues
        letters = all(len(name) == 1 for name in self.reading.rod_names)
        named = (
            cues.familiar
            or cues.names_disk
            or letters
            or self.legal >= _FEW
            or (self.count >= _FEW and not self.damaged)
        )
        return cues.told == 2 and named and not (cues.aside or cues.crowded)

    @property
    def explains_each_line(self) -> bool:
        """Then no finer cut of the text can tell more, only find a coincidence."""
        cues = self.cues
        is_odd = cues.aside or cues.crowded or cues.recut or self._has_no_sources
        is_full = cues.familiar and cues.share > 0.9 and self.count >= _FEW
        return is_full and not (is_odd or cues.mixed) and self._is_settled

    @property
    def _is_settled(self) -> bool:
        """A first move that goes nowhere is more often a disk that was taken for a rod."""
        goes_nowhere = not self.legal and self.checked.reason == Flaw.SAME_ROD
        is_doubted = goes_nowhere and not (self.cues.names_disk or self.checked.mistake)
        return self.standing is Standing.SURE and not is_doubted

    @property
    def _is_in_step(self) -> bool:
        """A cut may be out of step with the moves, and then it loses one and is soon illegal."""
        is_whole = self.count >= _FEW and codes.is_full_count(self.count)
        return not self.cues.recut or self.legal >= _FEW or is_whole

    @property
    def _may_be_cut_wrongly(self) -> bool:
        spans_lines = self.reading.used_lines > self.count
        return self.cues.share < 0.7 or (spans_lines and not (self._is_in_step or self.cues.told))

    @property
    def ends_the_search(self) -> bool:
        """Whether no other reading need be tried."""
        cues = self.cues
        if not self._is_settled or (self._has_no_sources and cues.stray):
            return False
        if cues.recut and self.reading.left_out and not self.is_solved:
            return False  # Another cut may take in what this one leaves out.
        if self.is_proven and self.legal == self.count and cues.share > 0.3:
            return True
        if self.explains_each_line and (self.is_solved or self.checked.mistake):
            return True
        is_most = cues.share > (0.95 if cues.recut else 0.7)
        return self.is_plain and cues.familiar and is_most and self._is_in_step and not cues.mixed

    @property
    def standing(self) -> Standing:
        if not self._is_believable:
            return Standing.NOTHING
        backed = self._backs_success if self.is_solved else self._backs_failure
        return Standing.SURE if backed else Standing.UNSURE

    @property
    def _is_believable(self) -> bool:
        cues = self.cues
        if cues.letters and not cues.familiar:
            return self.is_proven and self.checked.verdict == OPTIMAL
        if self.is_proven:
            return True
        if self.count < _FEW:
            is_alone = cues.familiar and cues.share >= 0.25 and not (cues.aside or cues.crowded)
            return (self.is_plain and cues.share >= 0.04) or (
                is_alone and (self.legal == self.count or cues.share > 0.7)
            )
        speaks = cues.familiar or cues.told == 2 or self.legal >= _FEW or cues.either_way
        return bool(speaks) and cues.share >= (0.03 if self.is_plain else 0.2)

    @property
    def _backs_success(self) -> bool:
        """A lone odd line among the moves may be a wrong one. Many are a commentary."""
        if 0 < len(self.skipped_amid_moves) < _FEW or self.cues.crowded:
            return False
        least = 0.1 if self.count > 2 * _PROOF else 0.4 if self.count >= _FEW else 0.25
        return self.is_plain or (self.cues.stray < 2 * self.count and self.cues.share >= least)

    @property
    def _backs_failure(self) -> bool:
        cues, is_known = self.cues, self.checked.mistake is not None and self.count >= _PROOF
        if cues.towers:
            return self.is_proven or (self.is_plain and self.damaged <= 0.25)
        lacks_a_line = self.reading.left_out and codes.is_full_count(self.count + 1)
        may_name_sources = self._has_no_sources and not cues.told
        if (lacks_a_line or may_name_sources) and self.legal < _FEW <= self.count:
            return False
        if cues.recut and not is_known and self._may_be_cut_wrongly:
            return False
        if cues.crowded or cues.aside or self.damaged > 0.5:
            return self.is_proven and self.damaged < 0.5
        doubtful = cues.stray + len(self.skipped_amid_moves)
        if 2 * doubtful >= self.count and not (is_known or self.is_proven):
            return False
        if (self.is_plain and (cues.names_disk or self.count >= _PROOF)) or is_known:
            return self.is_plain or cues.share >= 0.3
        if self.is_plain or self.is_proven or (cues.familiar and self.legal >= _FEW):
            return cues.share >= 0.5
        is_all_there_is = cues.share >= 0.75 and not (
            cues.letters and self.reading.used_lines < self.count
        )
        is_unbroken = self.reading.line_of(self.count - 1) - self.reading.line_of(0) < self.count
        return cues.familiar and is_all_there_is and (self.legal > 0 or is_unbroken)


def decide(stated: Candidate | None, shown: Candidate | None) -> tuple[Candidate | None, Standing]:
    """Between the best reading of stated moves and that of printed towers."""
    believed = [each for each in (stated, shown) if each and each.standing is not Standing.NOTHING]
    if len(believed) < 2:
        return (believed[0], believed[0].standing) if believed else (None, Standing.NOTHING)
    moves, towers = believed
    outnumbered = moves.standing is Standing.SURE and 2 * towers.count < moves.legal
    is_long = towers.count >= (
        _PROOF if moves.cues.share > 0.9 and moves.count >= _FEW - 1 else _FEW
    )
    is_ahead = is_long and (towers.checked.verdict == OPTIMAL or towers.legal > moves.legal + _FEW)
    if outnumbered or not (towers.is_plain or is_ahead):
        return moves, moves.standing
    if moves.standing is not Standing.SURE or 2 * moves.count < towers.count:
        return towers, towers.standing
    is_tall = (towers.checked.disks or 0) >= _FEW  # Two words can pass for two disks by chance.
    gets_further = towers.is_solved or (is_tall and towers.legal > moves.legal + 1)
    if moves.is_solved or not gets_further or towers.standing is not Standing.SURE:
        return moves, Standing.SURE
    disagree = moves.is_plain and abs(moves.count - towers.count) <= 1
    return (moves, Standing.UNSURE) if disagree else (towers, Standing.SURE)
