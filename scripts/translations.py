"""Bring the Portuguese catalogue up to date with the source, and compile it.

    python scripts/translations.py NAME PATH...

Collects the messages of PATH... into assets/locale/pt_BR/NAME.po, compiles NAME.mo, and prints
the messages that still need a translation. With --fill FILE, first takes translations from a JSON
object of English to Portuguese (a list of two for plurals).
"""

import argparse
import json
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "locale" / "pt_BR"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name")
    parser.add_argument("paths", nargs="+", type=Path)
    parser.add_argument("--fill", type=Path)
    args = parser.parse_args()
    target = FOLDER / f"{args.name}.po"
    known = {}
    for other in sorted(FOLDER.glob("*.po"), key=lambda path: path == target):
        with other.open("rb") as file:
            for old in read_po(file):
                if old.id and old.string and all(old.string[:2]):
                    english = old.id if isinstance(old.id, str) else old.id[0]
                    known[f"{old.context}|{english}" if old.context else english] = old.string
    if args.fill:
        known.update(json.loads(args.fill.read_text(encoding="utf-8")))
    catalog, missing = Catalog(locale="pt_BR", project="Labirinto", fuzzy=False), {}
    catalog.mime_headers = [("Plural-Forms", "nplurals=2; plural=(n > 1);")]
    for path in args.paths:
        for source in sorted(path.rglob("*.py")) if path.is_dir() else [path]:
            for _, message, _, context in extract_from_file("python", source):
                english = message if isinstance(message, str) else message[0]
                english = f"{context}|{english}" if context else english
                words = known.get(english)
                words = tuple(words[:2]) if isinstance(words, list | tuple) else words
                catalog.add(message, words, context=context)
                if english not in known:
                    missing[english] = message
    with target.open("wb") as po, target.with_suffix(".mo").open("wb") as mo:
        write_po(po, catalog, width=100)
        write_mo(mo, catalog)
    for message in missing.values():
        print(json.dumps(message, ensure_ascii=False))
    return bool(missing)


if __name__ == "__main__":
    raise SystemExit(main())
