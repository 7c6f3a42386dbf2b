"""What rewriting Java, C and C++ have in common: statements, loops, cells and comparisons."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from tree_sitter import Language, Node, Parser

from game.students.programs.source import Source
from game.students.tracing.recording import Line
from game.students.tracing.rewriting.nodes import (
    arguments_of,
    bare,
    callee,
    child,
    has_effects,
    is_pure,
    is_stored,
    text_of,
    walk,
)
from game.students.tracing.rewriting.places import STORE, SWEEP, Function, Loop, Place, Places

_FOR_LOOPS = ("for_statement", "enhanced_for_statement", "for_range_loop")
_LOOPS = (*_FOR_LOOPS, "while_statement", "do_statement")
_DECISIONS = ("if_statement", "switch_statement", "while_statement", "do_statement")
_BLOCKS = ("block", "compound_statement", "constructor_body")
_SEQUENCES: tuple[str, ...] = (*_BLOCKS, "switch_block_statement_group", "case_statement")
_SEQUENCES += ("preproc_if", "preproc_ifdef", "preproc_else", "preproc_elif")
_STATEMENTS: tuple[str, ...] = (*_LOOPS, "declaration", "local_variable_declaration")
_STATEMENTS += ("labeled_statement", "switch_expression")
_STATEMENTS += tuple(
    f"{kind}_statement"
    for kind in ("expression", "if", "switch", "return", "break", "continue", "throw", "goto")
)
_READS = re.compile(
    r"\b(?:f?scanf(?:_s)?|fgets|gets|getline|cin *>>)"
    r"|[=(].*\.(?:next(?:Int|Line)?|readLine)\(\)"
)
_REFILLS = re.compile(
    r"\b(?:mem(?:set|cpy|move)|strn?cpy|fread|fill|arraycopy|assign|toCharArray)\b"
    r"|\bvector *< *(?:std::)?(?:vector|string)\b"
)


class Cell(NamedTuple):
    grid: Node
    row: Node
    column: Node


class Rewriter(ABC):
    """With `is_plain`, it leaves out what is most likely to upset a compiler."""

    def __init__(
        self, grammar: object, sources: Sequence[Source], places: Places, is_plain: bool
    ) -> None:
        parser = Parser(Language(grammar))
        self.roots = {
            source.name: parser.parse(source.text.encode()).root_node for source in sources
        }
        self.nodes = [node for root in self.roots.values() for node in walk(root)]
        self.own_names = {name for node in self.nodes if (name := self.function_name(node))}
        self._busy_names = {
            name for node in self.nodes if (name := self.function_name(node)) and has_effects(node)
        }  # a getNext() may do more than get
        self.places, self.is_plain = places, is_plain
        self.function: Function | None = None
        self.loops: tuple[Loop, ...] = ()
        self._file, self._data = "", b""

    @abstractmethod
    def function_name(self, node: Node) -> str | None:
        """Its name, if `node` defines a function."""

    @abstractmethod
    def cell(self, node: Node) -> Cell | None:
        """The parts of `grid[row][column]`, however it is spelled."""

    @abstractmethod
    def special(self, node: Node) -> str | None:
        """The new text, if this language has something to do at `node`."""

    @abstractmethod
    def report(self, what: str, place: int | None = None) -> str:
        """A statement that calls the probe."""

    @abstractmethod
    def compared(self, place: int, sides: Sequence[str], test: str) -> str:
        """`test`, after a report of the two or four things that it compares."""

    def quietly(self, statement: Node) -> str:
        """What goes before a statement of a plain loop, which reports no lines."""
        return ""

    def rewrite(self, source: Source) -> str:
        self._file, self._data = source.name, source.text.encode()
        root = self.roots[source.name]
        head, tail = self._data[: root.start_byte], self._data[root.end_byte :]
        return head.decode() + self.text(root) + tail.decode()

    def place(self, node: Node, at_end: bool = False) -> int:
        row = (node.end_point if at_end else node.start_point)[0]
        return self.places.add(Place(Line(self._file, row + 1), self.function, self.loops))

    def text(self, node: Node) -> str:
        if node.child_count == 0:
            return text_of(node)
        if self.function and (name := callee(node)):
            self.function.callees.add(name)
        before = self._before(node)
        if node.type in _LOOPS and self.function and not node.has_error:
            text = self._loop(node)
        else:
            text = self.special(node) or self._comparison(node) or self.inside(node)
        if not before:
            return text
        assert node.parent
        return before + text if node.parent.type in _SEQUENCES else f"{{{before}{text}}}"

    def inside(self, node: Node, instead: Mapping[Node, str] | None = None) -> str:
        """The text of `node` with each child rewritten, or else replaced."""
        pieces: list[str] = []
        end = node.start_byte
        for part in node.children:
            new = instead[part] if instead and part in instead else self.text(part)
            gap = self._data[end : part.start_byte].decode()
            is_glued = pieces and not gap and pieces[-1][-1:].isalpha() and new[:1].isalpha()
            pieces += [" " if is_glued and not text_of(part)[:1].isalpha() else gap, new]  # return(
            end = part.end_byte
        return "".join(pieces) + self._data[end : node.end_byte].decode()

    @property
    def is_quiet(self) -> bool:
        return bool(self.loops) and self.loops[-1].is_quiet

    def use_of(self, node: Node, cell: Cell) -> int:
        counters = {loop.counter for loop in self.loops}
        indices = [text_of(cell.row), text_of(cell.column)]
        is_sweep = any(index in counters or index.isdigit() for index in indices)
        return (SWEEP if is_sweep else 0) | _storing(node)

    def use_of_item(self, node: Node) -> int:
        """Of `items[index]`. A counter may be a vertex, so only the kind of loop tells."""
        is_sweep = any(loop.is_quiet or loop.kind == "sweep" for loop in self.loops[-1:])
        return (SWEEP if is_sweep else 0) | _storing(node)

    def _before(self, node: Node) -> str:
        parent = node.parent
        if not (self.function and parent and node.type in _STATEMENTS):
            return ""
        branches = [parent.child_by_field_name(x) for x in ("body", "consequence", "alternative")]
        is_branch = parent.type in (*_LOOPS, "if_statement") and node in branches
        if not (is_branch or parent.type in (*_SEQUENCES, "else_clause")):
            return ""
        if _is_garbled(node):
            return ""
        if self.is_quiet:
            return self.quietly(node)
        is_whole = node.type not in (*_LOOPS, "if_statement", "switch_statement")
        text = text_of(node) if is_whole or self._is_sweep(node) else text_of(node).split("\n")[0]
        refill = self.report("refill") if _READS.search(text) or _REFILLS.search(text) else ""
        return self.report("line", self.place(node)) + refill

    def _loop(self, node: Node) -> str:
        body = child(node, "body")
        is_counted = node.type in _FOR_LOOPS and not re.match(r"for *\( *;", text_of(node))
        loop = Loop("for" if is_counted else "while", _counter(node))
        loop.reads_input = bool(_READS.search(text_of(node)))
        if self._is_sweep(node):
            loop.kind = "sweep"
            loop.is_quiet = not any(
                part.type in ("while_statement", "do_statement") or callee(part) in self.own_names
                for part in walk(body)
            )
        is_idle = loop.counter and not any(
            self.cell(part) or callee(part) in self.own_names or part.type in _DECISIONS
            for part in walk(body)
        )  # as one that only passes the time, which must not use up the trace
        loop.is_quiet |= self.is_quiet or bool(is_idle)
        self.loops += (loop,)
        going_round = "" if loop.is_quiet else self.report("round", self.place(node))
        new_body = f"{{{going_round}{self.text(body)}}}"
        self.loops = self.loops[:-1]
        return self.inside(node, {body: new_body})

    def _is_sweep(self, node: Node) -> bool:
        """Whether it counts rows or columns, and another loop counts the other."""
        if not (counter := _counter(node)):
            return False
        inside = list(walk(node))
        counters = {loop.counter for loop in self.loops} | set(map(_counter, inside))
        uses = [cell[1:] if (cell := self.cell(x)) else arguments_of(x) for x in inside]
        if self.places.is_close:  # as in `row * width + column`
            uses += [_terms(x) for x in inside if _operator(x) == "+"]
        counted = (counters.intersection(map(text_of, use)) for use in uses)
        return any(len(names) >= 2 and counter in names for names in counted)

    def _comparison(self, node: Node) -> str | None:
        """Programs test for the goal with `row == a && column == b`, or with `here == goal`."""
        is_in_sweep = self.loops and self.loops[-1].kind == "sweep"
        if self.is_plain or not self.function or is_in_sweep:
            return None
        sides = self._equality(node)
        if _operator(node) in ("&&", "&", "||", "and", "or"):
            left, right = bare(child(node, "left")), bare(child(node, "right"))
            if _operator(left) == _operator(node):  # only the last two are reported
                return self._comparison_after(node, left, right)
            sides = self._pair(left, right)
        elif sides:
            unlikely = "literal|unary" if self.places.is_close else "literal|unary|binary"
            sides = [] if any(re.search(unlikely, side.type) for side in sides) else sides
        if not sides:
            return None
        return self.compared(self.place(node), list(map(text_of, sides)), self.inside(node))

    def _comparison_after(self, node: Node, left: Node, right: Node) -> str | None:
        """In `a && b && c`, the report of `b` and `c` must wait for `a`, which may guard them."""
        middle = child(left, "right")
        if left != child(node, "left") or not (sides := self._pair(bare(middle), right)):
            return None
        reported = self.compared(self.place(node), list(map(text_of, sides)), self.text(middle))
        return self.inside(node, {left: self.inside(left, {middle: reported})})

    def _pair(self, left: Node, right: Node) -> list[Node]:
        one, other = self._equality(left), self._equality(right)
        # The first test may be what makes it safe to follow a reference in the second.
        followed = [set(re.findall(r"(\w+) *(?:->|\.|\[)", text_of(x))) for x in (left, right)]
        is_safe = followed[1] <= followed[0] or all(
            re.search(rf"\b{name} *(?:\[0\])?\.(?:length|size)", text_of(right))
            for name in followed[1] - followed[0]
        )
        joint = next(filter(None, map(_operator, _ancestors(right))))
        signs = {_operator(left), _operator(right)}
        is_one_tile = signs == {"!="} or (signs == {"=="} and joint in ("&&", "&", "and"))
        return [*one, *other] if one and other and is_safe and is_one_tile else []

    def _equality(self, node: Node) -> list[Node]:
        if _operator(node) in ("==", "!="):
            sides = [child(node, "left"), child(node, "right")]
        elif callee(node) == "equals" and node.child_by_field_name("object"):
            sides = [child(node, "object"), *arguments_of(node)][-2:]
        else:
            return []
        for part in (part for side in sides for part in walk(side)):
            cell = self.cell(part)
            if (cell and not text_of(cell.column).isdigit()) or callee(part) in self._busy_names:
                return []
            if re.search("char|string|null|true|false|super", part.type) or part.text == b"EOF":
                return []
        return sides if len(sides) == 2 and all(map(is_pure, sides)) else []


def _storing(node: Node) -> int:
    return STORE if is_stored(node) else 0


def _terms(node: Node) -> list[Node]:
    if _operator(node := bare(node)) not in ("+", "-", "*"):
        return [node]
    return [*_terms(child(node, "left")), *_terms(child(node, "right"))]


def _operator(node: Node) -> str:
    is_binary = node.type == "binary_expression"
    return text_of(node.child_by_field_name("operator")) if is_binary else ""


def _ancestors(node: Node) -> Iterator[Node]:
    while node.parent:
        yield (node := node.parent)


def _counter(node: Node) -> str | None:
    """The variable of a `for` that counts up from a number, or down to one."""
    if node.type != "for_statement":
        return None
    head = text_of(node)[: child(node, "body").start_byte - node.start_byte]
    found = re.match(r"for\s*\([\w\s:]*?(\w+)\s*=\s*[012]\s*[;,]", head) or re.match(
        r"for\s*\([\w\s:]*?(\w+)\s*=[^;]*;\s*\1\s*>=?\s*-?[01]\s*;", head
    )
    return found[1] if found and re.search(rf"\b{found[1]}\b[^;]*$", head) else None


def _is_garbled(node: Node) -> bool:
    """A macro that stands for a loop's head looks like a statement that lacks its semicolon."""
    previous = node.prev_named_sibling
    return any(
        one.type == "ERROR" or (one.type not in (*_LOOPS, "if_statement") and one.has_error)
        for one in (node, previous)
        if one
    )
