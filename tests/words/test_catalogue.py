import re
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from imperiale import Format, Rules
from imperiale.words import Narrator, Words
from imperiale.words.catalogue import page_catalogue, pick_language, system_language
from imperiale.words.explanation import explain
from scripts.update_catalogue import CATALOGUES, source_texts
from tests.support import cards, random_match

TEXTS = source_texts()


def messages(lang):
    with (CATALOGUES / f"{lang}.po").open("rb") as file:
        return {message.id: message for message in read_po(file) if message.id}


def forms(message):
    return [message.string] if isinstance(message.string, str) else message.string


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("lang", ["uk", "fr"])
def test_the_catalogue_is_in_step_with_the_source(lang):
    places = {text: {path for path, _ in message.locations} for text, message in messages(lang).items()}
    assert places == {text: set(paths) for text, paths in TEXTS.items()}, "run scripts/update_catalogue.py"


@pytest.mark.parametrize(("lang", "plurals"), [("uk", 3), ("fr", 2)])
def test_every_text_is_translated_with_its_placeholders(lang, plurals):
    for text, message in messages(lang).items():
        assert len(forms(message)) == (plurals if message.pluralizable else 1), text
        assert all(forms(message)) and not message.fuzzy, text
        wanted = placeholders(text[1] if message.pluralizable else text)
        assert all(placeholders(form) == wanted for form in forms(message)), text


def test_ukrainian_has_no_bribes_or_spectacles():
    said = " ".join(form for message in messages("uk").values() for form in forms(message))
    assert not re.search("хабар|окуляр", said, re.IGNORECASE)


def test_plurals():
    said = [Words("uk").points(n) for n in (0, 1, 4, 12, 21, 24)]
    assert said == ["0 очок", "1 очко", "4 очки", "12 очок", "21 очко", "24 очки"]
    assert [Words("fr").tricks(n) for n in (0, 1, 2)] == ["0 levée", "1 levée", "2 levées"]
    assert [Words("en").imperials(n) for n in (0, 1)] == ["0 imperials", "1 imperial"]


@pytest.mark.parametrize(
    ("lang", "spelt"), [("en", "K♠ Q♥ J♦ A♣"), ("uk", "К♠ Д♥ В♦ Т♣"), ("fr", "R♠ D♥ V♦ A♣")]
)
def test_a_card_can_be_typed_as_it_is_shown(lang, spelt):
    assert Words(lang).cards(cards("KS QH JD AC")) == spelt
    assert cards(spelt) == cards("KS QH JD AC")


@pytest.mark.parametrize("lang", ["en", "uk", "fr"])
def test_every_event_and_rule_can_be_said_and_a_name_is_no_template(lang):
    words = Words(lang)
    for seed in range(40):
        match = random_match(seed)[-1]
        narrator = Narrator(words, ["{0.x}"] * 3, you=0)
        told = [narrator.event(event) for event in match.view(0).events] + [narrator.result(match.board)]
        told += [
            part.text for section in explain(words, match.rules, match.format) for part in section.paragraphs
        ]
        assert all(text and "{" not in text.replace("{0.x}", "") for text in told)


def test_only_the_rules_in_force_are_explained():
    def text(rules):
        sections = explain(Words(), Rules.parse(rules), Format())
        return " ".join(part.text for section in sections for part in section.paragraphs)

    assert "draws from the talon" in text("talon") and "capot" not in text("talon")
    assert "draws from the talon" not in text("classic") and "capot" in text("classic")
    assert "sixes" in text("three") and "Turned" not in text("three")
    of_a_set = "fourth card of a set"
    assert of_a_set in text("classic turned_set=yes")
    assert of_a_set not in text("classic") + text("three turned_set=yes")


def test_the_page_gets_only_its_own_texts():
    on_page = {text for text, paths in TEXTS.items() if any(path.endswith(".js") for path in paths)}
    assert set(page_catalogue("uk")) == {text if isinstance(text, str) else text[0] for text in on_page}


def test_the_language_follows_the_locale(monkeypatch):
    assert pick_language(["de-DE", " fr-CA;q=0.8", "uk"]) == "fr"
    for name in "LANGUAGE", "LC_ALL", "LC_MESSAGES":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "uk_UA.UTF-8")
    assert system_language() == "uk"
    monkeypatch.setenv("LC_ALL", "C")
    assert system_language() == "en"
