"""What the functions return. The fields are named as in the command's JSON."""

import html
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, Self

from ._options import ask, request

Json = dict[str, Any]


class _Shown:
    """What a result needs to print or draw itself. It is kept apart from the result's fields."""

    _text: str = ""
    _html: str = ""
    _typed: str | None = None
    _options: Json | None = None

    def _shown_with(self, **private: str | Json) -> Self:
        vars(self).update(private)
        return self


@dataclass(frozen=True)
class Solution(Mapping[str, int]):
    """It maps each letter to its digit."""

    text: str
    """The puzzle in digits."""
    letters: dict[str, int]
    blanks: list[int]
    key: str | None
    """The letters in the order of their digits, if that was asked for."""
    message: str | None = None
    """The decoded message, if the text or `phrase` has one."""

    def __getitem__(self, letter: str) -> int:
        return self.letters[letter]

    def __iter__(self) -> Iterator[str]:
        return iter(self.letters)

    def __len__(self) -> int:
        return len(self.letters)

    def __bool__(self) -> bool:
        """A skeleton's solution has no letters, but is a solution all the same."""
        return True

    def __repr__(self) -> str:
        return f"<Solution {self.text}>"

    @classmethod
    def _read(cls, found: Json) -> Self:
        blanks = found.get("blanks", [])
        return cls(found["text"], found["letters"], blanks, found.get("key"), found.get("message"))


@dataclass(frozen=True)
class Question:
    """Something that the text asks, or that `answer`, `maximize` or `minimize` does."""

    kind: Literal["values", "maximum", "minimum", "value_count", "value_total", "solution_count"]
    expression: str
    """Empty for the number of solutions."""
    answers: list[str]
    """In the puzzle's base, but a count is in decimal."""


@dataclass(frozen=True)
class Choice:
    """One of the answers that a multiple-choice question offers."""

    label: str
    text: str
    fits: Literal["yes", "possible", "no", "unknown"]
    """Whether it is true of every solution, of some or of none. Unknown after a timeout."""


def read_answers(found: Json) -> Json:
    """The fields that a result and an explanation share."""
    return {
        "answers": found.get("answers", []),
        "questions": [Question(**question) for question in found.get("questions", [])],
        "choices": [Choice(**choice) for choice in found.get("choices", [])],
        "choice": found.get("choice"),
    }


def _drawn(puzzle: str, options: Json | None, solution: Solution | None, *captions: str) -> str:
    digits = (
        {"letters": [*solution.letters.values()], "blanks": solution.blanks} if solution else {}
    )
    picture = ask("draw", puzzle, request(options or {}, **digits), "html").forms["html"]
    return picture + "".join(f"<p>{html.escape(caption)}</p>" for caption in captions)


@dataclass(frozen=True)
class Result(_Shown):
    """Of `solve`. It is true if there is a solution."""

    puzzle: str
    """How the text was read."""
    count: int
    """Of all solutions, whatever the limit. A lower bound if not `complete`."""
    complete: bool
    solutions: list[Solution]
    answers: list[str]
    """The values asked for by `answer`, `maximize`, `minimize` or the text's first question."""
    reason: str
    """Why there is no solution, where that was plain without a search."""
    notes: list[str]
    """How the text was read, and what another rule would give."""
    questions: list[Question] = field(default_factory=list)
    choices: list[Choice] = field(default_factory=list)
    choice: str | None = None
    """The label of the choice that fits, if exactly one does."""

    def __bool__(self) -> bool:
        return self.count > 0

    def _summary(self) -> str:
        text = f"{self.count:,} solution{'' if self.count == 1 else 's'}"
        if not self.complete:
            text = f"at least {text} (incomplete)"
        if self.answers:
            text += f", answers {', '.join(self.answers[:5])}{', …' if self.answers[5:] else ''}"
        if self.choice is not None:
            text += f", choice ({self.choice})"
        return f"{text}: {self.reason}" if self.reason else text

    def __repr__(self) -> str:
        only = f", {self.solutions[0].text}" if self.count == len(self.solutions) == 1 else ""
        return f"<Result {self.puzzle}: {self._summary()}{only}>"

    def _repr_html_(self) -> str:
        first = self.solutions[0] if self.solutions else None
        return _drawn(
            self._typed or self.puzzle, self._options, first, self._summary(), *self.notes
        )


@dataclass(frozen=True)
class Judgement:
    """Of `check`. It is true if the attempt is a whole solution."""

    outcome: Literal["right", "unfinished", "wrong", "dead_end", "undecided"]
    reason: str
    can_be_finished: bool | None
    """None if the time ran out."""
    culprit: str | int | None
    """The letter to blame, or the number of the blank from 0."""
    notes: list[str] = field(default_factory=list)

    @property
    def correct(self) -> bool:
        return self.outcome == "right"

    def __bool__(self) -> bool:
        return self.correct

    def __repr__(self) -> str:
        return f"<Judgement {self.outcome}: {self.reason}>"


@dataclass(frozen=True)
class Table:
    """A table of cases, with the sentences around it."""

    before: str
    head: list[str]
    rows: list[list[str]]
    """A cell is empty where it repeats the one above. The last says how the case ends."""
    after: str


