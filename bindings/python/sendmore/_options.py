"""Keyword arguments, and how they reach the engine."""

import json
import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypedDict

from . import _engine
from ._errors import InputError
from ._exit import engine_call

KeyOrder = Literal["0-9", "9-0", "1-0", "0-1"]
Form = Literal[
    "sum",
    "subtraction",
    "product",
    "long-multiplication",
    "long-division",
    "square-root",
    "division",
    "grid",
]
Span = int | tuple[int, int] | range
"""One number, the least and the most, or a range."""


class Options(TypedDict, total=False):
    """The keyword arguments that every function takes: the rule switches and two limits."""

    base: int
    repeat_digits: bool
    leading_zeros: bool
    no_lone_zero: bool
    digits: Iterable[int] | None
    digits_as_letters: bool
    case_sensitive: bool
    blank: str
    blanks_differ: bool
    plain: bool
    reading: int
    timeout: float | None
    """In seconds."""
    threads: int | None
    """By default one for each core."""


class Recipe(Options, total=False):
    """The keyword arguments that say which puzzles to create."""

    words: str | os.PathLike[str] | Iterable[str] | None
    """Any text, a list of words, or a `Path` to a file. A `str` is text, never a file's name."""
    column: str | int | None
    theme: str | None
    numbers: str | None
    max: int | None
    keyword: str | None
    key: KeyOrder | None
    skeleton: bool
    letters: Span | None
    symbols: str | None
    pattern: str | None
    consecutive: bool
    ramp: bool
    best: int | None
    form: Form | None
    size: int | tuple[int, int] | None
    addends: Span | None
    repeat_words: bool
    total: str | None
    with_words: str | Iterable[str] | None
    all_digits: bool
    difficulty: Span | None
    phrase: str | None
    seed: int | None
    limit: int | None
    shard: tuple[int, int] | None
    """Part I of N, counted from 1."""
    grade: bool
    proof: bool


def listed(names: str | Iterable[str]) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


def checked_text(text: object) -> str:
    """The engine takes only what UTF-8 can hold."""
    if not isinstance(text, str):
        raise TypeError(f"expected a str, found {type(text).__name__}")
    try:
        text.encode()
    except UnicodeEncodeError as error:
        raise InputError(f"the text has a broken character, {text[error.start]!r}") from None
    return text


_LONGEST_PATH = 4096
_FILE_NAME = re.compile(
    r"""  .*\w\.(txt|csv|tsv)              # my words.txt
        | (\S*[/\\])?[\w-]+\.\w{1,5}       # lists/greek.dic
        | (~|\.\.?|[a-z]:)?[/\\]\S+        # /usr/share/dict/words
    """,
    re.VERBOSE | re.IGNORECASE,
)


def _is_file_name(text: str) -> bool:
    if len(text) > _LONGEST_PATH or "\n" in text:
        return False
    return bool(_FILE_NAME.fullmatch(text)) or os.path.isfile(text)


def _words(words: str | os.PathLike[str] | Iterable[str]) -> str:
    if isinstance(words, str) and _is_file_name(words):
        raise InputError(
            f"words: a str is taken as text, and this looks like a file's name; to read the file, "
            f"give Path({words!r}), or if it is text, end it with a newline"
        )
    if not isinstance(words, os.PathLike):
        return "\n".join(listed(words))
    try:
        return Path(words).read_text(encoding="utf-8")
    except UnicodeDecodeError as error:
        raise InputError(f"{words} is not UTF-8; save it with that encoding") from error


def least_and_most(span: Span) -> list[int]:
    if isinstance(span, range):
        if span.step != 1:
            raise InputError(f"expected a range with no gaps, found {span}")
        return [span.start, span.stop - 1]
    return [span, span] if isinstance(span, int) else list(span)


_PLAIN_FORMS: dict[str, Any] = {
    "digits": list,
    "words": _words,
    "column": str,
    "size": lambda size: [size] if isinstance(size, int) else list(size),
    "addends": least_and_most,
    "letters": least_and_most,
    "difficulty": least_and_most,
    "with_words": listed,
}


def plain_options(options: Mapping[str, Any], kind: type = Options) -> dict[str, Any]:
    """Checks the names, drops what is None, and turns the values into what JSON can hold."""
    for name in options.keys() - kind.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {name!r}")
    plain = {
        name: _PLAIN_FORMS[name](value) if name in _PLAIN_FORMS else value
        for name, value in options.items()
        if value is not None
    }
    if not plain.get("timeout", 1) > 0:
        raise InputError("`timeout`: expected a positive number of seconds")
    if plain.get("digits") == []:
        raise InputError("`digits`: expected at least one digit")
    return plain


def request(options: Mapping[str, Any], **fields: Any) -> str:
    """What the engine reads: plain options and a function's own arguments, by its names."""
    given = {name: value for name, value in {**options, **fields}.items() if value is not None}
    if given.get("timeout") == float("inf"):
        del given["timeout"]
    if "no_lone_zero" in given:
        given["lone_zero"] = not given.pop("no_lone_zero")
    if "with_words" in given:
        given["with"] = given.pop("with_words")
    return checked_text(json.dumps(given, ensure_ascii=False))


class Reply(NamedTuple):
    forms: dict[str, str]
    complete: bool

    @property
    def json(self) -> Any:
        return json.loads(self.forms["json"])


def ask(verb: str, puzzle: str, options: str, *forms: str) -> Reply:
    with engine_call():
        return Reply(*_engine.ask(verb, checked_text(puzzle), options, list(forms)))
