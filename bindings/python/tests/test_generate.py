import itertools
import os
import signal
import threading

import pytest

import sendmore

# These would run for years.
ENDLESS = {"theme": "animals", "addends": (2, 30)}
HARD = "ABCDEFGHIJ+KLMNOPQRST=UVWYZABCDE"


def texts(**recipe):
    return [str(puzzle) for puzzle in sendmore.generate(**recipe)]


@pytest.mark.parametrize(
    ("recipe", "flags"),
    [
        ({}, ""),
        ({"theme": "greek", "addends": range(2, 6)}, "--theme greek --addends 2..5"),
        ({"theme": "greek", "shard": (2, 3), "base": 9}, "--theme greek --shard 2/3 --base 9"),
        (
            {"theme": "fruit", "seed": 2**63, "limit": 4, "proof": True},
            f"--theme fruit --seed {2**63} --limit 4 --proof",
        ),
        ({"numbers": "en", "max": 80, "grade": True}, "--numbers en --max 80 --grade"),
        (
            {"theme": "animals", "total": "HORSE", "with_words": "HARE", "form": "subtraction"},
            "--theme animals --total HORSE --with HARE --form subtraction",
        ),
        (
            {
                "theme": "greek",
                "repeat_words": True,
                "all_digits": True,
                "phrase": "hat",
                "difficulty": (4, 5),
            },
            "--theme greek --repeat-words --all-digits --phrase hat --difficulty 4..5",
        ),
        (
            {"keyword": "BLACKSMITH", "key": "9-0", "size": (4, 2), "limit": 2},
            "--keyword BLACKSMITH --key 9-0 --size 4x2 --limit 2",
        ),
        (
            {"skeleton": True, "form": "square-root", "size": 6, "limit": 2},
            "--skeleton --form square-root --size 6 --limit 2",
        ),
    ],
)
def test_gives_the_puzzles_of_the_command(command, recipe, flags):
    expected = command("generate", "--json", *flags.split()).splitlines()
    assert expected
    assert [puzzle.json for puzzle in sendmore.generate(**recipe)] == expected


def test_words_may_be_text_a_list_or_a_file(tmp_path):
    table = tmp_path / "words.csv"
    table.write_bytes(b"\xef\xbb\xbfid;word\r\n1;send\r\n2;more\r\n3;money\r\n")
    expected = ["send + more = money"]
    assert texts(words="send more, money!") == expected
    assert texts(words=iter(["send", "more", "money"])) == expected
    assert texts(words=table, column="word") == expected
    assert "1 with apostrophes" in sendmore.generate(words="don't send more money").left_out


@pytest.mark.parametrize(
    "name",
    [
        "send more money",
        "lists/greek.txt",
        "my own words.CSV",
        "some/lists/greek.dic",
        "/usr/share/dict/none",
        "~/my/own/words",
        "C:\\my\\own\\words",
    ],
)
def test_the_name_of_a_file_is_not_taken_as_text(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "send more money").touch()
    with pytest.raises(sendmore.InputError, match=r"give Path\("):
        sendmore.generate(words=name)


@pytest.mark.parametrize(
    "text",
    ["send/more/money", "send more money.", "send,more,money", "send more money a.txt\n"],
)
def test_text_with_dots_and_slashes_is_still_text(text):
    assert "send + more = money" in texts(words=text)


def test_a_puzzle_comes_with_its_solution_grade_and_proof():
    (puzzle,) = sendmore.generate(words="SEND MORE MONEY", proof=True, phrase="my rose")
    explanation = sendmore.explain(puzzle.puzzle)
    assert repr(puzzle) == "<Generated SEND + MORE = MONEY, level 2>"
    assert (puzzle.solution.text, puzzle.phrase_digits) == ("9567 + 1085 = 10652", "12 8095")
    assert (puzzle.steps, puzzle.verdict) == (explanation.steps, "unique")
    assert puzzle.introduction == explanation.introduction
    assert "Difficulty 2 of 5" in puzzle._repr_html_()


def test_is_lazy_but_checks_its_recipe_at_once():
    assert len(list(itertools.islice(sendmore.generate(**ENDLESS), 600))) == 600
    with pytest.raises(sendmore.InputError, match="theme"):
        sendmore.generate(theme="pets")
    with pytest.raises(sendmore.InputError, match="addends"):
        sendmore.generate(theme="greek", addends=(2, 3, 4))
    with pytest.raises(sendmore.InputError, match="no gaps"):
        sendmore.generate(theme="greek", difficulty=range(1, 6, 2))


def test_timeouts():
    assert not sendmore.solve(HARD, base=30, limit=0, timeout=0.05).complete
    with pytest.raises(TimeoutError):
        sendmore.count([HARD, "A = B"], base=30, timeout=0.05)
    with pytest.raises(TimeoutError):
        texts(**ENDLESS, timeout=0.05)


@pytest.mark.parametrize(
    "work",
    [
        lambda: sendmore.solve(HARD, base=30, limit=0),
        lambda: sendmore.count([HARD] * 3, base=30),
        lambda: sendmore.compare(HARD, base=30, strategy="brute-force", timeout=1e6),
        lambda: texts(**ENDLESS, difficulty=5),
    ],
)
def test_endless_work_releases_the_gil_and_answers_ctrl_c(work):
    # The timer's thread needs the GIL to send the signal.
    threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        work()
    assert sendmore.count("TWO + TWO = FOUR") == 7


def test_new_kinds_and_a_ramp():
    ramp = list(sendmore.generate(ramp=True, limit=5))
    assert [puzzle.difficulty.level for puzzle in ramp] == [1, 2, 3, 4, 5]
    assert len({puzzle.shape for puzzle in ramp}) == 5
    fruit = next(sendmore.generate(letters=2, symbols="fruit"))
    assert list(fruit.solution.letters) == ["🍎", "🍌"]


def test_a_silent_search_warns():
    with pytest.warns(RuntimeWarning, match="`addends`"), pytest.raises(TimeoutError):
        list(sendmore.generate(numbers="it", max=1000, difficulty=2, letters=10, timeout=6))


def test_clues_and_messages():
    assert sendmore.clues("TWO + TWO = FOUR") == ["TWO + TWO = FOUR; W = 2"]
    assert len(sendmore.clues("TWO + TWO = FOUR", all=True)) == 11
    classic = "SEND + MORE = MONEY"
    assert sendmore.solve(classic, phrase="12 78599").solutions[0].message == "MY DRESS"
    assert sendmore.check(classic, "my dress", phrase="12 78599").outcome == "right"
