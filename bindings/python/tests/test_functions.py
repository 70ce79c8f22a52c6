import doctest
import json
import pickle
import subprocess
import sys
from importlib import metadata, resources
from pathlib import Path

import pytest

import sendmore

MONEY = "SEND + MORE = MONEY"


def test_solve_returns_typed_solutions():
    result = sendmore.solve(MONEY)
    assert (result.count, result.complete, bool(result)) == (1, True, True)
    assert result.solutions[0].letters == dict(
        zip("SENDMORY", [9, 5, 6, 7, 1, 0, 8, 2], strict=True)
    )
    assert result.solutions[0]["Y"] == 2
    assert repr(result) == "<Result SEND + MORE = MONEY: 1 solution, 9567 + 1085 = 10652>"
    assert pickle.loads(pickle.dumps(result)) == result
    assert not sendmore.solve("ONE + TWO = THREE")


def test_solve_takes_the_flags_of_the_command():
    assert sendmore.solve("SEND + MOST = MONEY", maximize="MONEY").answers == ["10876"]
    assert sendmore.solve(MONEY, key="0-9").solutions[0].key == "OMY__ENDRS"
    assert sendmore.solve("?5 + 1? = 33").solutions[0].blanks == [1, 8]
    assert sendmore.solve("TO + GO = OUT", strategy="forward-checking").count == 1
    few = sendmore.solve("TWO + TWO = FOUR", limit=2)
    assert (few.count, len(few.solutions)) == (7, 2)


def test_a_result_has_its_question_and_what_another_rule_would_give():
    result = sendmore.solve("5P9 + 3R7 + 2Q8 = 1114", maximize="Q", limit=0)
    assert result.questions == [sendmore.Question("maximum", "Q", ["8"])]
    assert (result.choices, result.choice) == ([], None)
    assert "the answer would be 9, not 8" in result.notes[0]
    assert "the answer would be 9, not 8" in result._repr_html_()
    assert "leading zeros" in sendmore.explain("AB = B").notes[0]


def test_a_hint_and_a_judgement_say_how_the_text_was_read():
    division = "INRDA / NEI = EH; - IFEP = TADA; - TPII = AAN"
    notes = sendmore.solve(division).notes
    assert "long division" in notes[0]
    assert sendmore.hint(division).notes == sendmore.check(division, "E=8").notes == notes


@pytest.mark.parametrize(
    ("puzzle", "options", "expected"),
    [
        (MONEY, {"leading_zeros": True}, 25),
        ("A + B = 2", {}, 2),
        ("A + B = 2", {"repeat_digits": True}, 3),
        ("A + B = 2", {"no_lone_zero": True}, 0),
        ("A < B", {"base": 16}, 120),
        ("A < B", {"digits": range(1, 5)}, 6),
        ("a < A", {"case_sensitive": True}, 45),
        ("1 < 2", {"digits_as_letters": True}, 45),
        ("A <= Z", {"blank": "Z"}, 55),
        ("A <= ?", {"blanks_differ": True}, 45),
        ("🍎 + 🍎 = 🍌", {"timeout": None, "threads": 1}, 4),
    ],
)
def test_rule_switches(puzzle, options, expected):
    assert sendmore.count(puzzle, **options) == expected


def test_count_over_a_list_keeps_the_order(command, tmp_path):
    puzzles = [f"AB + CD = {total}" for total in range(20, 200)] * 5
    (tmp_path / "list").write_text("\n".join(puzzles))
    expected = [
        int(line) for line in command("--batch", "--count", "-f", tmp_path / "list").split()
    ]
    assert sendmore.count(iter(puzzles), threads=3) == expected
    assert sendmore.count([]) == []
    assert sendmore.count([MONEY]) == [1]


def test_counts_are_exact_at_any_size():
    word = "".join(chr(0x4E00 + letter) for letter in range(4000))
    assert sendmore.count(f"{word} = {word}", repeat_digits=True, base=36) == 35 * 36**3999


def test_bad_input_carries_its_position():
    with pytest.raises(ValueError, match="line 2, column 5: expected") as caught:
        sendmore.solve("A = B\nC + * D = E")
    error = pickle.loads(pickle.dumps(caught.value))
    assert isinstance(error, sendmore.InputError)
    assert (error.line, error.column, error.excerpt) == (2, 5, "C + * D = E\n    ^")
    with pytest.raises(sendmore.InputError) as caught:
        sendmore.count([MONEY] * 500 + ["A + = B", "?!?"] * 100)
    assert (caught.value.line, caught.value.column) == (501, 5)


@pytest.mark.parametrize(
    "options",
    [
        {"base": 37},
        {"base": 2**32 + 10},
        {"base": "ten"},
        {"digits": []},
        {"limit": -1},
        {"timeout": 0},
        {"key": "a-z"},
        {"strategy": "guess"},
        {"answer": "Z"},
    ],
)
def test_bad_options_are_refused(options):
    with pytest.raises(sendmore.InputError):
        sendmore.solve(MONEY, **options)


