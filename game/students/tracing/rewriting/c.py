"""Rewriting C and C++ to call `assets/tracing/labirinto_probe.c`."""

import re
from collections.abc import Iterator, Sequence

import tree_sitter_c
import tree_sitter_cpp
from tree_sitter import Node

from game.students.programs.source import Source
from game.students.tracing.rewriting.declarations import (
    WHOLE,
    declared_name,
    shape_of,
    signature_of,
    structures_in,
)
from game.students.tracing.rewriting.members import Members
from game.students.tracing.rewriting.nodes import (
    arguments_of,
    callee,
    child,
    has_effects,
    is_pure,
    parts_of,
    text_of,
    walk,
)
from game.students.tracing.rewriting.places import ADDRESS, MADE, STORE, THROWS, Function, Places
from game.students.tracing.rewriting.spelling import spelled_out, with_return_types
from game.students.tracing.rewriting.tree import Cell, Rewriter

_UNTOUCHED: tuple[str, ...] = (
    "sizeof_expression",
    "decltype",
    "static_assert_declaration",
    "template_argument_list",
)
_UNTOUCHED += ("preproc_def", "preproc_function_def", "enumerator_list", "ERROR")
_FOUR_SIDES = r"\b(?:bool|int|char)\s+(\w+)\s*\[\s*4\s*\]"
_QUEUERS = ("push", "push_back", "push_front", "emplace_back")
_ALLOCATORS = ("malloc", "calloc", "realloc", "free")


