"""Rewriting Python to call `probe.py`."""

import ast
import copy
import warnings
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any

from game.students.programs.source import Source
from game.students.tracing.recording import Line
from game.students.tracing.records import NAME
from game.students.tracing.rewriting.places import STORE, SWEEP, Function, Loop, Place, Places

_KEEPERS = ("add", "append")
_HARMLESS: tuple[str, ...] = (*_KEEPERS, "print", "write", "int", "str", "len", "range", "input")
_HARMLESS += ("enumerate", "format", "join", "random", "randint", "choice", "split", "strip")
_QUEUERS = ("appendleft", "put", "heappush", "insert")
_BUSY = ("input", "print", "next", "pop", "popleft", "heappop", "readline", "randint", "choice")
_AnyFunction = ast.FunctionDef | ast.AsyncFunctionDef


def rewrite(source: Source, places: Places) -> str:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(source.text, source.name, "exec", dont_inherit=True)
            tree = ast.parse(source.text)
    except (SyntaxError, ValueError):
        return source.text  # the build says what is wrong, on the right line
    rewriter = _Rewriter(source.name, places, _busy_functions(tree))
    return ast.unparse(ast.fix_missing_locations(rewriter.visit(tree)))


def _busy_functions(tree: ast.AST) -> set[str]:
    """A `get_next` may do more than get, and must then not be called once more for a report."""
    return {"get_nowait", "getpass", "getrandbits"} | {
        node.name
        for node in ast.walk(tree)
        if isinstance(node, _AnyFunction)
        and any(
            isinstance(x, ast.AugAssign | ast.Global) or _callee(x) in _BUSY for x in ast.walk(node)
        )
    }


