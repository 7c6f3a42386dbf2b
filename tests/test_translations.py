import importlib.util
import re
from pathlib import Path

import pytest

from game.i18n import _, ngettext, number, pgettext, system_language, use_language

_spec = importlib.util.spec_from_file_location(
    "translations", Path(__file__).parent.parent / "scripts" / "translations.py"
)
translations = importlib.util.module_from_spec(_spec)
_spec.loader.exec_module(translations)


@pytest.fixture(scope="module")
def catalogue():
    return translations.updated_catalogue()


def forms(words):
    return [words] if isinstance(words, str) else list(words)


def test_every_message_is_translated(catalogue):
    assert len(catalogue) > 1000
    assert translations.untranslated(catalogue) == []


def test_translations_keep_their_fields_and_lines(catalogue):
    def shape(text):
        return set(re.findall(r"\{[^}]*\}|%\(\w+\)[rs]|%[rs]", text)), text.count("\n")

    for message in list(catalogue)[1:]:
        assert shape(forms(message.string)[-1]) == shape(forms(message.id)[-1]), message.id


def test_the_compiled_catalogue_is_up_to_date(catalogue):
    use_language("pt")
    for message in list(catalogue)[1:]:
        if message.pluralizable:
            assert [ngettext(*message.id, count) for count in (1, 2)] == list(message.string)
        elif message.context:
            assert pgettext(message.context, message.id) == message.string
        else:
            assert _(message.id) == message.string


def test_the_lessons_own_words_are_ours():
    use_language("pt")
    assert _("FOUND THE PATH!") == "ACHOU O CAMINHO!"
    assert _("There is no path!") == "Não tem caminho!"
    assert number(1234.5, 1) == "1.234,5"


@pytest.mark.parametrize(("name", "code"), [("pt_BR.UTF-8", "pt"), ("de_DE", "en"), ("C", "en")])
def test_the_systems_language(monkeypatch, name, code):
    monkeypatch.setenv("LANGUAGE", "")
    monkeypatch.setenv("LC_ALL", name)
    assert system_language() == code
