"""Turns values into tape entries, and notices when a list, dictionary or object changes."""

from collections import deque
from collections.abc import Iterable, Sequence
from itertools import compress, count
from operator import is_, is_not
from typing import Any

from .shapes import Reader, describe, layout_of, read_list, read_mapping
from .tape import ITEMS, Tape

# The nearest small objects are always compared in full. Comparing the rest is paid for from a
# credit, so that short runs are exact and long runs with large structures still take linear time.
NEAREST = 24
SMALL = 64
OBJECT_COST = 20
STARTING_CREDIT = 10_000_000
CREDIT_PER_SCAN = 40

COMMON_ATOMS = frozenset((int, str))


class Watched:
    """An object, and its items as the tape last had them. Holding it keeps its id() unique."""

    __slots__ = ("children", "index", "items", "read", "scanned", "value")

    def __init__(self, index: int, value: Any, read: Reader) -> None:
        self.index = index
        self.value = value
        self.read = read
        self.items: list[Any] = []
        self.children: list[Watched] = []
        self.scanned = 0


class Heap:
    def __init__(self, tape: Tape) -> None:
        self.watched: dict[int, Watched] = {}
        self._tape = tape
        self._most_items = tape.limits["itemsPerObject"]
        self._longest = tape.limits["stringCharacters"]
        self._writes_left = tape.limits["itemWrites"]
        self._atoms: dict[Any, int] = {None: tape.add_entry(("atom", "nothing", "None"))}
        self._layouts: dict[type, tuple[list[Any], Reader] | None] = {}
        self._unwritten: deque[Watched] = deque()
        self._credit = STARTING_CREDIT
        self._scans = 0

    def index_of(self, value: Any) -> int:
        """The value's index in the tape's table. New objects are written to the tape first."""
        # Most values have been seen before.
        kind = type(value)
        if kind is str:
            if value in self._tape.texts:
                return self._tape.texts[value]
        elif kind is int or value is None:
            if value in self._atoms:
                return self._atoms[value]
        elif watched := self.watched.get(id(value)):
            return watched.index
        index = self._refer(value)
        if self._unwritten:
            self._write_new_objects()
        return index

    def watched_among(self, values: Iterable[Any]) -> list[Watched]:
        watched = self.watched
        return [
            found
            for value in values
            if type(value) not in COMMON_ATOMS and (found := watched.get(id(value)))
        ]

    def scan(self, roots: list[Watched]) -> Watched | None:
        """Writes what has changed in or under the roots, and returns the first object that did."""
        scan = self._scans = self._scans + 1
        self._credit += CREDIT_PER_SCAN
        first_changed = None
        visited = 0
        for watched in roots:
            if watched.scanned == scan:
                continue
            watched.scanned = scan
            visited += 1
            size = len(watched.items)
            if (visited <= NEAREST and size <= SMALL) or self._pay(size + OBJECT_COST):
                changed = self._compare(watched)
                if watched.children:
                    roots += watched.children
            elif visited <= NEAREST:
                changed = self._follow_end(watched)
            else:
                break
            if changed:
                first_changed = first_changed or watched
                # Now, or the scan would reach a new object first and take its items for a change.
                self._write_new_objects()
        return first_changed

    def _pay(self, cost: int) -> bool:
        if self._credit < cost:
            return False
        self._credit -= cost
        return True

    def _refer(self, value: Any) -> int:
        kind = type(value)
        if kind is str:
            if len(value) <= self._longest:
                return self._tape.text(value)
            return self._atom(("long", self._tape.text(value[:200]), len(value)))
        if value is None or (kind is int and -(2**53) < value < 2**53):
            return self._atom(value)
        if watched := self.watched.get(id(value)):
            return watched.index
        if kind not in self._layouts:
            self._layouts[kind] = layout_of(kind)
        layout = self._layouts[kind]
        if layout is None:
            return self._atom(("atom", *describe(value)))
        entry, read = layout
        if kind is tuple and len(value) == 1:
            entry = ["object", "sequence", "(", ",)", False]
        watched = Watched(self._tape.add_entry(entry), value, read)
        self.watched[id(value)] = watched
        self._unwritten.append(watched)
        return watched.index

    def _atom(self, entry: Any) -> int:
        index = self._atoms.get(entry)
        if index is None:
            index = self._atoms[entry] = self._tape.add_entry(entry)
        return index

    def _write_new_objects(self) -> None:
        while self._unwritten:
            watched = self._unwritten.popleft()
            self._append(watched, watched.read(watched.value, self._most_items))

    def _write(self, watched: Watched, first: int, items: Sequence[Any]) -> None:
        self._writes_left -= len(items)
        if self._writes_left < 0:
            self._tape.stop("memory")
        length = len(watched.items)
        if length == self._most_items:
            length = len(watched.value) * (2 if watched.read is read_mapping else 1)
        record = [ITEMS, watched.index, length, first, len(items)]
        for item in items:
            record.append(self._refer(item))
        self._tape.words += record

    def _append(self, watched: Watched, added: list[Any]) -> None:
        watched.items += added
        self._write(watched, len(watched.items) - len(added), added)
        watched.children += self.watched_among(added)

    def _compare(self, watched: Watched) -> bool:
        old, new = watched.items, watched.read(watched.value, self._most_items)
        # Identity, because == would run the program's __eq__ and take 1 for True.
        if all(map(is_, old, new)):
            return len(new) != len(old) and self._resize(watched, new)
        watched.items = new[:]
        for position in compress(count(), map(is_not, old, new)):
            self._write(watched, position, (new[position],))
        if len(new) > len(old):
            self._write(watched, len(old), new[len(old) :])
        watched.children = self.watched_among(new)
        return True

    def _resize(self, watched: Watched, new: list[Any]) -> bool:
        """Follows an object that has only grown or shrunk at its end."""
        items = watched.items
        if len(new) > len(items):
            self._append(watched, new[len(items) :])
            return True
        while len(items) > len(new):
            dropped = items.pop()
            if watched.children and watched.children[-1].value is dropped:
                watched.children.pop()
        self._write(watched, len(items), ())
        return True

    def _follow_end(self, watched: Watched) -> bool:
        """The cheap check for a large list: has it grown or shrunk at its end?"""
        if watched.read is not read_list:
            return False
        if min(len(watched.value), self._most_items) == len(watched.items):
            return False
        return self._resize(watched, read_list(watched.value, self._most_items))
