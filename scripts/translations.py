"""Bring the Portuguese catalogue up to date with the source, and compile it.

    python scripts/translations.py

It prints the messages that have no translation. Fill them in labirinto.po and run it again.
"""

from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
CATALOGUE = ROOT / "assets" / "locale" / "pt_BR" / "labirinto.po"
SOURCES = [*sorted((ROOT / "game").rglob("*.py")), ROOT / "scripts" / "environment.py"]


def updated_catalogue() -> Catalog:
    """The source's messages, in its order, with the translations that we have."""
    with CATALOGUE.open("rb") as file:
        old = read_po(file)
    new = Catalog(header_comment="# Labirinto in Brazilian Portuguese.", fuzzy=False)
    new.mime_headers = old.mime_headers
    for source in SOURCES:
        for _line, message, _comments, context in extract_from_file("python", source):
            known = old.get(message, context)
            place = (source.relative_to(ROOT).as_posix(), None)
            words = known.string if known else None
            new.add(message, words, [place], context=context)  # type: ignore[list-item]
    return new


def untranslated(catalogue: Catalog) -> list[str]:
    return [str(m.id) for m in catalogue if m.id and not (m.string and all(m.string))]


def main() -> int:
    catalogue = updated_catalogue()
    with CATALOGUE.open("wb") as po, CATALOGUE.with_suffix(".mo").open("wb") as mo:
        write_po(po, catalogue, width=100)
        write_mo(mo, catalogue)
    missing = untranslated(catalogue)
    print(*missing, f"{len(missing)} of {len(catalogue)} messages to translate", sep="\n")
    return bool(missing)


if __name__ == "__main__":
    raise SystemExit(main())
