"""Follows a running program with sys.monitoring, and writes what it does to the tape."""

import ast
import sys
from types import CodeType, FrameType
from typing import Any

from . import code_facts
from .code_facts import ASSIGNS, MUTATES
from .heap import Heap
from .scopes import Scope, Variables, find_owners
from .tape import CALL, CHANGE, HELPER, LINE, PRINT, RAISE, RESUME, RETURN, UNWIND, YIELD, Tape

monitoring = sys.monitoring
E = monitoring.events
TOOL = monitoring.DEBUGGER_ID
FRAME_EVENTS = E.PY_START | E.PY_RETURN | E.PY_YIELD | E.PY_RESUME | E.LINE | E.JUMP
current_frame = sys._getframe


def error_message(error: BaseException) -> str:
    try:
        return str(error)[:1000]
    except Exception:
        return ""


class Tracer:
    def __init__(
        self,
        tape: Tape,
        tree: ast.Module,
        module: CodeType,
        namespace: dict[str, Any],
        request: dict[str, Any],
    ) -> None:
        self.recursion_limit = 1000
        self.refused: FrameType | None = None
        self._tape = tape
        self._words = tape.words
        self._heap = Heap(tape)
        self._variables = Variables(tape, self._heap)
        self._namespace = namespace
        self._events_left = tape.limits["events"]
        self._stack = [Scope(0, module, None, {})]
        self._paused: dict[FrameType, Scope] = {}
        self._calls = 0
        self._last_error: BaseException | None = None
        self._helper: tuple[FrameType, list[int], list[str]] | None = None

        marked = set(request.get("marked", ()))
        unseen = marked | set(request.get("hidden", ()))
        self._effects = code_facts.line_effects(tree, request["source"].count("\n") + 1, unseen)
        self._assigns_globals = code_facts.assigns_globals(tree)
        functions = list(code_facts.functions_in(module))
        self._framed = [code for code in functions if code.co_name not in unseen]
        self._marked = [code for code in functions if code.co_name in marked]
        # When one call is recorded, globals that only its helpers use would be clutter.
        self._shown_globals = (
            {name for code in self._framed for name in code.co_names} if "call" in request else None
        )

        definitions = code_facts.definition_lines(tree)
        self._routines: dict[int, tuple[int, tuple[str, ...], bool]] = {}
        for code in self._framed + self._marked:
            parameters = code_facts.parameters_of(code)
            line = definitions.get(code.co_firstlineno, code.co_firstlineno)
            entry = [
                "routine",
                code.co_name.strip("<>"),
                line,
                parameters,
                code.co_name == "<lambda>",
            ]
            self._routines[id(code)] = tape.add_entry(entry), parameters, code.co_name in marked

    def start(self) -> None:
        monitoring.use_tool_id(TOOL, "unwind")
        for event, callback in {
            E.LINE: self._on_line,
            E.JUMP: self._on_jump,
            E.PY_START: self._on_start,
            E.PY_RETURN: self._on_return,
            E.PY_YIELD: self._on_yield,
            E.PY_RESUME: self._on_resume,
            E.PY_THROW: self._on_throw,
            E.RAISE: self._on_raise,
            E.PY_UNWIND: self._on_unwind,
        }.items():
            monitoring.register_callback(TOOL, event, callback)
        monitoring.set_events(TOOL, E.RAISE | E.PY_UNWIND | E.PY_THROW)
        monitoring.set_local_events(TOOL, self._stack[0].code, E.LINE | E.JUMP)
        for code in self._framed:
            monitoring.set_local_events(TOOL, code, FRAME_EVENTS)
        for code in self._marked:
            monitoring.set_local_events(TOOL, code, E.PY_START | E.PY_RETURN)
        self._stack[0].effects = ASSIGNS | MUTATES

    def finish(self) -> None:
        monitoring.set_events(TOOL, 0)
        monitoring.free_tool_id(TOOL)
        self._settle(self._stack[0])

    def transfer(self, op: int, text: str) -> None:
        """Records text that the program printed or read."""
        if self._helper and op == PRINT:
            self._helper[2].append(text)
        else:
            self._add_event(op, self._tape.text(text))

    def _add_event(self, *record: int) -> None:
        scope = self._stack[-1]
        if scope.effects:
            self._settle(scope)
        self._words += record
        self._events_left -= 1
        if self._events_left <= 0:
            self._tape.stop("steps")
        if len(self._words) > self._tape.flush_at:
            self._tape.flush()

    def _settle(self, scope: Scope) -> None:
        """Writes what the running line has changed so far."""
        variables, top_level = self._variables, self._stack[0]
        changed = None
        if scope.effects & MUTATES and self._heap.watched:
            changed = self._heap.scan(variables.objects_in(scope) + variables.objects_in(top_level))
        if scope.effects & ASSIGNS:
            if scope is not top_level:
                variables.update(scope, scope.frame.f_locals.items())
            if scope is top_level or self._assigns_globals:
                shown, items = self._shown_globals, self._namespace.items()
                variables.update(
                    top_level,
                    items if shown is None else (item for item in items if item[0] in shown),
                )
        if changed:
            self._words += (CHANGE, changed.index)

    def _on_line(self, code: CodeType, line: int) -> None:
        scope = self._stack[-1]
        if scope.code is code:
            self._add_event(LINE, line)
            scope.effects = self._effects[line]

    def _on_jump(self, code: CodeType, source: int, target: int) -> object:
        # A loop within one line raises no line events, yet each turn of it is a step.
        frame = current_frame(1)
        line = frame.f_lineno
        if target > source or not any(
            start <= target < end and at == line for start, end, at in code.co_lines()
        ):
            return monitoring.DISABLE
        return self._on_line(code, line)

    def _on_start(self, code: CodeType, _offset: int) -> None:
        frame = current_frame(1)
        routine, parameters, is_marked = self._routines[id(code)]
        caller = self._stack[-1]
        if caller.effects:
            self._settle(caller)
        local = frame.f_locals
        known = {name: local[name] for name in parameters}
        args = list(map(self._heap.index_of, known.values()))
        if is_marked:
            self._helper = self._helper or (frame, [routine, *args], [])
            return
        self._check_depth(frame)
        self._calls += 1
        scope = Scope(self._calls, code, frame, known)
        if code.co_freevars:
            scope.owners = find_owners(code, self._stack)
        self._stack.append(scope)
        self._add_event(CALL, routine, *args)
        if code.co_freevars:
            self._variables.update(scope, local.items())

    def _check_depth(self, frame: FrameType) -> None:
        # Python's own limit would strike inside these callbacks, so it is raised and applied here.
        if len(self._stack) >= self.recursion_limit:
            self.refused = frame
            raise RecursionError("maximum recursion depth exceeded")
        if len(self._stack) > self._tape.limits["depth"]:
            self._tape.stop("depth")

    def _leave(self, op: int, value: Any) -> Scope:
        scope = self._stack[-1]
        if scope.effects:
            self._settle(scope)
        effects, scope.effects = scope.effects, 0
        self._add_event(op, self._heap.index_of(value))
        scope.effects = effects
        return self._stack.pop()

    def _on_return(self, _code: CodeType, _offset: int, value: Any) -> None:
        frame = current_frame(1)
        if frame is self._stack[-1].frame:
            self._leave(RETURN, value)
        elif self._helper and frame is self._helper[0]:
            _, (routine, *args), printed = self._helper
            self._helper = None
            self._add_event(HELPER, routine, self._tape.text("".join(printed)), *args)

    def _on_yield(self, _code: CodeType, _offset: int, value: Any) -> None:
        frame = current_frame(1)
        if frame is self._stack[-1].frame:
            self._paused[frame] = self._leave(YIELD, value)

    def _on_resume(self, _code: CodeType, _offset: int) -> None:
        self._resume(current_frame(1))

    def _on_throw(self, _code: CodeType, _offset: int, error: BaseException) -> None:
        # Python closes an abandoned generator by itself; that is no step of the program.
        if not isinstance(error, GeneratorExit):
            self._resume(current_frame(1))

    def _resume(self, frame: FrameType) -> None:
        if scope := self._paused.pop(frame, None):
            self._add_event(RESUME, scope.number)
            self._stack.append(scope)

    def _on_raise(self, code: CodeType, _offset: int, error: BaseException) -> None:
        is_new = error is not self._last_error and not isinstance(error, SystemExit)
        if is_new and code is self._stack[-1].code:
            self._last_error = error
            self._add_event(
                RAISE,
                self._tape.text(
                    f"{type(error).__name__}: {error_message(error)}".removesuffix(": ")
                ),
            )

    def _on_unwind(self, _code: CodeType, _offset: int, error: BaseException) -> None:
        frame = current_frame(1)
        if frame is self._stack[-1].frame:
            self._leave(UNWIND, type(error).__name__)
        elif self._helper and frame is self._helper[0]:
            self._helper = None