class _Rewriter(ast.NodeTransformer):
    def __init__(self, file: str, places: Places, busy: set[str]) -> None:
        self._file, self._places, self._busy = file, places, busy
        self._function: Function | None = None
        self._loops: tuple[Loop, ...] = ()
        self._counters: tuple[str, ...] = ()  # those of comprehensions
        self._is_silent = False  # in a generator or a class body, which have no call of their own

    def _place(self, node: ast.stmt | ast.expr) -> int:
        return self._places.add(Place(Line(self._file, node.lineno), self._function, self._loops))

    def _block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        block: list[ast.stmt] = []
        for statement in statements:
            is_quiet = self._loops and self._loops[-1].is_quiet
            if not (self._is_silent or is_quiet or _only_declares(statement)):
                block.append(ast.Expr(_probe("line", self._place(statement))))
            block.append(self.visit(statement))
        return block

    def generic_visit(self, node: ast.AST) -> ast.AST:
        for name, value in ast.iter_fields(node):
            if name in ("annotation", "returns", "pattern"):
                continue
            if isinstance(value, list) and value and isinstance(value[0], ast.stmt):
                setattr(node, name, self._block(value))
            elif isinstance(value, list):
                setattr(node, name, [self.visit(x) if isinstance(x, ast.AST) else x for x in value])
            elif isinstance(value, ast.AST):
                setattr(node, name, self.visit(value))
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        node.body = [self.visit(x) if isinstance(x, _AnyFunction) else x for x in node.body]
        return node

    def visit_FunctionDef(self, node: _AnyFunction) -> ast.AST:
        if node.name in self._places.unwatched:
            return node
        around = self._function, self._loops, self._is_silent
        every = [*node.args.posonlyargs, *node.args.args, *node.args.kwonlyargs]
        names = [one.arg for one in every if one.arg not in ("self", "cls")]
        self._function, self._loops = Function(node.name, names), ()
        # Its frame comes and goes, or it is a comparison that a container calls all the time.
        inside = list(ast.walk(node))
        may_search = any(isinstance(x, ast.While) or _callee(x) == node.name for x in inside)
        is_generator = any(isinstance(x, ast.Yield | ast.YieldFrom) for x in inside)
        self._is_silent = (
            isinstance(node, ast.AsyncFunctionDef)
            or (is_generator and not (may_search and self._places.is_close))
            or node.name in ("__eq__", "__hash__", "__lt__", "__getattr__", "__setattr__")
        )
        enter = _probe("enter", self._place(node), *(ast.Name(name, ast.Load()) for name in names))
        node.body = self._block(node.body)
        if not self._is_silent:
            on_error = ast.ExceptHandler(None, None, [ast.Expr(_probe("thrown")), ast.Raise()])
            leave = ast.Expr(_probe("leave"))
            if self._places.is_close and every:
                given = (ast.Name(one.arg, ast.Load()) for one in every)
                node.body.insert(0, ast.Expr(_probe("passed", self._place(node), *given)))
            node.body = [ast.Expr(enter), ast.Try(node.body, [on_error], [], [leave])]
        self._function, self._loops, self._is_silent = around
        return node

    def visit_AsyncFunctionDef(self, node: ast.AsyncFunctionDef) -> ast.AST:
        return self.visit_FunctionDef(node)

    def visit_Return(self, node: ast.Return) -> ast.AST:
        self.generic_visit(node)
        if node.value and not self._is_silent:
            node.value = _probe("result", node.value)
        return node

    def visit_While(self, node: ast.While) -> ast.AST:
        node.test = self.visit(node.test)
        return self._loop(node, Loop("while"))

    def visit_For(self, node: ast.For) -> ast.AST:
        loop = Loop("for", _counter(node.target, node.iter))
        counters = {one.counter for one in self._loops} | {loop.counter}
        counters |= {_counter(x.target, x.iter) for x in ast.walk(node) if isinstance(x, ast.For)}
        inside = [x for statement in node.body for x in ast.walk(statement)]
        uses: list[Sequence[ast.expr]] = [cell[1:] for x in inside if (cell := _cell(x))]
        uses += [x.args for x in inside if isinstance(x, ast.Call)]
        uses += [x.elts for x in inside if isinstance(x, ast.Tuple)]
        if self._places.is_close:  # as in `row * width + column`
            uses += [_terms(x) for x in inside if isinstance(x, ast.BinOp)]
        counted = [_names(use) & counters for use in uses]
        if any(len(names) >= 2 and loop.counter in names for names in counted):
            loop.kind = "sweep"
        is_idle = loop.counter and not any(_cell(x) or isinstance(x, ast.If) for x in inside)
        is_sweep = loop.kind == "sweep" or _goes_over_rows(node) or bool(is_idle)
        loop.is_quiet = is_sweep and not any(map(_may_search, inside))
        node.iter = self.visit(node.iter)
        if isinstance(node.iter, ast.Call) and _callee(node.iter) == "enumerate":
            node.iter.args[:1] = map(self._noted, node.iter.args[:1])
        return self._loop(node, loop)

    def _noted(self, node: ast.expr) -> ast.expr:
        """What may be the maze, although no index is ever put to it."""
        is_kept = isinstance(node, ast.Name | ast.Attribute)
        return _probe("made", node) if is_kept and self._places.is_close else node

    def _loop(self, node: ast.While | ast.For, loop: Loop) -> ast.AST:
        assigned = (x.value for x in ast.walk(node) if isinstance(x, ast.Assign))
        loop.reads_input = any(_callee(x) == "input" for one in assigned for x in ast.walk(one))
        loop.is_quiet |= bool(self._loops) and self._loops[-1].is_quiet
        self._loops += (loop,)
        is_told = not (loop.is_quiet or self._is_silent)
        going_round = [ast.Expr(_probe("round", self._place(node)))] if is_told else []
        node.body = [*going_round, *self._block(node.body)]
        self._loops = self._loops[:-1]
        node.orelse = self._block(node.orelse)
        return node

    def _comprehension(self, node: Any) -> ast.AST:
        around = self._counters
        self._counters += tuple(filter(None, (_counter(x.target, x.iter) for x in node.generators)))
        self.generic_visit(node)
        self._counters = around
        return node  # type: ignore[no-any-return]

    visit_ListComp = visit_SetComp = visit_DictComp = visit_GeneratorExp = _comprehension

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        is_table = isinstance(node.value, ast.List) and len(node.value.elts) >= 3
        self.generic_visit(node)
        if is_table:
            node.value = _probe("made", node.value)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        if self._places.is_close and isinstance(node.ctx, ast.Store):
            node.value = _probe("changed", self._place(node), ast.Constant(node.attr), node.value)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        cell = _cell(node)
        if not cell or isinstance(node.ctx, ast.Del):
            is_item = not (isinstance(node.slice, ast.Slice | ast.Tuple) or _is_number(node.slice))
            self.generic_visit(node)
            if self._places.is_close and is_item and not isinstance(node.ctx, ast.Del):
                return self._item(node)
            if isinstance(node.ctx, ast.Store) and isinstance(node.slice, ast.Name):
                node.slice = _probe("keep", self._place(node), node.slice)
            return node
        counters = {*self._counters, *(loop.counter for loop in self._loops)}
        is_sweep = _names(cell[1:]) & counters or any(map(_is_number, cell[1:]))
        use = (SWEEP if is_sweep else 0) | (STORE if isinstance(node.ctx, ast.Store) else 0)
        is_matrix = isinstance(node.slice, ast.Tuple)
        found = _probe("at", self._place(node), use, *map(self.visit, cell), is_matrix)
        return ast.Attribute(found, "value", node.ctx)

    def _item(self, node: ast.Subscript) -> ast.AST:
        is_sweep = self._counters or any(x.is_quiet or x.kind == "sweep" for x in self._loops[-1:])
        use = (SWEEP if is_sweep else 0) | (STORE if isinstance(node.ctx, ast.Store) else 0)
        found = _probe("item", self._place(node), use, node.value, node.slice)
        return ast.Attribute(found, "value", node.ctx)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        name = _callee(node)
        if self._function and name:
            self._function.callees.add(name)
        self.generic_visit(node)
        is_quiet = self._loops and self._loops[-1].is_quiet
        has_one = len(node.args) == 1 and not isinstance(node.args[0], ast.Starred)
        if name in _KEEPERS and has_one and not is_quiet:
            node.args = [_probe("keep", self._place(node), node.args[0])]
        elif self._places.is_close and name in _QUEUERS and node.args and not is_quiet:
            if not isinstance(node.args[-1], ast.Starred):
                node.args[-1] = _probe("keep", self._place(node), node.args[-1])
        elif name == "get" and isinstance(node.func, ast.Attribute):
            node.func.value = self._noted(node.func.value)
        return node

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.AST:
        for left, right in pairwise(node.values):
            one, other = _equality(left), _equality(right)
            signs = {type(test.ops[0]) for test in (left, right) if isinstance(test, ast.Compare)}
            is_one_tile = signs == {ast.NotEq} or (signs, type(node.op)) == ({ast.Eq}, ast.And)
            if one and other and is_one_tile:
                sides = [ast.Tuple([one[side], other[side]], ast.Load()) for side in (0, 1)]
                return self._compared(node, [*sides])
        return self.generic_visit(node)

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        if isinstance(node.ops[-1], ast.In | ast.NotIn):
            self.generic_visit(node)
            node.comparators[-1] = self._noted(node.comparators[-1])
            return node
        sides = _equality(node)
        if not sides or any(isinstance(side, ast.Constant) for side in sides):
            return self.generic_visit(node)
        return self._compared(node, list(sides))

    def _compared(self, node: ast.expr, sides: list[ast.expr]) -> ast.AST:
        is_busy = any(_callee(x) in self._busy for side in sides for x in ast.walk(side))
        if is_busy or (self._loops and self._loops[-1].kind == "sweep"):
            return self.generic_visit(node)
        later = ast.parse("lambda: 0", mode="eval").body
        assert isinstance(later, ast.Lambda)
        later.body = ast.Tuple(copy.deepcopy(sides), ast.Load())
        report = _probe("pair", self._place(node), later)
        self.generic_visit(node)
        return ast.BoolOp(ast.And(), [report, node])

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        return node  # which, before Python 3.12, cannot hold all that we would put in it


