"""C spelled out for the parser: `int` where it is implied, and `grid[index]` where it is hidden."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tree_sitter import Language, Node, Parser

from game.students.programs.source import Source
from game.students.tracing.rewriting.nodes import (
    bare,
    child,
    parts_of,
    text_of,
    walk,
)

Macros = dict[str, tuple[list[str], str]]  # the parameters and the body of each


def with_return_types(source: Source, is_cpp: bool) -> Source:
    """Old C lets a function's type go unsaid, as in `main() {`."""
    name = "main" if is_cpp else r"(?!(?:if|for|while|switch)\b)[a-z]\w*"
    text, code = source.text, re.sub(r"(?m)^[ \t]*#.*", lambda x: ";" * len(x[0]), source.code)
    for found in reversed(
        list(re.finditer(rf"(?:\A|[;}}])\s*({name}\s*\([^;{{}}()]*\)\s*\{{)", code))
    ):
        at = found.start(1)
        if code.count("{", 0, at) == code.count("}", 0, at):
            text = f"{text[:at]}int {text[at:]}"
    return replace(source, text=text)


def spelled_out(sources: Sequence[Source], grammar: object) -> list[Source]:
    """With no pointer arithmetic, and no macro that indexes. Every line keeps its number."""
    parser = Parser(Language(grammar))
    for _ in range(3):  # a macro may use another, or a pointer
        roots = [parser.parse(source.text.encode()).root_node for source in sources]
        macros = _macros([node for root in roots for node in walk(root)])
        sources = [
            replace(source, text="\n" * root.start_point[0] + _text(root, macros))
            for source, root in zip(sources, roots, strict=True)
        ]
    return list(sources)


def _macros(nodes: list[Node]) -> Macros:
    """Those that reach into an array, and are defined once."""
    definitions = [node for node in nodes if node.type == "preproc_function_def"]
    names = [text_of(child(node, "name")) for node in definitions]
    macros = {}
    for name, node in zip(names, definitions, strict=True):
        body = text_of(node.child_by_field_name("value")).partition("//")[0].replace("\\\n", " ")
        if (
            names.count(name) == 1
            and re.search(r"\[|\* *\(", body)
            and not re.search('[#;"]', body)
        ):
            macros[name] = list(map(text_of, parts_of(child(node, "parameters")))), body.strip()
    return macros


def _text(node: Node, macros: Macros) -> str:
    if node.type == "call_expression" and (macro := macros.get(text_of(child(node, "function")))):
        given = [_text(one, macros) for one in parts_of(child(node, "arguments"))]
        if len(given) == len(macro[0]) and "\n" not in text_of(node):
            values = dict(zip(macro[0], given, strict=True))
            return re.sub(r"\w+", lambda word: values.get(word[0], word[0]), macro[1])
    if node.type == "pointer_expression" and text_of(node)[0] == "*":
        whole = start = bare(child(node, "argument"))
        while start.type == "binary_expression" and text_of(start.children[1]) in "+-":
            start = child(start, "left")
        if start != whole and "\n" not in text_of(node):
            offset = _text(whole, macros).removeprefix(base := _text(start, macros)).lstrip(" +")
            return f"{base if base.isidentifier() or base[-1] == ']' else f'({base})'}[{offset}]"
    data, pieces, end = node.text or b"", [], 0
    for part in node.children:
        pieces += [data[end : part.start_byte - node.start_byte].decode(), _text(part, macros)]
        end = part.end_byte - node.start_byte
    return "".join(pieces) + data[end:].decode()
