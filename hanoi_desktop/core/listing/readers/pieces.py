"""Reads each piece of a text as a move in a known wording, in another, or as a damaged one."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations, islice, pairwise

from .. import codes
from .. import words as vocabulary
from ..reading import Cues
from ..words import NUMBER, Words, link_of, names_a_disk, names_a_tower, role_of, split_words
from .fields import Fields
from .wording import LONGEST_MOVE, Wording

Skeleton = tuple[str, ...]
_NUMBERS = ("0",)  # A line of nothing else is data, such as towers in a form that is not known.
_RECURS = 3
_FRAME = 24  # Words of a prompt and a total, which need no explaining.


class PieceReader:
    def __init__(self, wording: Wording, rods: int) -> None:
        self._wording, self._example = wording, wording.example
        self._places = [at for at in (wording.source, wording.target) if at is not None]
        self._numbered = self._example.kinds[wording.target] == NUMBER
        self.fields = Fields(wording.rods, rods, wording.stem)
        self._second_wordings: set[Skeleton] = set()
        self._commentary: set[Skeleton] = set()
        self._recurring: set[Skeleton] = set()

    def survey(self, pieces: Sequence[str]) -> Cues:
        """Learn what the other recurring pieces are, and measure how much stays unexplained."""
        rows = [row for row in map(self._words, pieces) if row.keys]
        said = {row: self._usual(row) for row in dict.fromkeys(rows)}
        usual = {at: said[row] for at, row in enumerate(rows) if said[row]}
        others: dict[Skeleton, list[int]] = defaultdict(list)
        for at, row in enumerate(rows):
            if at not in usual:
                others[self._skeleton(row)].append(at)
        explained, unexplained, stray = sum(len(rows[at].keys) for at in usual), 0, 0
        body, frame = range(min(usual, default=0), max(usual, default=0)), 0
        for skeleton, members in others.items():
            self._classify(skeleton, {at: rows[at] for at in members}, usual)
            size, named = sum(len(rows[at].keys) for at in members), self._rods_in(rows[members[0]])
            is_call = len({rows[members[0]].keys[at] for at in named}) > 2 and skeleton != _NUMBERS
            if skeleton in self._second_wordings:
                explained += size
            elif skeleton not in self._recurring:
                unexplained += size
                frame += size * (len(named) < 2 and members[0] not in body)
            elif named and not is_call and skeleton not in self._commentary:
                unexplained += size
                stray += len(members) * (not self._numbered or len(skeleton) > 2)
            elif not named and 2 < len({rows[at] for at in members}) < len(members):
                unexplained += size  # Neither a constant nor a counter, so it may be data.
        unexplained -= min(frame, _FRAME)
        return self._wording.cues._replace(
            share=explained / (explained + unexplained or 1), stray=stray
        )

    def _classify(
        self, skeleton: Skeleton, rows: dict[int, Words], usual: dict[int, bytes]
    ) -> None:
        """A base case takes turns with the other moves. An echo of each move does too."""
        if len(rows) >= _RECURS:
            self._recurring.add(skeleton)
        said = [*filter(None, (self._reworded(row, firm=True) for row in rows.values()))]
        if len(said) < max(2, 0.7 * len(rows)):
            return
        firsts = (*said[:1], *islice(usual.values(), 1))
        told = (
            codes.TARGET
            if any(codes.ends(code[0])[0] == codes.ANY_ROD for code in firsts)
            else codes.KIND
        )
        ours, theirs = (Counter(c[0] & told for c in each) for each in (usual.values(), said))
        order = [at in usual for at in sorted((*usual, *rows))]
        turns = sum(a != b for a, b in pairwise(order)) / len(order)
        slack = len(usual) // 16 if len(usual) > 64 else 0  # A sample ends amid the calls.
        if ((ours - theirs) + (theirs - ours)).total() <= slack:
            self._commentary.add(skeleton)
        elif turns > 0.65 and abs(len(rows) - len(usual)) <= 1 + len(usual) // 8:
            self._second_wordings.add(skeleton)

    def code(self, piece: str) -> bytes:
        words = self._words(piece)
        if code := self._usual(words):
            return code
        skeleton = self._skeleton(words)
        if not words.keys or skeleton in self._commentary:
            return b""
        if skeleton in self._second_wordings:
            return self._reworded(words, firm=True) or codes.flaw(codes.GARBLED)
        loose = self._embedded(words) or self._reworded(words, firm=False)
        damage = b"" if skeleton in self._recurring else self._damaged(words)
        return codes.flagged(loose, codes.LOOSE) or damage

    def _words(self, piece: str) -> Words:
        return split_words(piece[: 4 * LONGEST_MOVE], self._wording.grain)

    def _skeleton(self, words: Words) -> Skeleton:
        """The wording without its fields. A run of numbers counts as one."""
        marks: list[str] = []
        for key, word, kind in zip(words.keys, words.spelled, words.kinds, strict=True):
            rod = self.fields.knows(key) or (len(word) == 1 and word.isupper())
            mark = "0" if kind == NUMBER else "" if rod else key
            if marks[-1:] != [mark] and mark not in vocabulary.ORDINAL_ENDINGS:
                marks.append(mark)
        return tuple(marks)

    def _usual(self, words: Words) -> bytes:
        """One move or several in the known wording, with nothing else."""
        width = len(self._example.keys)
        if len(words.keys) % width:
            return b""
        moves = [self._exact(words.part(at, at + width)) for at in range(0, len(words.keys), width)]
        whole = len(moves) == 1 or all(code and code[0] < codes.MOVES for code in moves)
        return b"".join(moves) if whole else b""

    def _exact(self, words: Words) -> bytes:
        wording, example = self._wording, self._example
        if words.gaps[1:-1] != example.gaps[1:-1]:
            return b""
        if any(words.keys[at] != key for at, key in wording.fixed.items()):
            return b""
        if len(wording.fixed) < 2 and words.kinds != example.kinds:
            return b""
        label = codes.UNLABELLED
        if (disk := wording.disk) is not None:
            fits = words.kinds[disk] == example.kinds[disk]
            label = self.fields.label(words.keys[disk]) if fits else codes.NO_SUCH_DISK
        names = [words.spelled[at] for at in self._places]
        return self.fields.move(names, label, is_worded=bool(wording.fixed))

    def _embedded(self, words: Words) -> bytes:
        """A move in the known wording with more text around it, such as a prompt."""
        width = len(self._example.keys)
        is_bare = not any((*self._wording.fixed, *self._example.gaps[1:-1]))
        for start in reversed(range(len(words.keys) - width + 1)):
            part = words.part(start, start + width)
            prompted = start + width == len(words.keys) and {*part.gaps[0]} & {*":?>"}
            known = all(self.fields.knows(part.keys[at]) for at in self._places)
            if known and (prompted or not is_bare) and (code := self._exact(part)):
                return code
        return b""

    def _rods_in(self, words: Words) -> list[int]:
        def is_other_number(at: int) -> bool:
            counted = at > 0 and words.keys[at - 1] in vocabulary.STEP_WORDS - {"move"}
            return counted or names_a_disk(words, at)

        return [
            at
            for at, word in enumerate(words.spelled)
            if self.fields.knows(words.keys[at])
            and (len(word) > 1 or self._numbered or word in self.fields.rod_names)
            and not (self._numbered and is_other_number(at))
            and not names_a_tower(words, at)
        ]

    def _reworded(self, words: Words, *, firm: bool) -> bytes:
        """A move in other words. Unless they are `firm`, those must tell where it goes."""
        places = self._rods_in(words)[-4:]
        numbers = (at for at, kind in enumerate(words.kinds) if kind == NUMBER)
        disk = next((words.keys[at] for at in numbers if names_a_disk(words, at)), None)
        if not places or (disk is None and not vocabulary.DISKS_WORDS.isdisjoint(words.keys)):
            return b""
        label = codes.UNLABELLED if disk is None else self.fields.label(disk)
        links = [link_of(words, *pair) for pair in combinations(places, 2)]
        if link := max(reversed(links), key=lambda each: each.told, default=None):
            is_plain = len(places) == 2 or (self._numbered and "(" not in "".join(words.gaps))
            ends: tuple[int, ...] = link[:2] if link.told or (firm and is_plain) else ()
        elif role_of(words, places[0], range(len(words.keys))) == "to" and (disk or firm):
            ends, label = (places[0],), label if disk else 1
        else:
            return b""
        return self.fields.move([words.spelled[at] for at in ends], label) if ends else b""

    def _fits(self, words: Words, place: int) -> bool:
        key = words.keys[place]
        if place in self._places:
            return self.fields.knows(key)
        if place in self._wording.fixed:
            return key == self._wording.fixed[place]
        return words.kinds[place] == self._example.kinds[place]

    def _damaged(self, words: Words) -> bytes:
        """The start of a move, or a move that lacks a field."""
        fixed, width = self._wording.fixed, len(self._example.keys)
        if self._is_cut_off(words):
            return codes.flaw(codes.CUT_OFF | codes.INSIDE)
        has_all_words = len(fixed) > 1 and {*fixed.values()} <= {*words.keys}
        if (
            has_all_words
            and words.keys[0] == fixed.get(0, words.keys[0])
            and len(words.keys) <= width + 1
        ):
            return codes.flaw(codes.GARBLED | codes.INSIDE)
        more, rods = len(words.keys) - width, len(self._rods_in(words))
        is_bad_row = not fixed and ((more == -1 and rods > 0) or (more in (0, 1) and rods == 2))
        return codes.flaw(codes.GARBLED | codes.LOOSE) if is_bad_row else b""

    def _is_cut_off(self, words: Words) -> bool:
        example, fixed, last = self._example, self._wording.fixed, len(words.keys) - 1
        if last >= len(example.keys) - 1 or words.gaps[1:-1] != example.gaps[1 : last + 1]:
            return False
        if not all(self._fits(words, at) for at in range(last)):
            return False
        if not self._fits(words, last):
            return not words.gaps[-1] and fixed.get(last, "").startswith(words.keys[last])
        telling = min(fixed, default=last + 1) <= last or bool(words.gaps[-1])
        return telling and example.gaps[last + 1].startswith(words.gaps[-1])