def _probe(method: str, *arguments: ast.expr | int) -> ast.expr:
    values = [one if isinstance(one, ast.expr) else ast.Constant(one) for one in arguments]
    return ast.Call(ast.Attribute(ast.Name(NAME, ast.Load()), method, ast.Load()), values, [])


def _only_declares(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Expr):
        return isinstance(statement.value, ast.Constant)
    declarations = ast.ClassDef | ast.Global | ast.Nonlocal | ast.Try | _AnyFunction
    is_future = isinstance(statement, ast.ImportFrom) and statement.module == "__future__"
    return is_future or isinstance(statement, declarations)


def _cell(node: ast.AST) -> tuple[ast.expr, ast.expr, ast.expr] | None:
    """The three parts of `grid[row][column]` or `grid[row, column]`."""
    if not isinstance(node, ast.Subscript):
        return None
    if isinstance(node.slice, ast.Tuple) and len(node.slice.elts) == 2:
        cell = node.value, node.slice.elts[0], node.slice.elts[1]
    elif isinstance(node.value, ast.Subscript):
        cell = node.value.value, node.value.slice, node.slice
    else:
        return None
    return None if any(isinstance(x, ast.Slice | ast.Starred | ast.Tuple) for x in cell) else cell


def _names(nodes: Iterable[ast.expr]) -> set[str]:
    return {node.id for node in nodes if isinstance(node, ast.Name)}


