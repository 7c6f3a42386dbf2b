"""Rewriting Java to call `assets/tracing/Probe.java`."""

import re
from collections.abc import Sequence

import tree_sitter_java
from tree_sitter import Node

from game.students.programs.source import Source
from game.students.tracing.rewriting.nodes import (
    arguments_of,
    callee,
    child,
    is_stored,
    parts_of,
    text_of,
)
from game.students.tracing.rewriting.places import STORE, Function, Places
from game.students.tracing.rewriting.tree import Cell, Rewriter

PROBE = "labirinto_support.Probe"
_LIST = r"(?:\w+\.)*(?:\w*List|Vector)"
_ROWS = re.compile(rf"{_LIST} *<.*(?:<|\[|String)|(?:String\w*|{_LIST} *<.*>) *\[")
_QUEUERS = ("offer", "push", "addLast", "addFirst", "offerLast", "offerFirst")
_UNREPORTED = ("hashCode", "compareTo", "compare")  # containers call them all the time


class JavaRewriter(Rewriter):
    def __init__(self, sources: Sequence[Source], places: Places, is_plain: bool) -> None:
        super().__init__(tree_sitter_java.language(), sources, places, is_plain)
        self._result_type = ""
        # With no types to go by, `a.get(i).get(j)` is a grid only if `a` was declared as one.
        declared = [
            (text_of(child(node, "name")), _declared_type(node))
            for node in self.nodes
            if node.type in ("variable_declarator", "formal_parameter")
        ]
        self._lists_of_rows = {name for name, kind in declared if _ROWS.match(kind)}
        self._variables = {name for name, _kind in declared} | {
            text_of(child(x, "name")) for x in self.nodes if x.type == "enhanced_for_statement"
        }
        self._lists = {name for name, _kind in declared}
        self._lists -= {name for name, kind in declared if not re.match(_LIST, kind)}

    def function_name(self, node: Node) -> str | None:
        is_function = node.type in ("method_declaration", "constructor_declaration")
        has_body = is_function and node.child_by_field_name("body")
        return text_of(child(node, "name")) if has_body else None

    def report(self, what: str, place: int | None = None) -> str:
        return f"{PROBE}.{what}({'' if place is None else place});"

    def compared(self, place: int, sides: Sequence[str], test: str) -> str:
        method = "pair" if len(sides) == 4 else "same"
        return f"({PROBE}.{method}({PROBE}.mute({place}), {', '.join(sides)}) && ({test}))"

    def cell(self, node: Node) -> Cell | None:
        outer = _index(node, ("get", "charAt", "set", "setCharAt"))
        inner = outer and _index(outer[0], ("get",))
        if not (outer and inner):
            return None
        is_array = node.type == outer[0].type == "array_access"
        name = text_of(inner[0]).rpartition(".")[2]
        if is_array or name in self._lists_of_rows:
            return Cell(inner[0], inner[1], outer[1])
        return None

    def special(self, node: Node) -> str | None:
        assert node.parent or node.type == "program"
        if name := self.function_name(node):
            is_left = name in _UNREPORTED or name in self.places.unwatched
            return text_of(node) if is_left else self._function(node, name)
        if node.type in ("lambda_expression", "class_body"):
            around = self._result_type, self.function
            self._result_type = ""
            self.function = self.function if node.type == "lambda_expression" else None
            text = self.inside(node)
            self._result_type, self.function = around
            if _is_top_class(node):  # before a static field takes hold of System.in or System.out
                return f"{{static {{{self.report('refill')}}}{text[1:]}"
            return text
        if node.type == "return_statement" and self._result_type in ("boolean", "int"):
            method = "result" if self._result_type == "boolean" else "count"
            value = parts_of(node)[0]
            return self.inside(node, {value: f" {PROBE}.{method}({self.text(value)})"})
        if cell := self.cell(node):
            return self._cell(node, cell)
        if self.is_plain:
            return None
        return self._item(node) or self._kept(node) or self._made(node) or self._changed(node)

    def _changed(self, node: Node) -> str | None:
        """As in `next.visited = true`. What is no variable may be a class or a package."""
        if not (self.places.is_close and node.type == "field_access" and is_stored(node)):
            return None
        owner, name = child(node, "object"), text_of(child(node, "field"))
        is_value = owner.type in ("array_access", "method_invocation")
        if not (is_value or text_of(owner).rpartition(".")[2] in self._variables):
            return None
        told = f'{PROBE}.changed({self.place(node)}, "{name}", {self.text(owner)})'
        return self.inside(node, {owner: told})

    def _function(self, node: Node, name: str) -> str:
        around = self.function, self.loops, self._result_type
        listed = parts_of(child(node, "parameters"))
        names = [text_of(child(one, "name")) for one in listed if one.type == "formal_parameter"]
        self.function, self.loops = Function(name, names), ()
        self._result_type = text_of(node.child_by_field_name("type")) * (
            not node.child_by_field_name("dimensions")
        )
        body = child(node, "body")
        place = self.place(child(node, "name"))
        opening = f"{PROBE}.enter({place}, new Object[] {{{', '.join(names)}}}); try {{"
        if self.places.is_close:
            is_static = any(x.type == "modifiers" and "static" in text_of(x) for x in node.children)
            given = ", ".join(names if is_static else ["this", *names])
            opening += f"{PROBE}.passed({place}, new Object[] {{{given}}});"
        closing = (
            f"}} catch (Throwable labirinto_error) {{ {PROBE}.thrown(); throw labirinto_error; }}"
            f" finally {{ {PROBE}.leave(); }} }}"
        )
        chained = [x for x in body.children if x.type == "explicit_constructor_invocation"]
        first = (chained or body.children)[0]
        new_body = self.inside(body, {first: text_of(first) + opening, body.children[-1]: closing})
        self.function, self.loops, self._result_type = around
        return self.inside(node, {body: new_body})

    def _cell(self, node: Node, cell: Cell) -> str:
        use = self.use_of(node, cell) | (STORE if callee(node) in ("set", "setCharAt") else 0)
        grid = f"{PROBE}.at({self.place(node)}, {use}, {', '.join(map(self.text, cell))})"
        is_array = cell.row.parent and cell.row.parent.type == "array_access"
        row = f"{grid}[{PROBE}.row]" if is_array else f"{grid}.get({PROBE}.row)"
        if node.type == "array_access":
            return f"{row}[{PROBE}.column]"
        rest = [f"{PROBE}.column", *map(self.text, arguments_of(node)[1:])]
        return f"{row}.{callee(node)}({', '.join(rest)})"

    def _item(self, node: Node) -> str | None:
        indexed = self.places.is_close and _index(node, ("get", "set", "charAt"))
        if not indexed or text_of(indexed[1]).isdigit():
            return None
        items, index = indexed
        if callee(node) in ("get", "set") and text_of(items).rpartition(".")[2] not in self._lists:
            return None
        use = self.use_of_item(node) | (STORE if callee(node) == "set" else 0)
        told = f"{PROBE}.item({self.place(node)}, {use}, {self.text(items)}, {self.text(index)})"
        if node.type == "array_access":
            return f"{told}[{PROBE}.column]"
        rest = [f"{PROBE}.column", *map(self.text, arguments_of(node)[1:])]
        return f"{told}.{callee(node)}({', '.join(rest)})"

    def _kept(self, node: Node) -> str | None:
        given = arguments_of(node)
        is_keeper = (callee(node), len(given)) in (("add", 1), ("put", 2))
        is_keeper |= self.places.is_close and callee(node) in _QUEUERS and len(given) == 1
        if not is_keeper or self.is_quiet or re.search("literal|lambda|reference", given[0].type):
            return None
        kept = f"{PROBE}.keep({self.place(node)}, {self.text(given[0])})"
        listed = child(node, "arguments")
        return self.inside(node, {listed: self.inside(listed, {given[0]: kept})})

    def _made(self, node: Node) -> str | None:
        parent = node.parent
        if node.type != "array_initializer" or not parent or parent.type != "variable_declarator":
            return None
        kind = _declared_type(parent).replace(" ", "")
        is_table = re.fullmatch(r"\w+\[\]\[\]|String\[\]", kind)
        return f"{PROBE}.made(new {kind} {self.inside(node)})" if is_table else None


def _is_top_class(body: Node) -> bool:
    owner = body.parent
    return bool(owner and owner.parent and owner.parent.type == "program")


def _declared_type(node: Node) -> str:
    declaration = node if node.type == "formal_parameter" else node.parent
    kind = declaration and declaration.child_by_field_name("type")
    return text_of(kind) + text_of(node.child_by_field_name("dimensions"))


def _index(node: Node, methods: Sequence[str]) -> tuple[Node, Node] | None:
    """What is indexed, and the index."""
    if node.type == "array_access":
        return child(node, "array"), child(node, "index")
    owner = node.child_by_field_name("object")
    if callee(node) in methods and owner and arguments_of(node):
        return owner, arguments_of(node)[0]
    return None
