"""What can be told from a program before it runs, so that the tracer does little at each line."""

import ast
import inspect
from collections.abc import Iterator
from types import CodeType

ASSIGNS = 1
MUTATES = 2

HARMLESS_BUILTINS = {"print", "len", "range", "abs", "int", "str", "isinstance", "input"}
BINDING_NODES = (
    ast.FunctionDef,
    ast.AsyncFunctionDef,
    ast.ClassDef,
    ast.Import,
    ast.ImportFrom,
    ast.ExceptHandler,
    ast.pattern,
)


def line_effects(tree: ast.Module, line_count: int, unseen: set[str]) -> list[int]:
    """For each line, whether it may assign a variable and whether it may change an object."""
    nodes = list(ast.walk(tree))
    # A traced function reports its own changes, so calling one needs no check afterwards.
    traced = {
        node.name for node in nodes if isinstance(node, ast.FunctionDef) and not node.decorator_list
    }
    traced -= unseen
    effects = [0] * (line_count + 2)
    for node in nodes:
        effect = 0
        if isinstance(node, BINDING_NODES):
            effects[node.lineno] |= ASSIGNS
        elif isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            effect = ASSIGNS
        elif isinstance(node, (ast.Subscript, ast.AugAssign)):
            effect = MUTATES
        elif isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load):
            effect = MUTATES
        elif isinstance(node, ast.Call):
            name = node.func.id if isinstance(node.func, ast.Name) else None
            if name in unseen:
                effect = ASSIGNS | MUTATES
            elif name not in traced and name not in HARMLESS_BUILTINS:
                effect = MUTATES
        if effect:
            for line in range(node.lineno, node.end_lineno + 1):
                effects[line] |= effect
    return effects


def functions_in(code: CodeType) -> Iterator[CodeType]:
    """Every def and lambda; not class bodies, generator expressions or annotation scopes."""
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            name = constant.co_name
            is_written = name == "<lambda>" or (name.isidentifier() and name != "__annotate__")
            if constant.co_flags & inspect.CO_OPTIMIZED and is_written:
                yield constant
            yield from functions_in(constant)


def parameters_of(code: CodeType) -> tuple[str, ...]:
    count = code.co_argcount + code.co_kwonlyargcount
    count += bool(code.co_flags & inspect.CO_VARARGS) + bool(code.co_flags & inspect.CO_VARKEYWORDS)
    return code.co_varnames[:count]


def definition_lines(tree: ast.Module) -> dict[int, int]:
    """Python starts a decorated function at its first decorator; a reader looks for its def."""
    return {
        node.decorator_list[0].lineno: node.lineno
        for node in ast.walk(tree)
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)) and node.decorator_list
    }


def assigns_globals(tree: ast.Module) -> bool:
    return any(isinstance(node, ast.Global) for node in ast.walk(tree))