def _terms(node: ast.expr) -> list[ast.expr]:
    return [*_terms(node.left), *_terms(node.right)] if isinstance(node, ast.BinOp) else [node]


def _is_number(node: ast.expr) -> bool:
    return isinstance(node.operand if isinstance(node, ast.UnaryOp) else node, ast.Constant)


def _callee(node: ast.AST) -> str | None:
    if not isinstance(node, ast.Call):
        return None
    return getattr(node.func, "id", None) or getattr(node.func, "attr", None)


def _counter(target: ast.expr, items: ast.expr) -> str | None:
    if _callee(items) == "enumerate" and isinstance(target, ast.Tuple):
        return getattr(target.elts[0], "id", None)
    if not isinstance(items, ast.Call) or _callee(items) != "range":
        return None
    is_from_an_end = len(items.args) == 1 or any(map(_is_number, items.args[:2]))
    return getattr(target, "id", None) if is_from_an_end else None


def _goes_over_rows(node: ast.For) -> bool:
    """As in `for row in maze: for cell in row:`."""
    inner = (x.iter for x in node.body if isinstance(x, ast.For))
    return bool(_names([node.target]) & _names(inner))


def _may_search(node: ast.AST) -> bool:
    """A loop of unknown length, or a call that may be to a function of the program's own."""
    return isinstance(node, ast.While) or _callee(node) not in (None, *_HARMLESS)


def _equality(node: ast.expr) -> tuple[ast.expr, ast.expr] | None:
    """The sides of `a == b` or `a != b`, if working them out once more can change nothing."""
    if not isinstance(node, ast.Compare) or len(node.ops) > 1:
        return None
    is_equality = isinstance(node.ops[0], ast.Eq | ast.NotEq | ast.Is | ast.IsNot)
    if not is_equality or any(_effects(node)):
        return None
    return node.left, node.comparators[0]


def _effects(node: ast.expr) -> Iterator[bool]:
    for part in ast.walk(node):
        name = _callee(part)
        is_getter = name and name.startswith("get") and name not in ("get", "getch")
        yield isinstance(part, ast.Call) and not (is_getter or name in ("len", "tuple", "list"))
        yield isinstance(part, ast.NamedExpr | ast.Yield | ast.YieldFrom | ast.Await)
        yield isinstance(part, ast.Constant) and not isinstance(part.value, int)
        yield bool(_cell(part)) and not _is_number(getattr(part, "slice", node))
