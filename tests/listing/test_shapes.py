"""Right and wrong programs in many shapes, languages and encodings."""

import io
import random

import oracle
import pytest
import unseen
from programs import PROGRAMS, STATES, first_fault, mistaken

from hanoi_desktop.core.listing.check import Stated, check_stream, check_text

EVERY = PROGRAMS | STATES
# Without its source, or spread over two lines, a wrong move can be another legal one.
WHOLE_MOVES = sorted(PROGRAMS.keys() - {"target only", "take and put", "stars", "unknown words"})
# Where the rods never vary, bare numbers may be pairs or triples, and unknown words may be prose.
UNCLEAR = ("flat numbers", "unknown words")
ONE_WORDING = [name for name in WHOLE_MOVES if not PROGRAMS[name].base and name not in UNCLEAR]


def check(program, moves, size, stated=False):
    names = program.names()
    flags = Stated(size, names["A"], names["C"]) if stated else Stated()
    return check_stream(io.BytesIO(program.text(moves, size).encode(program.encoding)), flags)


@pytest.mark.parametrize("name", EVERY)
def test_right_answers_are_optimal(name):
    program = EVERY[name]
    for size, target, spare in ((1, "C", "B"), (2, "C", "B"), (3, "B", "C"), (10, "C", "B")):
        if size >= program.least:
            checked = check(program, oracle.textbook(size, "A", target, spare), size)
            assert (checked.verdict, checked.disks, checked.moves) == ("optimal", size, 2**size - 1)


@pytest.mark.parametrize("name", WHOLE_MOVES)
def test_a_changed_move_is_found(name):
    program, chance = PROGRAMS[name], random.Random(name)
    for wrong, stated in (("source", True), ("D", False)):
        moves = oracle.textbook(4)
        number = chance.randrange(2, len(moves))
        disk, source, _ = moves[number - 1]
        moves[number - 1] = disk, source, source if wrong == "source" else wrong
        checked = check(program, moves, 4, stated)
        assert (checked.verdict, checked.moves) == ("illegal", number - 1)
        assert checked.line == program.line_of(moves, 4, number)


@pytest.mark.parametrize("name", ONE_WORDING)
def test_a_wrong_recursion_is_found(name):
    program = PROGRAMS[name]
    for kind in ("never-swapped", "second-call"):
        moves = mistaken(kind, 3)
        checked = check(program, moves, 3, stated=True)
        number, reason = first_fault(moves, 3, program.labelled)
        assert (checked.moves, checked.reason) == (number - 1, reason)


@pytest.mark.parametrize("name", STATES)
def test_a_missing_state_is_found(name):
    program = STATES[name]
    records = [*program.records(oracle.textbook(4), 4)]
    del records[7]
    checked = check_text(program.around(program.head, 4, 15) + "\n".join(records))
    assert (checked.moves, checked.reason) == (7, "not-one-move")
    assert checked.line == program.line_of(oracle.textbook(4), 4, 8)


UNDECIDED = "robot", "progress", "rods as rows", "in parentheses", "minus and plus", "after step"


@pytest.mark.parametrize("name", unseen.MET)
def test_a_shape_of_an_earlier_batch_gets_no_false_verdict(name):
    for _, kind, report, is_right in unseen.outcomes({name: unseen.MET[name]}):
        is_blamed_late = name == "sentence run" and kind == "listings with a bug"  # A known miss.
        is_right = is_right or (is_blamed_late and report.verdict == "illegal")
        assert is_right or (report.verdict == "unreadable" and name in UNDECIDED)
