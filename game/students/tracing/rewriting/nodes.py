"""Questions about a node of a Java, C or C++ syntax tree."""

import re
from collections.abc import Iterator

from tree_sitter import Node

_GETTER = re.compile(
    r"[Gg]et_?(?!ch)\w+|size|length|[xyrc]|row|col|column|linha|coluna|first|second"
)
_EFFECTS = re.compile(
    r"\+\+|--|\+=|>>|scanf|print|[rR]and|\.(?:next\w*|read\w*|pop\w*|poll|remove\w*)\("
)
_CALLS = ("call_expression", "method_invocation")


def text_of(node: Node | None) -> str:
    return (node.text or b"").decode() if node else ""


def child(node: Node, name: str) -> Node:
    found = node.child_by_field_name(name)
    if found is None:
        raise LookupError(name)
    return found


def parts_of(node: Node) -> list[Node]:
    return [part for part in node.named_children if "comment" not in part.type]


def walk(node: Node) -> Iterator[Node]:
    waiting = [node]
    while waiting:
        yield (node := waiting.pop())
        waiting += reversed(node.named_children)


def bare(node: Node) -> Node:
    while node.type == "parenthesized_expression" and parts_of(node):
        node = parts_of(node)[0]
    return node


def callee(node: Node) -> str | None:
    if node.type not in _CALLS:
        return None
    name = node.child_by_field_name("name") or node.child_by_field_name("function")
    return re.split(r"\.|->|::", text_of(name))[-1].strip()


def arguments_of(node: Node) -> list[Node]:
    listed = node.child_by_field_name("arguments")
    return parts_of(listed) if listed else []


def is_pure(node: Node) -> bool:
    """Whether working it out once more can change nothing."""
    for part in walk(node):
        name = callee(part)
        if name is not None and (arguments_of(part) or not _GETTER.fullmatch(name)):
            return False
        if re.match("assignment|update|lambda|new|object_creation|array_creation|ERROR", part.type):
            return False
    return True


def has_effects(node: Node) -> bool:
    return bool(_EFFECTS.search(text_of(node)))


def is_stored(node: Node) -> bool:
    parent = node.parent
    assert parent
    is_left = parent.type == "assignment_expression" and parent.child_by_field_name("left") == node
    return is_left or parent.type == "update_expression"
