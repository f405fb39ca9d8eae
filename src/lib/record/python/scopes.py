"""Follows the variables of each call, and writes those that change."""

from collections.abc import Iterable
from types import CodeType, FrameType
from typing import Any

from .heap import Heap, Watched
from .tape import SET, UNSET, Tape

MISSING = object()


class Scope:
    """One call, or the top level. It lasts through a generator's pauses."""

    __slots__ = ("code", "effects", "frame", "known", "number", "owners")

    def __init__(
        self, number: int, code: CodeType, frame: FrameType | None, known: dict[str, Any]
    ) -> None:
        self.number = number
        self.code = code
        self.frame = frame
        self.known = known
        # What the line now running may do; see code_facts.
        self.effects = 0
        # The enclosing calls that its nonlocal variables belong to.
        self.owners: dict[str, Scope] | None = None


def find_owners(code: CodeType, stack: list[Scope]) -> dict[str, Scope]:
    """A variable whose own call has ended, as in a decorator, is shown in the call that uses it."""
    owners: dict[str, Scope] = {}
    for scope in reversed(stack):
        if scope.code is code:
            return scope.owners | owners
        if code.co_qualname.startswith(f"{scope.code.co_qualname}.<locals>."):
            for name in code.co_freevars:
                if name in scope.code.co_cellvars:
                    owners.setdefault(name, scope)
            if len(owners) == len(code.co_freevars):
                break
    return owners


class Variables:
    def __init__(self, tape: Tape, heap: Heap) -> None:
        self._tape = tape
        self._heap = heap

    def update(self, scope: Scope, current: Iterable[tuple[str, Any]]) -> None:
        names = set()
        for name, value in current:
            names.add(name)
            owner = scope.owners.get(name, scope) if scope.owners else scope
            if owner.known.get(name, MISSING) is not value and not name.startswith(("__", ".")):
                owner.known[name] = value
                self._write(owner, name, self._heap.index_of(value))
        for name in scope.known.keys() - names:
            del scope.known[name]
            self._write(scope, name, UNSET)

    def objects_in(self, scope: Scope) -> list[Watched]:
        values = list(scope.known.values())
        if scope.owners:
            values += [owner.known.get(name) for name, owner in scope.owners.items()]
        return list(filter(None, map(self._heap.watched.get, map(id, values))))

    def _write(self, scope: Scope, name: str, value: int) -> None:
        self._tape.words += (SET, scope.number, self._tape.text(name), value)
