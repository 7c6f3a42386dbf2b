"""Web pages that stand alone and print well, and a maze's picture for them. Text stays text."""

from collections.abc import Iterable, Sequence
from html import escape

from game.i18n import _, language
from game.students.assignments.rows import Rows, places

_STYLE = """
body { font: 17px/1.5 system-ui, sans-serif; color: #1b2033; background: #fff;
       max-width: 50em; margin: 2em auto; padding: 0 1em }
h1 { line-height: 1.2; margin-bottom: .3em; overflow-wrap: anywhere }
h2 { font-size: 1.2em; margin: 1.6em 0 .4em; break-after: avoid }
.lead { font-size: 1.2em; border-left: 5px solid #0072b2; padding: .4em .8em; background: #eef5fa }
pre { font: 15px/1.25 ui-monospace, Consolas, monospace; background: #f2f3f7; margin: 0;
      padding: .7em 1em; overflow-x: auto }
.row { display: flex; flex-wrap: wrap; gap: 1em 2em; margin: 1em 0; break-inside: avoid }
figure { margin: 0; max-width: 100% }
figcaption { font-weight: 600; margin-bottom: .3em }
svg { max-width: 100%; height: auto }
table { border-collapse: collapse }
th, td { text-align: left; padding: .2em 1.5em .2em 0; border-bottom: 1px solid #d5d8e2 }
"""
_PATH, _FAULT = "#0072b2", "#d55e00"
_FILLS = (("#", "#2a3150"), ("~", "#dcc39a"))


def page(title: str, parts: Iterable[str]) -> bytes:
    head = (
        f'<!DOCTYPE html>\n<html lang="{"pt-BR" if language() == "pt" else "en"}">\n'
        '<meta charset="utf-8">\n<meta name="viewport" content="width=device-width">'
    )
    lines = [head, tag("title", title), f"<style>{_STYLE}</style>", tag("h1", title), *parts]
    return "\n".join([*lines, "</html>\n"]).encode(errors="replace")


def tag(name: str, text: str, kind: str = "") -> str:
    text = "".join(one if one.isprintable() or one in "\n\t" else "\ufffd" for one in text)
    opening = f'{name} class="{kind}"' if kind else name
    return f"<{opening}>{escape(text)}</{name}>"


def bullets(lines: Iterable[str]) -> str:
    return "\n".join(["<ul>", *(tag("li", line) for line in lines), "</ul>"])


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = ["".join(tag("th", cell) for cell in header)]
    lines += ["".join(tag("td", cell) for cell in row) for row in rows]
    return "\n".join(["<table>", *(f"<tr>{line}</tr>" for line in lines), "</table>"])


def figures(*captioned: tuple[str, str]) -> str:
    """Side by side. Each is a caption, and HTML."""
    parts = (f"<figure>{tag('figcaption', text)}{html}</figure>" for text, html in captioned)
    return "\n".join(['<div class="row">', *parts, "</div>"])


def picture(rows: Rows, marked: Rows | None = None, ringed: Iterable[tuple[int, int]] = ()) -> str:
    """The maze with its rows and columns numbered, the dots of `marked`, and rings on mistakes."""
    height, width = len(rows), len(rows[0])
    scale, every = (36, 1) if max(height, width) <= 12 else (15, 5)
    parts = [
        f'<svg role="img" aria-label="{escape(_("maze"))}" width="{(width + 1) * scale}" '
        f'height="{(height + 1) * scale}" viewBox="-1 -1 {width + 1.05} {height + 1.05}" '
        'font-family="sans-serif" text-anchor="middle">'
    ]
    for symbol, colour in _FILLS:
        squares = "".join(f"M{column} {row}h1v1h-1z" for row, column in places(rows, symbol))
        parts.append(f'<path d="{squares}" fill="{colour}"/>')
    grid = "".join(f"M0 {row}h{width}" for row in range(height + 1))
    grid += "".join(f"M{column} 0v{height}" for column in range(width + 1))
    parts.append(f'<path d="{grid}" stroke="#9aa0b5" stroke-width=".025"/>')
    small = f'font-size="{13 / scale:.2f}" fill="#5a6078"'
    parts += [f'<text x="-.45" y="{n + 0.65}" {small}>{n}</text>' for n in range(0, height, every)]
    parts += [f'<text x="{n + 0.5}" y="-.25" {small}>{n}</text>' for n in range(0, width, every)]
    for row, column in places(marked or (), "."):
        if rows[row][column] not in "ID":
            parts.append(
                f'<circle cx="{column}.5" cy="{row}.5" r=".2" fill="{_PATH}" '
                'stroke="#fff" stroke-width=".04"/>'
            )
    for row, column in places(rows, "ID"):
        parts.append(
            f'<circle cx="{column}.5" cy="{row}.5" r=".4" fill="{_PATH}"/><text x="{column}.5" '
            f'y="{row}.7" font-size=".56" font-weight="bold" fill="#fff">{rows[row][column]}</text>'
        )
    for row, column in ringed:
        parts.append(
            f'<circle cx="{column}.5" cy="{row}.5" r=".42" fill="none" stroke="{_FAULT}" '
            'stroke-width=".12"/>'
        )
    return "\n".join([*parts, "</svg>"])