class CRewriter(Rewriter):
    def __init__(
        self, sources: Sequence[Source], places: Places, is_plain: bool, is_cpp: bool
    ) -> None:
        grammar = (tree_sitter_cpp if is_cpp else tree_sitter_c).language()
        sources = [with_return_types(source, is_cpp) for source in sources]
        sources = spelled_out(sources, grammar) if places.is_close else sources
        self._spelled = {source.name: source for source in sources}
        super().__init__(grammar, sources, places, is_plain)
        self._is_cpp, self._result_type = is_cpp, ""
        self._local_arrays: set[str] = set()
        self.members, self._has_this = Members(self.nodes, is_cpp), False
        self.field_names = self.members.names
        self._fours = {x for source in sources for x in re.findall(_FOUR_SIDES, source.code)}
        sees_all = places.is_close and is_cpp  # which is built with no access control
        self._fields = dict(one for node in self.nodes for one in structures_in(node, sees_all))

    def rewrite(self, source: Source) -> str:
        return super().rewrite(self._spelled[source.name])

    def function_name(self, node: Node) -> str | None:
        signature = signature_of(node)
        return text_of(child(signature, "declarator")).rpartition("::")[2] if signature else None

    def report(self, what: str, place: int | None = None) -> str:
        return f"lbwatch_{what}({'' if place is None else place});"

    def quietly(self, statement: Node) -> str:
        may_crash = statement.type == "expression_statement" and "[" in text_of(statement)
        return self.report("within", self.place(statement)) if may_crash else ""

    def compared(self, place: int, sides: Sequence[str], test: str) -> str:
        if len(sides) == 4:
            wholes = ", ".join(f"LBWATCH_WHOLE(({side}))" for side in sides)
            return f"(lbwatch_mute(), lbwatch_pair({place}, {wholes}), {test})"
        if self._is_cpp:
            same = "same_any" if self.places.is_close else "same"
            return f"(lbwatch_mute(), lbwatch::{same}({place}, {', '.join(sides)}), {test})"
        if self.places.is_close:
            wholes = ", ".join(f"(long)({side})" for side in sides)
            wholes += ", LBWATCH_NONE" * 2
            objects = ", ".join(f"LBWATCH_POINTER(({side}))" for side in sides)
            told = f"lbwatch_pair({place}, {wholes}), lbwatch_use({place}, 0, {objects})"
            return f"(lbwatch_mute(), {told}, {test})"
        return test

    def cell(self, node: Node) -> Cell | None:
        outer = _index(node)
        inner = outer and _index(outer[0])
        if not (outer and inner) or not is_pure(inner[0]) or any(map(callee, walk(inner[0]))):
            return None
        parts = Cell(inner[0], inner[1], outer[1])
        return None if any(part.type == "initializer_list" for part in parts) else parts

    def special(self, node: Node) -> str | None:
        if node.type in _UNTOUCHED:
            return text_of(node)
        if node.type == "function_definition":
            return self._function(node)
        if node.type == "declaration":
            return self.inside(node) + "".join(self._noted_arrays(node))
        if not self.function:
            return None
        if node.type == "lambda_expression":
            around = self._result_type, self._has_this
            self._result_type, self._has_this = "", False
            text = self.inside(node)
            self._result_type, self._has_this = around
            return text
        if node.type == "return_statement" and self._result_type and parts_of(node):
            value = parts_of(node)[0]
            if value.type != "initializer_list":
                result = f" lbwatch_result(({self._result_type})({self.text(value)}))"
                return self.inside(node, {value: result})
        if cell := self.cell(node):
            return self._cell(node, cell)
        if self.places.is_close and _index(node) and (item := self._item(node)):
            return item
        if node.type == "expression_statement" and parts_of(node) and not node.has_error:
            new = self._reading(parts_of(node)[0]) or self._kept(parts_of(node)[0])
            told = self._changed(node)
            return f"{{{new or self.inside(node)}{told}}}" if told else new
        return self._library_call(node) if node.type == "call_expression" else None

    def _changed(self, statement: Node) -> str:
        is_seen = self.places.is_close and not self.is_plain
        found = is_seen and self.members.after(parts_of(statement)[0], self._has_this)
        if not found or self.is_quiet:
            return found[0] if found else ""
        report, owner, field = found
        use = f'lbwatch_use({self.place(statement)}, "{field}", LBWATCH_OBJECT({owner}), 0);'
        return use if self._is_cpp else report + use

    def _passed(self, place: int, parameters: list[tuple[str, Node]]) -> str:
        """The first two objects that a function is given."""
        objects = ["this"] * self._has_this
        for name, node in parameters:
            kind = re.sub(r"^struct ", "", text_of(node.child_by_field_name("type")))
            declarator = child(node, "declarator")
            if kind in self._fields and declarator.type == "reference_declarator":
                objects.append(f"&{name}")
            elif (kind in self._fields and shape_of(declarator) == "*") or "shared_ptr" in kind:
                objects.append(name)
        if not objects or not self.places.is_close or self.is_plain:
            return ""
        told = [*(f"LBWATCH_OBJECT({one})" for one in objects[-2:]), "0"][:2]
        return f'lbwatch_use({place}, "()", {", ".join(told)});'

    def _function(self, node: Node) -> str:
        signature, body = signature_of(node), node.child_by_field_name("body")
        if not signature or not body or body.type != "compound_statement" or self.function:
            return self.inside(node)
        name = self.function_name(node) or ""
        head = text_of(node)[: body.start_byte - node.start_byte]
        is_comparison = re.match(r"operator *[<>(]", name) and not re.search(
            r"& *(\w+::)?oper", head
        )
        if "constexpr" in head or is_comparison or name in self.places.unwatched or _is_lucky(node):
            return text_of(node)
        listed = parts_of(child(signature, "parameters"))
        shown = [(text_of(found), one) for one in listed if (found := declared_name(one))]
        self.function = Function(name, [parameter for parameter, _node in shown])
        kind = text_of(node.child_by_field_name("type"))
        is_number = child(node, "declarator") == signature and kind in ("int", "bool")
        self._result_type = kind if is_number and name != "main" else ""
        self._local_arrays = {
            text_of(declared_name(one))
            for declaration in walk(body)
            if declaration.type == "declaration"
            for one in declaration.children_by_field_name("declarator")
            if shape_of(one) == "[][]"
        }
        formats, values = "", ""
        for parameter, declaration in shown:
            one_format, its_values = self._argument(parameter, declaration)
            formats, values = f"{formats}\\t{one_format}", values + its_values
        returns = f"'{kind[0]}'" if self._result_type else "0"
        opening = f'{{ LBWATCH_FRAME({returns}, {self.place(signature)}, "{formats}"{values})'
        self._has_this = self.members.has_this(node, text_of(child(signature, "declarator")))
        opening += self._passed(self.place(signature), shown)
        new_body = self.inside(body, {body.children[0]: opening})
        self.function = None
        return self.inside(node, {body: new_body})

    def _argument(self, name: str, declaration: Node) -> tuple[str, str]:
        """A format for printf, and what to give it."""
        kind = re.sub(r"^struct |std::", "", text_of(declaration.child_by_field_name("type")))
        shape = shape_of(child(declaration, "declarator"))
        if not shape and WHOLE.fullmatch(kind):
            return "%ld", f", (long){name}"
        if not shape and kind == "bool":
            return "%s", f', {name} ? "true" : "false"'
        if not shape and kind == "char":
            return "'%c'", f", {name} < 32 ? '?' : {name}"
        is_pair = re.fullmatch(r"pair *< *int *, *int *>", kind)
        fields = ["first", "second"] if is_pair else self._fields.get(kind, [])[:4]
        if shape == "*" and fields and self.places.is_close:
            parts = ", ".join("%ld" if is_pair else f"{field}=%ld" for field in fields)
            return f"{{{parts}}}", "".join(f", {name} ? (long){name}->{x} : -1L" for x in fields)
        if shape or not fields or self.is_plain:
            return re.sub(r"[^\w<>*\[\], ]", "", kind + shape), ""
        parts = ", ".join("%ld" if is_pair else f"{field}=%ld" for field in fields)
        return f"{{{parts}}}", "".join(f", (long){name}.{field}" for field in fields)

    def _noted_arrays(self, node: Node) -> Iterator[str]:
        """A function that is given an array is not told its size, so the probe must know it."""
        parent = node.parent
        is_global = parent and not self.function and parent.type != "field_declaration_list"
        is_local = parent and parent.type == "compound_statement" and self.function
        is_template = parent and parent.type == "template_declaration"
        if not (is_global or is_local) or is_template or node.has_error:
            return
        if "extern" in text_of(node).partition("=")[0]:
            return
        kind = text_of(node.child_by_field_name("type"))
        for declarator in node.children_by_field_name("declarator"):
            name, shape = text_of(declared_name(declarator)), shape_of(declarator)
            value = declarator.child_by_field_name("value")
            is_literal = value and value.type == "initializer_list" and len(parts_of(value)) >= 3
            is_rows = shape in ("[][]", "*[]") or (shape == "[]" and kind.endswith("string"))
            notes = f"lbwatch_block({name}, sizeof {name}, 1);" if is_rows else ""
            if self.places.is_close and shape == "[]" and not is_rows:
                notes = f"lbwatch_block({name}, sizeof {name}, 1);"
            is_vector = not shape and re.search(r"vector *< *(?:std::)?(?:vector|string)", kind)
            if is_literal and (shape == "[][]" or is_vector) and not self.is_plain:
                macro = "LBWATCH_AT" if is_vector else "LBWATCH_LOCAL"
                notes += f"{macro}(0, {MADE}, {name}, 0, 0, );"
            elif is_rows and is_local:
                notes += self.report("refill")
            if name and notes and is_local:
                yield notes
            elif name and notes and (not is_vector):
                unique = f"lbwatch_note_{self.place(node)}"
                yield f" __attribute__((constructor)) static void {unique}(void) {{ {notes} }}"

    def _cell(self, node: Node, cell: Cell) -> str:
        whole, field = node, ""
        parent = node.parent
        assert parent and parent.parent
        is_field = parent.type == "field_expression" and text_of(parent.children[1]) == "."
        if is_field and parent.parent.type != "call_expression" and not self.is_plain:
            whole, field = parent, "." + text_of(child(parent, "field"))
        use, user = self.use_of(whole, cell), whole.parent
        assert user
        if user.type == "pointer_expression" and text_of(user).startswith("&"):
            use |= ADDRESS
        elif user.type == "binary_expression" and text_of(user.children[1]) == ">>":
            use |= STORE if user.children[2] == whole else 0
        macro = "LBWATCH_LOCAL" if text_of(cell.grid) in self._local_arrays else "LBWATCH_AT"
        if callee(node) == "at" and (owner := _index(node)) and callee(owner[0]) == "at":
            macro, use = "LBWATCH_CHECKED", use | THROWS
        grid, row, column = map(self.text, cell)
        is_ordered = has_effects(cell.row) and has_effects(cell.column)  # as in a[rand()][rand()]
        index = "lbwatch_row" if is_ordered else row
        told = f"{macro}({self.place(node)}, {use}, ({grid}), ({index}), ({column}), {field})"
        if not is_ordered:
            return told
        return (
            f"({index} = ({row}), {told})" if self._is_cpp else f"(*({index} = ({row}), &{told}))"
        )

    def _item(self, node: Node) -> str | None:
        indexed, user = _index(node), node.parent
        assert user
        if not indexed or not is_pure(indexed[0]) or any(map(callee, walk(indexed[0]))):
            return None
        items, index = indexed
        if sides := self._sides(node, items):
            return f"{self.text(items)}[({sides}, {self.text(index)})]"
        if re.search("literal|initializer|comma", index.type):
            return None
        use = self.use_of_item(user if user.type == "field_expression" else node)
        if re.match(r"&|.*>>", text_of(user)):  # it is being filled
            use |= STORE
        told = f"LBWATCH_ITEM({self.place(node)}, {use}, ({text_of(items)}), ({self.text(index)}))"
        return f"{self.text(items)}.at({told})" if callee(node) else f"{self.text(items)}[{told}]"

    def _sides(self, node: Node, items: Node) -> str:
        """In `grid[r][c].walls[side]`, each of the four sides is read as a grid of its own."""
        is_field = items.type == "field_expression" and text_of(items.children[1]) == "."
        cell = self.cell(child(items, "argument")) if is_field else None
        if not cell or text_of(child(items, "field")) not in self._fours:
            return ""
        macro = "LBWATCH_LOCAL" if text_of(cell.grid) in self._local_arrays else "LBWATCH_AT"
        parts = ", ".join(f"({text_of(part)})" for part in cell)
        use, field = self.use_of(items, cell), text_of(child(items, "field"))
        reads = (f"{macro}({self.place(node)}, {use}, {parts}, .{field}[{n}])" for n in range(4))
        return ", ".join(reads)

    def _reading(self, node: Node) -> str | None:
        """A read that nobody tests. If it fails, what follows is not the student's fault."""
        text = text_of(node)
        if callee(node) in ("scanf", "scanf_s") and re.search("%[^c]", text):
            return f"lbwatch_dry({self.text(node)} == -1);"
        if re.match(r"(?:std::)?cin *>>", text) and node.type == "binary_expression":
            return f"lbwatch::dry({self.text(node)}, lbwatch::rank<1>());"
        return None

    def _kept(self, node: Node) -> str | None:
        keepers = ("insert", "emplace", *(_QUEUERS if self.places.is_close else ()))
        given = arguments_of(node) if callee(node) in keepers else []
        left = node.child_by_field_name("left") if node.type == "assignment_expression" else None
        if left and not self.cell(left) and (indexed := _index(left)):
            given = [indexed[1]]
        if len(given) == 1 and given[0].type in ("initializer_list", "call_expression"):
            given = arguments_of(given[0]) if callee(given[0]) else parts_of(given[0])
        is_simple = all(is_pure(one) and one.type != "initializer_list" for one in given)
        if not self._is_cpp or self.is_plain or self.is_quiet or not is_simple:
            return None
        if len(given) == 2:
            wholes = ", ".join(f"LBWATCH_WHOLE(({text_of(one)}))" for one in given)
            return f"lbwatch_keep({self.place(node)}, {wholes}), {self.text(node)};"
        is_value = self.places.is_close and not any(map(self.cell, walk(node)))
        if len(given) == 1 and (given[0].type == "identifier" or is_value):
            keep = "lbwatch::keep_any" if self.places.is_close else "lbwatch::keep"
            return f"{keep}({self.place(node)}, {text_of(given[0])}), {self.text(node)};"
        return None

    def _library_call(self, node: Node) -> str | None:
        function, listed = child(node, "function"), child(node, "arguments")
        name = text_of(function).removeprefix("std::")
        if name in _ALLOCATORS and name not in self.own_names:
            return self.inside(node, {function: f"lbwatch_{name}"})
        # Either would part what it prints from what we report.
        if name.endswith("sync_with_stdio"):
            return self.inside(node, {listed: "(true)"})
        return "stdout" if name == "freopen" and "stdout" in text_of(listed) else None


def _is_lucky(function: Node) -> bool:
    """It forgets to return what it made, and works only while nothing else runs after that."""
    kinds = {part.type for part in walk(function)}
    is_pointer = child(function, "declarator").type == "pointer_declarator"
    kind = function.child_by_field_name("type")
    gives_object = is_pointer or bool(kind and kind.type == "type_identifier")
    return gives_object and not kinds & {"return_statement", "subscript_expression"}


def _index(node: Node) -> tuple[Node, Node] | None:
    """What is indexed, and the index."""
    if node.type == "subscript_expression":
        listed = node.child_by_field_name("indices")
        found = parts_of(listed) if listed else [child(node, "index")]
        return (child(node, "argument"), found[0]) if len(found) == 1 else None
    if callee(node) == "at" and len(arguments_of(node)) == 1:
        method = child(node, "function")
        if method.type == "field_expression" and text_of(method.children[1]) == ".":
            return child(method, "argument"), arguments_of(node)[0]
    return None
