"""New puzzles."""

import json
import warnings
from collections import deque
from collections.abc import Iterator
from typing import Any, Self, Unpack

from . import _engine
from ._exit import engine_call, streams
from ._options import Options, Recipe, plain_options, request
from ._results import Difficulty, Generated, Solution, read_steps


class Puzzles(Iterator[Generated]):
    """The lazy iterator that `generate` returns. Closing or dropping it ends the search."""

    def __init__(self, recipe: dict[str, Any]) -> None:
        with engine_call():
            self._stream = _engine.PuzzleStream(request(recipe))
            streams.add(self._stream)
        self._lines: deque[str] = deque()
        self._options = {name: recipe[name] for name in recipe.keys() & Options.__annotations__}
        self.left_out: str = self._stream.left_out()
        """Which words were left out and why, or nothing."""

    def close(self) -> None:
        """Ends the search at once. No more puzzles come."""
        self._stream.stop()
        self._lines.clear()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def _next_line(self) -> str:
        if not self._lines:
            with engine_call():
                self._lines.extend(self._stream.next_lines())
        if not self._lines:
            raise StopIteration
        return self._lines.popleft().rstrip()

    def __next__(self) -> Generated:
        while not (line := self._next_line()).startswith("{"):
            warnings.warn(line, RuntimeWarning, stacklevel=2)
        found = json.loads(line)
        return Generated(
            puzzle=found["puzzle"],
            solution=Solution._read(found["solution"]),
            difficulty=Difficulty(**found["difficulty"]) if "difficulty" in found else None,
            steps=read_steps(found),
            verdict=found.get("verdict"),
            phrase_digits=found.get("phrase", {}).get("digits"),
            json=line,
            introduction=found.get("introduction", []),
            shape=found["shape"],
        )._shown_with(_options=self._options)


def generate(**recipe: Unpack[Recipe]) -> Puzzles:
    """Creates puzzles with exactly one solution, in the order in which the command prints them.

    The arguments are those of `Recipe`. The search starts with the first puzzle that is asked for,
    and pauses while enough lie ready. A timeout raises TimeoutError after the last puzzle found.
    If some seconds go by without a puzzle, a RuntimeWarning says what to change.

    >>> [str(puzzle) for puzzle in generate(words=["send", "more", "money"])]
    ['send + more = money']
    """
    return Puzzles(plain_options(recipe, Recipe))
