"""The functions that take a puzzle."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import Literal, Unpack, overload

from ._options import (
    KeyOrder,
    Options,
    Span,
    ask,
    checked_text,
    least_and_most,
    listed,
    plain_options,
    request,
)
from ._results import (
    Comparison,
    Difficulty,
    Explanation,
    Hint,
    Judgement,
    Result,
    Row,
    Solution,
    read_answers,
    read_steps,
)

Attempt = str | Mapping[str, int]
"""As in "S=9,E=5", "9567 + 1085 = 10652" or {"S": 9, "E": 5}."""


def _written(attempt: Attempt) -> str:
    if isinstance(attempt, str):
        return attempt
    if isinstance(attempt, Solution) and attempt.blanks:
        return attempt.text
    return ",".join(f"{letter}={digit}" for letter, digit in attempt.items())


def solve(
    puzzle: str,
    *,
    limit: int | None = None,
    answer: str | None = None,
    maximize: str | None = None,
    minimize: str | None = None,
    key: KeyOrder | None = None,
    strategy: str | None = None,
    phrase: str | None = None,
    **options: Unpack[Options],
) -> Result:
    """Counts all the solutions, and lists them, or at most `limit` of them.

    `answer`, `maximize` and `minimize` take an expression over the puzzle's letters, and outrank
    any question in the text. After a timeout the result holds what was found, and is not
    `complete`. `phrase` is a message in digits, which each solution decodes.
    """
    plain = plain_options(options)
    goal = {"answer": answer, "maximize": maximize, "minimize": minimize}
    asked = request(plain, limit=limit, key=key, strategy=strategy, phrase=phrase, **goal)
    found = ask("solve", puzzle, asked, "json").json
    return Result(
        puzzle=found["puzzle"],
        count=found["count"],
        complete=found["complete"],
        solutions=[Solution._read(solution) for solution in found["solutions"]],
        reason=found.get("reason", ""),
        notes=found.get("notes", []),
        **read_answers(found),
    )._shown_with(_typed=puzzle, _options=plain)


def solve_in_bases(
    puzzle: str, bases: Span = (2, 36), *, limit: int | None = None, **options: Unpack[Options]
) -> dict[int, Result]:
    """What `solve` gives in each of the bases in which the puzzle has a solution.

    The timeout applies to the search for the bases, where it raises TimeoutError, and then to each.
    """
    if "base" in options:
        raise TypeError("unexpected keyword argument 'base'; give `bases`")
    asked = request(plain_options(options), bases=least_and_most(bases))
    found = ask("bases", puzzle, asked, "json").json
    if found["stoppedAt"] is not None:
        raise TimeoutError(f"the time ran out in base {found['stoppedAt']}")
    return {
        base: solve(puzzle, limit=limit, **{**options, "base": base}) for base in found["bases"]
    }


@overload
def count(puzzles: str, /, **options: Unpack[Options]) -> int: ...  # type: ignore[overload-overlap]
@overload
def count(puzzles: Iterable[str], /, **options: Unpack[Options]) -> list[int]: ...
def count(puzzles: str | Iterable[str], /, **options: Unpack[Options]) -> int | list[int]:
    """The number of solutions of one puzzle, or of each in a list, which uses all cores.

    The timeout applies to each puzzle, and raises TimeoutError.
    """
    texts = [checked_text(text) for text in listed(puzzles)]
    counts = ask("count", "", request(plain_options(options), puzzles=texts), "json").json
    if "" in counts:
        raise TimeoutError(f"the time ran out while counting {texts[counts.index('')][:80]!r}")
    # int() alone refuses numbers of thousands of digits.
    numbers = [int(Decimal(each)) for each in counts]
    return numbers[0] if isinstance(puzzles, str) else numbers


def clues(
    puzzle: str, *, all: bool = False, limit: int | None = None, **options: Unpack[Options]
) -> list[str]:
    """The puzzle with the fewest givens that leave it one solution: in one way, `limit`, or `all`.

    The list is empty if the puzzle has no solution. A timeout raises TimeoutError.
    """
    reply = ask("clues", puzzle, request(plain_options(options), all=all, limit=limit), "json")
    if not reply.complete:
        raise TimeoutError("the time ran out before the clues were found")
    return list(reply.json["puzzles"])


def check(
    puzzle: str,
    attempt: Attempt,
    *,
    phrase: str | None = None,
    key: KeyOrder | None = None,
    **options: Unpack[Options],
) -> Judgement:
    """Says whether an attempt is right, or can still be finished. It may stand in prose or markup.

    An attempt in words is the message whose digits are `phrase`, or the keyword in the order `key`.
    """
    asked = request(plain_options(options), attempt=_written(attempt), phrase=phrase, key=key)
    found = ask("check", puzzle, asked, "json").json
    culprit = found["culprit"] or {}
    return Judgement(
        outcome=found["outcome"],
        reason=found["reason"],
        can_be_finished=found["can_be_finished"],
        culprit=culprit.get("letter", culprit.get("blank")),
        notes=found.get("notes", []),
    )


def explain(puzzle: str, *, answer: str | None = None, **options: Unpack[Options]) -> Explanation:
    """Proves the solution in short steps, as a person would, and grades the difficulty.

    With `answer`, it proves only the value of that expression.
    """
    asked = request(plain_options(options), answer=answer)
    reply = ask("explain", puzzle, asked, "json", "text", "markdown", "html")
    found, forms = reply.json, reply.forms
    return Explanation(
        puzzle=found["puzzle"],
        introduction=found["introduction"],
        steps=read_steps(found),
        verdict=found["verdict"],
        conclusion=found["conclusion"],
        difficulty=Difficulty(**found["difficulty"]),
        complete=found["complete"],
        notes=found["notes"],
        markdown=forms["markdown"],
        solutions=[Solution._read(solution) for solution in found["solutions"]],
        **read_answers(found),
    )._shown_with(_text=forms["text"], _html=forms["html"])


def hint(
    puzzle: str,
    attempt: Attempt = "",
    *,
    strength: Literal[1, 2, 3] = 3,
    carries: Iterable[int | None] = (),
    **options: Unpack[Options],
) -> Hint:
    """The easiest way to one more digit, or the mistake in the attempt.

    Strength 1 says where to look, 2 adds the rule, and 3 the steps. A timeout raises TimeoutError.
    `carries` are those written so far, from the ones on, with None where there is none yet.
    """
    written = ",".join("?" if carry is None else str(carry) for carry in carries)
    asked = request(
        plain_options(options), attempt=_written(attempt), strength=strength, carries=written
    )
    reply = ask("hint", puzzle, asked, "json", "text")
    if not reply.complete:
        raise TimeoutError("the time ran out before a hint was found")
    found, forms = reply.json, reply.forms
    return Hint(
        mistake=found["mistake"],
        message=found["message"],
        where=found.get("where", ""),
        rule=found.get("rule", ""),
        steps=read_steps(found),
        notes=found.get("notes", []),
    )._shown_with(_text=forms["text"])


def compare(
    puzzle: str = "SEND + MORE = MONEY",
    *,
    strategy: str | Iterable[str] = (),
    order: str | Iterable[str] = (),
    given: Attempt = "",
    all: bool = False,
    runs: int = 5,
    seed: int = 1,
    trace: int = 0,
    **options: Unpack[Options],
) -> Comparison:
    """Runs the textbook search strategies side by side; by default each in every order.

    `given` names known digits, or is "auto" for those of the leading column. The timeout applies
    to each row.
    """
    chosen = {"strategy": listed(strategy), "order": listed(order), "given": [_written(given)]}
    how = {"all": all, "runs": runs, "seed": seed, "trace": trace}
    asked = request(plain_options(options), **chosen, **how)
    reply = ask("compare", puzzle, asked, "json", "csv", "svg", "text")
    found, forms = reply.json, reply.forms
    rows = [Row(**row) for row in found["rows"]]
    comparison = Comparison(found["puzzle"], rows, forms["csv"], forms["svg"])
    return comparison._shown_with(_text=forms["text"])


def export(
    puzzle: str,
    to: Literal["fortran", "rexx", "prolog", "c", "python", "minizinc"],
    **options: Unpack[Options],
) -> str:
    """A stand-alone program that prints every solution."""
    return ask("export", puzzle, request(plain_options(options), to=to), "text").forms["text"]
