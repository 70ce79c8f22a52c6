import dataclasses
import pickle
import subprocess
import sys

import pytest

import sendmore

MONEY = "SEND + MORE = MONEY"


def test_a_solution_is_a_mapping():
    solution = sendmore.solve("TO + GO = OUT").solutions[0]
    assert dict(solution) == {"T": 2, "O": 1, "G": 8, "U": 0}
    assert ("G" in solution, "Z" in solution, len(solution)) == (True, False, 4)


@pytest.mark.parametrize(
    "puzzle",
    [MONEY, "?? * 89 = ??? + ?? = ????", "A? + 4 = 3A; A is even", "🍎 + 🍎 = 🍌", "AB is square"],
)
def test_a_solution_passes_the_check(puzzle):
    solutions = sendmore.solve(puzzle).solutions
    assert solutions
    for solution in solutions:
        assert solution
        assert sendmore.check(puzzle, solution).outcome == "right"


@pytest.mark.parametrize(("puzzle", "count"), [(MONEY, 1), ("TWO + TWO = FOUR", 7), ("A < A", 0)])
def test_an_explanation_has_the_solutions(puzzle, count):
    explained = sendmore.explain(puzzle).solutions
    assert len(explained) == count
    assert all(solution in explained for solution in sendmore.solve(puzzle).solutions)


def test_results_have_only_public_fields_and_survive_pickling():
    for result in (
        sendmore.solve(MONEY),
        sendmore.explain(MONEY),
        sendmore.hint(MONEY),
        sendmore.compare("TO + GO = OUT"),
        next(sendmore.generate(theme="greek")),
    ):
        assert not [name for name in dataclasses.asdict(result) if name.startswith("_")]
        assert str(pickle.loads(pickle.dumps(result))) == str(result) != ""


def test_a_closed_generator_gives_no_more():
    with sendmore.generate(theme="animals", addends=(2, 6)) as puzzles:
        assert next(puzzles).puzzle
    assert list(puzzles) == []
    unstarted = sendmore.generate(theme="animals")
    unstarted.close()
    assert list(unstarted) == []


@pytest.mark.parametrize(
    "call",
    [
        "sendmore.count('ABCDEFGHI * JKLMNOPQ + RSTUVW * XYZ is prime', base=36)",
        "sendmore.solve('TO + GO = OUT')",
        "sendmore.solve('TO + = OUT')",
        "sum(1 for _ in sendmore.generate(theme='animals', addends=(2, 9)))",
    ],
)
def test_a_daemon_thread_lets_the_interpreter_exit(call):
    program = f"""
import atexit, contextlib, threading, time
atexit.register(lambda: print(sendmore.count("TO + GO = OUT")))
import sendmore
def work():
    while True:
        with contextlib.suppress(sendmore.InputError):
            {call}
threading.Thread(target=work, daemon=True).start()
time.sleep(0.3)
"""
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (ran.returncode, ran.stdout, ran.stderr) == (0, "1\n", "")
