import pickle

import sendmore

EXAM = "Q7. AB x 3 = CAB. Find A + B + C.\n(a) 5   (b) 6   (c) 7   (d) 8"


def test_solve_answers_a_pasted_question():
    result = sendmore.solve(EXAM)
    assert (result.answers, result.choice) == (["6"], "b")
    assert result.questions == [sendmore.Question("values", "A + B + C", ["6"])]
    assert result.choices[:2] == [sendmore.Choice("a", "5", "no"), sendmore.Choice("b", "6", "yes")]
    assert "answers 6, choice (b)" in repr(result)
    assert pickle.loads(pickle.dumps(result)) == result


def test_the_other_functions_take_it_too():
    explanation = sendmore.explain(EXAM)
    assert (explanation.answers, explanation.choice) == (["6"], "b")
    assert str(explanation).endswith("Choice (b) fits.")
    assert sendmore.count(EXAM) == 1
    assert sendmore.check(EXAM, {"A": 5, "B": 0, "C": 1})
    assert sendmore.hint(EXAM).steps


def test_arguments_outrank_the_text():
    result = sendmore.solve(EXAM, answer="AB")
    assert (result.answers, result.choices) == (["50"], [])
    assert sendmore.count("A + A = B in base 12") == 5
    assert sendmore.count("A + A = B in base 12", base=10) == 4