@pytest.mark.parametrize("function", [sendmore.solve, lambda puzzle: sendmore.count([puzzle])])
def test_a_puzzle_must_be_whole_text(function):
    with pytest.raises(TypeError, match="expected a str, found bytes"):
        function(b"A = 1")
    with pytest.raises(sendmore.InputError, match="broken character"):
        function("\udc80 = 1")


def test_a_misspelt_keyword_is_refused():
    with pytest.raises(TypeError, match="leading_zero"):
        sendmore.solve(MONEY, leading_zero=True)


def test_check():
    assert sendmore.check(MONEY, "9567 + 1085 = 10652")
    partial = sendmore.check(MONEY, {"S": 9, "E": 5})
    assert (partial.outcome, partial.correct, partial.can_be_finished) == (
        "unfinished",
        False,
        True,
    )
    assert sendmore.check(MONEY, {"M": 1, "S": 3}).culprit == "S"
    with pytest.raises(sendmore.InputError, match="expected an attempt"):
        sendmore.check(MONEY, {})


def test_explain_and_hint_say_what_the_command_says(command):
    explanation = sendmore.explain(MONEY)
    expected = json.loads(command("explain", "--json", MONEY))
    assert [step.text for step in explanation.steps] == [step["text"] for step in expected["steps"]]
    assert explanation.steps[0].candidates["M"] == [1]
    assert (explanation.verdict, explanation.difficulty.level) == ("unique", 2)
    assert f"{explanation}\n" == command("explain", MONEY)
    assert explanation.markdown == command("explain", "--markdown", MONEY)

    assert f"{sendmore.hint(MONEY, {'M': 1})}\n" == command("hint", MONEY, "M=1")
    weakest = sendmore.hint(MONEY, strength=1)
    assert (weakest.where, weakest.rule, weakest.steps) == ("Look at the ten thousands.", "", [])
    assert sendmore.hint(MONEY, "M=2").mistake


def test_a_proof_has_tables_and_stops_at_the_answer():
    last = sendmore.explain(MONEY).steps[-1]
    assert ["5", "6", "7", "2", "fits"] in last.table.rows
    assert last.text.startswith(last.table.before)
    assert (last.trials, 5 in last.uses) == (0, True)
    short = sendmore.explain(MONEY, answer="M")
    assert (short.verdict, short.answers, len(short.steps)) == ("answered", ["1"], 1)
    assert sendmore.hint(MONEY, carries=[None, None, 1]).mistake
    assert not sendmore.hint(MONEY, carries=[None, None, 0]).mistake


def test_compare():
    comparison = sendmore.compare(
        strategy="forward-checking", order=["best"], given="auto", trace=2
    )
    assert [(row.given, row.order) for row in comparison.rows] == [("M=1", "best"), ("", "best")]
    assert comparison.rows[1].states_mean == 16
    assert len(comparison.rows[1].trace) == 2
    assert comparison.csv.startswith("strategy,")
    assert comparison._repr_html_().startswith("<svg")


def test_an_exported_program_runs():
    program = sendmore.export("TO + GO = OUT", "python")
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert ran.stdout == "21 + 81 = 102\n"


def test_notebooks_get_html_in_which_text_stays_text():
    assert "1 solution" in sendmore.solve(MONEY)._repr_html_()
    assert "so M = 1." in sendmore.explain(MONEY)._repr_html_().replace("\xa0", " ")
    for shown in sendmore.solve("A<B;B>A;?=1"), sendmore.explain("A<B;B<2"):
        assert "&lt;" in shown._repr_html_()
        assert "A<B" not in shown._repr_html_().replace(" ", "")


def test_the_package_has_types_and_the_version_of_its_command(command):
    assert {"py.typed", "_engine.pyi"} <= {
        file.name for file in resources.files(sendmore).iterdir()
    }
    assert command("--version") == f"sendmore {sendmore.__version__}\n"
    assert metadata.version("sendmore") == sendmore.__version__


def test_the_examples_in_the_manual_are_true():
    manual = Path(__file__).parents[3] / "docs" / "python.md"
    text = manual.read_text().replace("```", "")
    runner = doctest.DocTestRunner()
    runner.run(doctest.DocTestParser().get_doctest(text, {}, manual.name, str(manual), 0))
    assert runner.tries > 5
    assert runner.failures == 0


def test_a_range_of_bases_gives_those_that_work():
    results = sendmore.solve_in_bases("AB * AB = CAB", range(2, 14))
    assert {base: result.solutions[0].text for base, result in results.items()} == {
        6: "13 * 13 = 213",
        10: "25 * 25 = 625",
    }
    with pytest.raises(sendmore.InputError, match=r"2\.\.36"):
        sendmore.solve_in_bases("A = B", (5, 40))