@dataclass(frozen=True)
class Step:
    rule: str
    text: str
    """Any table stands in it, on lines of its own."""
    depth: int
    """The assumptions in force."""
    where: str
    facts: list[str]
    contradiction: bool
    candidates: dict[str, list[int]]
    """What each letter can still be after the step. The next two are the same for the others."""
    carries: dict[str, list[int]] = field(default_factory=dict)
    blanks: dict[str, list[int]] = field(default_factory=dict)
    cells: list[int] = field(default_factory=list)
    """The places that it looks at, counted from 0 along the puzzle's words."""
    uses: list[int] = field(default_factory=list)
    """The earlier steps that it rests on, counted from 1."""
    trials: int = 0
    """How many possibilities it leaves the reader to try."""
    table: Table | None = None
    picture: list[str] = field(default_factory=list)
    """At a milestone, the lines of the puzzle with the digits that are known."""

    def __repr__(self) -> str:
        return f"<Step {self.rule}: {self.text}>"


def read_steps(found: Json) -> list[Step]:
    return [
        Step(**step | {"table": Table(**step["table"]) if "table" in step else None})
        for step in found.get("steps", [])
    ]


@dataclass(frozen=True)
class Difficulty:
    level: int
    """From 1 to 5."""
    score: int


Verdict = Literal["unique", "impossible", "several", "unfinished", "answered"]


@dataclass(frozen=True)
class Explanation(_Shown):
    """Of `explain`. `print` shows it as the command does."""

    puzzle: str
    introduction: list[str]
    steps: list[Step]
    verdict: Verdict
    conclusion: str
    difficulty: Difficulty
    complete: bool
    notes: list[str]
    markdown: str
    answers: list[str] = field(default_factory=list)
    """This and the next three are as in a `Result`."""
    questions: list[Question] = field(default_factory=list)
    choices: list[Choice] = field(default_factory=list)
    choice: str | None = None
    solutions: list[Solution] = field(default_factory=list)
    """At most 20 of them."""

    def __str__(self) -> str:
        return self._text.rstrip()

    def __repr__(self) -> str:
        level = self.difficulty.level
        return (
            f"<Explanation {self.puzzle}: {self.verdict}, {len(self.steps)} steps, level {level}>"
        )

    def _repr_html_(self) -> str:
        return self._html


@dataclass(frozen=True)
class Hint(_Shown):
    """Of `hint`. `print` shows it as the command does. What the strength withholds is empty."""

    mistake: bool
    message: str
    where: str
    rule: str
    steps: list[Step]
    notes: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        return self._text.rstrip()

    def __repr__(self) -> str:
        return f"<Hint {' '.join(filter(None, [self.message, self.where, self.rule]))}>"


@dataclass(frozen=True)
class Generated(_Shown):
    """A puzzle from `generate`. `str` gives its text."""

    puzzle: str
    solution: Solution
    difficulty: Difficulty | None
    """With `grade`, `proof` or `difficulty`."""
    steps: list[Step]
    """With `proof`, as is the verdict, which is "unfinished" if no short proof was found."""
    verdict: Verdict | None
    phrase_digits: str | None
    json: str
    """The line that `sendmore generate --json` prints."""
    introduction: list[str] = field(default_factory=list)
    """With `proof`: the sentences that say what the names in the steps mean."""
    shape: str = ""
    """The same for puzzles that differ only in their letters or in the order of their addends."""

    def __str__(self) -> str:
        return self.puzzle

    def __repr__(self) -> str:
        level = f", level {self.difficulty.level}" if self.difficulty else ""
        return f"<Generated {self.puzzle}{level}>"

    def _repr_html_(self) -> str:
        caption = f"Difficulty {self.difficulty.level} of 5" if self.difficulty else ""
        return _drawn(self.puzzle, self._options, None, caption)


@dataclass(frozen=True)
class Row:
    """One strategy in one order. The figures are None if it refused the puzzle."""

    strategy: str
    order: str
    given: str
    states_mean: float | None
    states_stdev: float | None = field(repr=False)
    seconds_mean: float | None
    seconds_stdev: float | None = field(repr=False)
    worst_case: float = field(repr=False)
    runs: int = field(repr=False)
    solutions: int = field(repr=False)
    stopped: bool = field(repr=False)
    heuristic: bool = field(repr=False)
    refused: str = field(default="", repr=False)
    letters: list[str] = field(default_factory=list, repr=False)
    trace: list[Json] = field(default_factory=list, repr=False)


@dataclass(frozen=True)
class Comparison(_Shown):
    """Of `compare`. `print` shows the command's table, and a notebook shows the chart too."""

    puzzle: str
    rows: list[Row]
    csv: str
    svg: str

    def __str__(self) -> str:
        return self._text.rstrip()

    def __repr__(self) -> str:
        return f"<Comparison {self.puzzle}: {len(self.rows)} rows>"

    def _repr_html_(self) -> str:
        return f"{self.svg}<pre>{html.escape(self._text)}</pre>"
