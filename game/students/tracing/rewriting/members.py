"""For a close look at C and C++: the statements that report structures. See `labirinto_heap.h`."""

from collections.abc import Sequence

from tree_sitter import Node

from game.students.tracing.rewriting.nodes import (
    bare,
    callee,
    child,
    is_pure,
    text_of,
    walk,
)

_CLASSES = ("struct_specifier", "class_specifier")
_ADDERS = ("push_back", "emplace_back", "insert", "push_front")
MOST_NAMES = 80


class Members:
    def __init__(self, nodes: Sequence[Node], is_cpp: bool) -> None:
        self._is_cpp = is_cpp
        names: dict[str, None] = {}
        self._unfit: set[str] = set()  # what is static, or has no address
        for node in (node for node in nodes if node.type == "field_declaration"):
            for declarator in node.children_by_field_name("declarator"):
                parts = list(walk(declarator))
                name = next((text_of(x) for x in parts if x.type == "field_identifier"), "")
                kinds = {x.type for x in (*node.children, *parts)}
                if kinds & {"storage_class_specifier", "bitfield_clause"}:
                    self._unfit.add(name)
                elif "function_declarator" not in kinds:
                    names[name] = None
        self.names = [name for name in names if name and name not in self._unfit][:MOST_NAMES]
        self._classes = {
            text_of(x.child_by_field_name("name")) for x in nodes if x.type in _CLASSES
        }

    def has_this(self, function: Node, full_name: str) -> bool:
        owner, _colons, name = full_name.rpartition("::")
        is_inside = bool(function.parent and function.parent.type == "field_declaration_list")
        is_static = name in self._unfit or any(
            part.type == "storage_class_specifier" and text_of(part) == "static"
            for part in function.children
        )
        is_member = is_inside or bool(owner and owner in self._classes)
        return self._is_cpp and is_member and not is_static and "operator" not in name

    def after(self, statement: Node, has_this: bool) -> tuple[str, str, str] | None:
        """If it sets a field: what reports that, a pointer to the owner, and the field's name."""
        target = _target(statement)
        is_item = bool(target and target.type == "subscript_expression")
        field = child(target, "argument") if target and is_item else target
        if field and field.type == "identifier" and has_this and text_of(field) in self.names:
            return "LBWATCH_OBJECT(this);", "this", text_of(field)
        path = ""
        while field and field.type == "field_expression":
            owner, name = child(field, "argument"), text_of(child(field, "field"))
            path, is_pointer = f"{name}.{path}".strip("."), text_of(field.children[1]) == "->"
            if is_pointer or owner.type != "field_expression":
                if name not in self.names or self._unfit & {*path.split(".")}:
                    return None
                if not is_pure(owner) or any(map(callee, walk(owner))) or "\n" in text_of(owner):
                    return None
                return self._report(f"({text_of(owner)})", is_pointer, path, is_item)
            field = owner
        return None

    def _report(
        self, owner: str, is_pointer: bool, path: str, is_item: bool
    ) -> tuple[str, str, str]:
        pointer = owner if is_pointer else f"(&{owner})"
        if self._is_cpp:
            return f"LBWATCH_OBJECT({pointer});", pointer, path
        return f"LBWATCH_SET{'_ITEMS' * is_item}({pointer}, {path})", pointer, path


def _target(statement: Node) -> Node | None:
    if statement.type == "assignment_expression":
        return bare(child(statement, "left"))
    method = statement.child_by_field_name("function")
    if method and callee(statement) in _ADDERS and method.type == "field_expression":
        return bare(child(method, "argument"))
    return None
