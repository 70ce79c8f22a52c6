"""The keyword arguments are held to the engine's table of options."""

import inspect
import json
import typing

import pytest

import sendmore
from sendmore import _engine, _options

TABLE = json.loads(_engine.ask("options", "", "{}", ["json"])[0]["json"])
KEYWORDS = {"lone_zero": "no_lone_zero", "with": "with_words"}


def keywords_of(verb):
    return {KEYWORDS.get(name, name) for name in TABLE[verb]} - {"entries"}


@pytest.mark.parametrize(
    "verb", ["solve", "count", "check", "clues", "explain", "hint", "compare", "export"]
)
def test_a_function_takes_the_options_of_its_verb(verb):
    own = inspect.signature(getattr(sendmore, verb)).parameters
    assert (
        own.keys() - {"puzzle", "options"}
    ) | sendmore.Options.__annotations__.keys() == keywords_of(verb)
    for name, parameter in own.items():
        if isinstance(parameter.default, int):
            assert parameter.default == TABLE[verb][name]["usual"]


def test_a_recipe_has_the_options_of_generate():
    assert sendmore.Recipe.__annotations__.keys() == keywords_of("generate")


def test_literal_types_are_the_choices():
    assert list(typing.get_args(_options.Form)) == TABLE["generate"]["form"]["choices"]
    assert list(typing.get_args(_options.KeyOrder)) == TABLE["solve"]["key"]["choices"]
    languages = typing.get_type_hints(sendmore.export)["to"]
    assert list(typing.get_args(languages)) == TABLE["export"]["to"]["choices"]


def test_messages_name_keywords_and_not_flags():
    assert "(`leading_zeros=True`)" in sendmore.solve("AB = B").notes[0]
    with pytest.raises(sendmore.InputError, match="`with_words` does not go with long working"):
        sendmore.generate(keyword="BLACKSMITH", with_words="go")
