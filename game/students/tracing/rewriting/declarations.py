"""Reading the declarations of C and C++: names, shapes, signatures and structures."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from game.students.tracing.rewriting.nodes import (
    parts_of,
    text_of,
)

WHOLE = re.compile(r"(?:(?:unsigned|signed|short|long|int|size_t|u?int\d+_t|ll)\s*)+")


def inner_of(declarator: Node) -> Node | None:
    if declarator.type in ("reference_declarator", "parenthesized_declarator"):
        return next(iter(parts_of(declarator)), None)
    return declarator.child_by_field_name("declarator")


def layers_of(declarator: Node | None) -> Iterator[Node]:
    while declarator:
        yield declarator
        declarator = inner_of(declarator)


def signature_of(node: Node) -> Node | None:
    layers = layers_of(node) if node.type == "function_definition" else ()
    return next((layer for layer in layers if layer.type == "function_declarator"), None)


def declared_name(node: Node) -> Node | None:
    return next((x for x in layers_of(node) if x.type in ("identifier", "field_identifier")), None)


def shape_of(declarator: Node) -> str:
    """Such as "[][]", or "*[]" for an array of pointers."""
    signs = {"array_declarator": "[]", "pointer_declarator": "*", "function_declarator": "()"}
    return "".join(signs.get(layer.type, "") for layer in layers_of(declarator))


def structures_in(node: Node, sees_private: bool) -> Iterator[tuple[str, list[str]]]:
    """The public whole numbers of a structure, by each of its names."""
    body = node.child_by_field_name("body")
    if node.type not in ("struct_specifier", "class_specifier") or not body:
        return
    fields, is_public = [], node.type == "struct_specifier"
    for member in parts_of(body):
        if member.type == "access_specifier":
            is_public = text_of(member).startswith("public")
        elif (is_public or sees_private) and WHOLE.fullmatch(
            text_of(member.child_by_field_name("type"))
        ):
            declared = member.children_by_field_name("declarator")
            fields += [text_of(one) for one in declared if one.type == "field_identifier"]
    names = [node.child_by_field_name("name")]
    if node.parent and node.parent.type == "type_definition":
        names += node.parent.children_by_field_name("declarator")
    yield from ((text_of(name), fields) for name in names if name)
