"""Turns values into tape entries, and notices when a list, dictionary or object changes.

No code of the program is run to do so, not even a __repr__: it could print, fail or recurse.
"""

from collections import deque
from collections.abc import Callable, Iterable
from enum import Enum
from functools import partial
from itertools import chain, compress, count, islice
from operator import is_, is_not
from types import GeneratorType, MemberDescriptorType, ModuleType
from typing import Any

from .tape import ITEMS, Tape

# The nearest small objects are always compared in full. Comparing the rest is paid for from a
# credit, so that short runs are exact and long runs with large structures still take linear time.
NEAREST = 24
SMALL = 64
OBJECT_COST = 20
STARTING_CREDIT = 10_000_000
CREDIT_PER_SCAN = 40

PROGRAM_MODULES = ("__main__", "program")
PLAIN_TYPES = (bool, complex, bytes, range, slice, type(...))
PLAIN_MODULES = ("decimal", "fractions", "datetime")

type Reader = Callable[[Any, int], list[Any]]


def read_sequence(value: Iterable[Any], most: int) -> list[Any]:
    return list(islice(value, most))


def read_list(value: list[Any], most: int) -> list[Any]:
    return list.__getitem__(value, slice(most))


def read_mapping(value: dict[Any, Any], most: int) -> list[Any]:
    return list(islice(chain.from_iterable(dict.items(value)), most))


def read_attributes(value: Any, most: int) -> list[Any]:
    return read_mapping(object.__getattribute__(value, "__dict__"), most)


def read_slots(names: list[str], value: Any, _most: int) -> list[Any]:
    return [part for name in names if hasattr(value, name) for part in (name, getattr(value, name))]


def layout_of(kind: type) -> tuple[list[Any], Reader] | None:
    """The tape entry for objects of a type and how to list their items, if they have any."""
    name = kind.__name__

    def brackets(base: type, pair: str) -> list[str]:
        return list(pair) if kind is base else [f"{name}({pair[0]}", f"{pair[1]})"]

    if issubclass(kind, tuple) and hasattr(kind, "_fields"):
        return ["object", "fields", f"{name}(", ")", False], partial(read_slots, kind._fields)
    if issubclass(kind, tuple):
        return ["object", "sequence", *brackets(tuple, "()"), False], read_sequence
    if issubclass(kind, list):
        return ["object", "sequence", *brackets(list, "[]"), True], read_list
    if issubclass(kind, (deque, bytearray)):
        return ["object", "sequence", *brackets(list, "[]"), True], read_sequence
    if issubclass(kind, (set, frozenset)):
        return ["object", "sequence", *brackets(set, "{}"), kind is not frozenset], read_sequence
    if issubclass(kind, dict):
        return ["object", "mapping", *brackets(dict, "{}"), True], read_mapping
    if kind.__module__ in PROGRAM_MODULES and not issubclass(kind, (Enum, BaseException, type)):
        members = [item for base in kind.__mro__ for item in vars(base).items()]
        slots = [key for key, member in members if isinstance(member, MemberDescriptorType)]
        reader = read_attributes if kind.__dictoffset__ else partial(read_slots, slots)
        return ["object", "fields", f"{name}(", ")", True], reader
    return None


def describe(value: Any) -> tuple[str, str]:
    kind = type(value)
    if value is None:
        return "nothing", "None"
    if isinstance(value, Enum):
        return "other", f"{kind.__name__}.{value.name}"
    if kind is int and value.bit_length() > 6000:
        return "other", f"<a number of about {round(value.bit_length() * 0.30103)} digits>"
    if kind is int or kind is float:
        return "number", repr(value)
    if kind is bytes:
        return "other", repr(value[:200]) + "…" * (len(value) > 200)
    if kind in PLAIN_TYPES or kind.__module__ in PLAIN_MODULES:
        return "other", repr(value)[:200]
    if kind is GeneratorType:
        return "other", f"<generator {value.__name__}>"
    if kind is ModuleType or callable(value):
        return "function", str(getattr(value, "__name__", kind.__name__))
    return "other", f"<{kind.__name__}>"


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
        self._atoms: dict[Any, int] = {}
        self._layouts: dict[type, tuple[list[Any], Reader] | None] = {}
        self._unwritten: deque[Watched] = deque()
        self._credit = STARTING_CREDIT
        self._scans = 0

    def index_of(self, value: Any) -> int:
        """The value's index in the tape's table. New objects are written to the tape first."""
        index = self._refer(value)
        if self._unwritten:
            self._write_new_objects()
        return index

    def scan(self, roots: list[Watched]) -> Watched | None:
        """Writes what has changed in or under the roots, and returns the first object that did."""
        self._scans += 1
        self._credit += CREDIT_PER_SCAN
        first_changed = None
        visited = 0
        for watched in roots:
            if watched.scanned == self._scans:
                continue
            watched.scanned = self._scans
            visited += 1
            size = len(watched.items)
            is_free = visited <= NEAREST and size <= SMALL
            if is_free or self._credit >= size + OBJECT_COST:
                if not is_free:
                    self._credit -= size + OBJECT_COST
                changed = self._compare(watched)
                roots += watched.children
            elif visited <= NEAREST:
                changed = self._follow_end(watched)
            else:
                break
            if changed and first_changed is None:
                first_changed = watched
        self._write_new_objects()
        return first_changed

    def _refer(self, value: Any) -> int:
        kind = type(value)
        if kind is str:
            if len(value) <= self._longest:
                return self._tape.text(value)
            return self._atom(("long", self._tape.text(value[:200]), len(value)))
        if kind is int and -(2**53) < value < 2**53:
            return self._atom(value)
        if watched := self.watched.get(id(value)):
            return watched.index
        if kind not in self._layouts:
            self._layouts[kind] = layout_of(kind)
        layout = self._layouts[kind]
        if layout is None:
            return self._atom(("atom", *describe(value)))
        watched = Watched(self._tape.add_entry(layout[0]), value, layout[1])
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

    def _write(self, watched: Watched, first: int, items: list[Any]) -> None:
        length = len(watched.items)
        if length == self._most_items:
            length = len(watched.value) * (2 if watched.read is read_mapping else 1)
        self._tape.words += (
            ITEMS,
            watched.index,
            length,
            first,
            len(items),
            *map(self._refer, items),
        )

    def _children_among(self, items: list[Any]) -> Iterable[Watched]:
        return filter(None, map(self.watched.get, map(id, items)))

    def _append(self, watched: Watched, added: list[Any]) -> None:
        watched.items += added
        self._write(watched, len(watched.items) - len(added), added)
        watched.children += self._children_among(added)

    def _compare(self, watched: Watched) -> bool:
        old, new = watched.items, watched.read(watched.value, self._most_items)
        if len(new) >= len(old) and all(map(is_, old, new)):
            if len(new) == len(old):
                return False
            self._append(watched, new[len(old) :])
            return True
        watched.items = new
        for position in compress(count(), map(is_not, old, new)):
            self._write(watched, position, [new[position]])
        kept = min(len(old), len(new))
        self._write(watched, kept, new[kept:])
        watched.children = list(self._children_among(new))
        return True

    def _follow_end(self, watched: Watched) -> bool:
        """The cheap check for a large list: has it grown or shrunk at its end?"""
        known = len(watched.items)
        if watched.read is not read_list or min(len(watched.value), self._most_items) == known:
            return False
        del watched.items[len(watched.value) :]
        self._append(watched, watched.value[known : self._most_items])
        return True
