"""Solves, explains and creates cryptarithms such as SEND + MORE = MONEY.

>>> import sendmore
>>> sendmore.solve("SEND + MORE = MONEY").solutions[0].text
'9567 + 1085 = 10652'

Keyword arguments mirror the flags of the `sendmore` command.
"""

from ._engine import version as __version__
from ._errors import InputError
from ._generate import Puzzles, generate
from ._options import Options, Recipe
from ._results import (
    Choice,
    Comparison,
    Difficulty,
    Explanation,
    Generated,
    Hint,
    Judgement,
    Question,
    Result,
    Row,
    Solution,
    Step,
    Table,
)
from ._verbs import check, clues, compare, count, explain, export, hint, solve, solve_in_bases

__all__ = [
    "Choice",
    "Comparison",
    "Difficulty",
    "Explanation",
    "Generated",
    "Hint",
    "InputError",
    "Judgement",
    "Options",
    "Puzzles",
    "Question",
    "Recipe",
    "Result",
    "Row",
    "Solution",
    "Step",
    "Table",
    "__version__",
    "check",
    "clues",
    "compare",
    "count",
    "explain",
    "export",
    "generate",
    "hint",
    "solve",
    "solve_in_bases",
]
