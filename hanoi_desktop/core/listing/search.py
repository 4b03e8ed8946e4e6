"""Tries the readers on the start of a text, and lets the best one read all of it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from . import signs
from .evidence import Candidate, Standing, decide
from .judging.judge import confirm, judge, with_size_hint
from .limits import MAX_PREAMBLE, Trouble, UnreadableError
from .readers.offers import move_readers
from .readers.template import compiled, template_reader
from .readers.towers import find_towers
from .reading import Reader
from .result import UNREADABLE, Checked, Stated

_SAMPLE, _OVERLAP = 1 << 14, 1 << 12
_ENOUGH = 7  # Moves that show how a listing goes on.
_SHOWN = 3


class _Choice(NamedTuple):
    reader: Reader
    candidate: Candidate


def best_verdict(blocks: Iterator[str], stated: Stated) -> Checked:
    head = ""
    for block in blocks:
        head += block
        if len(head) > MAX_PREAMBLE + _SAMPLE:
            break
    if not head.strip():
        raise UnreadableError(Trouble.EMPTY)
    choice, standing = _search(head, stated)
    if not choice:
        raise UnreadableError(_why_nothing(head, stated))
    candidate: Candidate | None = choice.candidate
    if len(head) > _SAMPLE:
        candidate = _best_of(choice.reader, chain([head], blocks), stated)
        if candidate and standing is choice.candidate.standing:
            standing = candidate.standing
    if not candidate:
        raise UnreadableError(Trouble.NO_MOVES)
    if stated.template is None:
        _refuse_examples(head, candidate)
        if standing is not Standing.SURE:
            return _unsure(candidate)
    checked = confirm(candidate.reading, candidate.checked, stated)
    return with_size_hint(checked, _heading(head, candidate), stated)


def _search(head: str, stated: Stated) -> tuple[_Choice | None, Standing]:
    """In the first stretch of the text that has enough moves, or else in the best."""
    found = []
    for start in range(0, max(1, min(len(head) - _OVERLAP, MAX_PREAMBLE)), _SAMPLE - _OVERLAP):
        sample = head[start : start + _SAMPLE]
        if len(head) > _SAMPLE and sample.count("\n") > 8:
            sample = sample[sample.find("\n") + 1 if start else 0 : sample.rfind("\n") + 1]
            sample = "\n" * head.count("\n", 0, start) * bool(start) + sample
        choice, standing = _choose(sample, stated, lines_only=start > 0)
        if choice:
            found.append((choice, standing))
            if len(head) <= _SAMPLE or (
                choice.candidate.count >= _ENOUGH and standing is Standing.SURE
            ):
                return choice, standing
    return max(found, key=lambda each: each[0].candidate.weight, default=(None, Standing.NOTHING))


def _choose(sample: str, stated: Stated, *, lines_only: bool) -> tuple[_Choice | None, Standing]:
    rods = len(stated.rules.rods)
    if stated.template is not None:
        try:
            reader = template_reader(compiled(stated.template), sample, rods, trusted=True)
        except ValueError:  # A saved game may hold anything.
            raise UnreadableError(Trouble.NO_MATCH) from None
        return _first_or_best(filter(None, [reader]), sample, stated), Standing.SURE
    towers = find_towers(sample, rods)
    moves = _first_or_best(
        move_readers(sample, towers, rods, lines_only=lines_only), sample, stated
    )
    shown = _first_or_best([towers.read], sample, stated) if towers and towers.is_followed else None
    winner, standing = decide(moves and moves.candidate, shown and shown.candidate)
    chosen = (each for each in (moves, shown) if each and each.candidate is winner)
    return next(chosen, None), standing


def _first_or_best(readers: Iterable[Reader], sample: str, stated: Stated) -> _Choice | None:
    tried: list[_Choice] = []
    for reader in readers:
        if candidate := _best_of(reader, [sample], stated):
            if candidate.cues.recut and any(each.candidate.explains_each_line for each in tried):
                break
            tried.append(_Choice(reader, candidate))
            if candidate.ends_the_search:
                break
    return max(tried, key=_rank, default=None)


def _rank(choice: _Choice) -> tuple[bool, float]:
    return choice.candidate.standing is not Standing.NOTHING, choice.candidate.weight


def _best_of(reader: Reader, blocks: Iterable[str], stated: Stated) -> Candidate | None:
    candidates = (Candidate(reading, judge(reading, stated)) for reading in reader(blocks))
    return max(candidates, key=lambda candidate: candidate.weight, default=None)


def _why_nothing(head: str, stated: Stated) -> Trouble:
    if stated.template is not None:
        return Trouble.NO_MATCH
    if signs.is_code(head[:_SAMPLE]):
        return Trouble.SOURCE_CODE
    return Trouble.LATE_START if len(head) > MAX_PREAMBLE else Trouble.NO_MOVES


def _refuse_examples(head: str, candidate: Candidate) -> None:
    reading, lines = candidate.reading, head.split("\n")
    first, last = reading.line_of(0), reading.line_of(candidate.count - 1)
    if last <= len(lines) and candidate.count < 1000:
        is_weak = not candidate.is_proven and not (candidate.is_plain and candidate.count >= _SHOWN)
        if signs.is_write_up(lines, first, last):
            raise UnreadableError(Trouble.WRITE_UP)
        if signs.only_quotes(lines, first, last) or (is_weak and signs.is_code(head[:_SAMPLE])):
            raise UnreadableError(Trouble.SOURCE_CODE)


def _unsure(candidate: Candidate) -> Checked:
    checked = candidate.checked
    return Checked(
        UNREADABLE,
        reason=Trouble.UNSURE.value,
        rules=checked.rules,
        opening=candidate.reading.opening(_SHOWN),
        doubtful_line=next(iter(candidate.skipped_amid_moves), None),
    )


def _heading(head: str, candidate: Candidate) -> str:
    first = candidate.reading.line_of(0)
    return "\n".join(head.split("\n", first)[: first - 1][-10:])[-1000:]
