"""What a cluster stores. The worker is in this process, so a patch reaches it too."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from distributed import Client

from sendmore import InputError, _cluster_client, cluster
from sendmore._cluster_job import Job
from sendmore._manifest import Manifest

# These are as commit 606e9b3 wrote them, by the command and by the function.
OLD_FOLDERS = Path(__file__).with_name("folders_version_1")
WORDS = b"alpha beta gamma delta sigma theta kappa lambda eta mu pi ".replace(b" ", b"\r\n")
OLD_JOBS = {
    "graded": {"theme": "greek", "addends": 2, "grade": True},
    "phrase": {"theme": "greek", "phrase": "mat"},
    "words-by-command": {"words": Path("words"), "addends": (2, 4)},
    "words-by-function": {"words": Path("words"), "addends": (2, 4)},
}
OUT, FOLDER = Path("out"), Path("out.shards")


@pytest.fixture(scope="module")
def client():
    with Client(
        processes=False,
        n_workers=1,
        threads_per_worker=1,
        protocol="tcp://",
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        worker_dashboard_address="127.0.0.1:0",
    ) as connected:
        yield connected


@pytest.fixture
def run(client, tmp_path, monkeypatch):
    """Runs a job in three shards, and returns its output."""
    monkeypatch.chdir(tmp_path)
    Path("words").write_bytes(WORDS)

    def generate(**recipe):
        cluster.generate(client, OUT, shards=3, **recipe)
        return OUT.read_text()

    return generate


def puzzles_in(text):
    """Maps each puzzle to its lines, and fails if one is repeated."""
    puzzles = {}
    for line in text.splitlines(keepends=True):
        if line.startswith("//"):
            puzzles[next(reversed(puzzles))] += line
        else:
            puzzle = json.loads(line)["puzzle"] if line.startswith("{") else line
            assert puzzle not in puzzles
            puzzles[puzzle] = line
    return puzzles


def shard(number):
    return FOLDER / f"{number}-of-3"


def old_folder(name):
    shutil.copytree(OLD_FOLDERS / f"{name}.shards", FOLDER)
    return [shard(number).read_text() for number in (1, 2, 3)]


def change_the_generator(monkeypatch, without=None):
    """The shards are numbered from the other end, the grades differ, and a puzzle may be gone."""
    usual = Job.run

    def changed(job, first, *flags, **options):
        if not first.startswith("--shard="):
            return usual(job, first, *flags, **options)
        number = int(first.removeprefix("--shard=").removesuffix("/3"))
        printed, said = usual(job, f"--shard={4 - number}/3", *flags, **options)
        puzzles = puzzles_in(printed.decode())
        puzzles.pop(without, None)
        return "".join(puzzles.values()).replace('"score":', '"score":1').encode(), said

    monkeypatch.setattr(Job, "run", changed)


def rewrite_manifest(**changes):
    saved = Manifest.read(FOLDER / "job.json", Job([]))
    replace(saved, description=replace(saved.description, **changes)).write(FOLDER / "job.json")


@pytest.mark.parametrize("name", OLD_JOBS)
def test_a_whole_old_folder_is_only_joined(run, name, monkeypatch, capsys):
    shards = old_folder(name)
    change_the_generator(monkeypatch)
    assert run(**OLD_JOBS[name]) == "".join(shards)
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize("name", OLD_JOBS)
def test_an_unfinished_old_folder_loses_and_repeats_nothing(run, name, monkeypatch, capsys):
    old = puzzles_in("".join(old_folder(name)))
    gone = next(iter(old))
    shard(3).unlink()
    change_the_generator(monkeypatch, without=gone)
    output = run(**OLD_JOBS[name])
    assert puzzles_in(output).keys() == old.keys()
    assert output == "".join(shard(number).read_text() for number in (1, 2, 3)) + old[gone]
    assert "all shards are done again" in capsys.readouterr().err
    assert json.loads((FOLDER / "job.json").read_text())["version"] == 2
    assert run(**OLD_JOBS[name]) == output


@pytest.mark.parametrize(
    "step", ["_shards.save_whole", "_shards.sync_folder", "_manifest.save_whole"]
)
def test_a_crash_while_old_shards_are_set_aside_loses_nothing(run, step, monkeypatch):
    old = puzzles_in("".join(old_folder("phrase")))
    shard(3).unlink()
    change_the_generator(monkeypatch, without=next(iter(old)))

    def crash(*arguments):
        raise InterruptedError

    with monkeypatch.context() as patch:
        patch.setattr(f"sendmore.{step}", crash)
        with pytest.raises(InterruptedError):
            run(**OLD_JOBS["phrase"])
    assert puzzles_in(run(**OLD_JOBS["phrase"])) == old


def test_kept_puzzles_outlive_a_second_change_of_ordering(run, monkeypatch):
    old = puzzles_in("".join(old_folder("phrase")))
    shard(3).unlink()
    change_the_generator(monkeypatch, without=next(iter(old)))
    run(**OLD_JOBS["phrase"])
    OUT.unlink()
    shard(1).unlink()
    rewrite_manifest(ordering="another")
    assert puzzles_in(run(**OLD_JOBS["phrase"])) == old


def test_an_old_folder_of_another_job_is_refused(run):
    old_folder("words-by-command")
    with pytest.raises(InputError, match="its words differ"):
        run(words="send more money", addends=(2, 4))
    with pytest.raises(InputError, match=r"--addends was 2\.\.4"):
        run(words=Path("words"), addends=2)


@pytest.mark.parametrize(
    ("recipe", "words", "expected"),
    [
        ({"theme": "greek"}, ["send", "more", "money"], "send + more = money\n"),
        ({"numbers": "en", "max": 3}, ["send", "more", "money"], "send + more = money\n"),
    ],
)
def test_a_job_goes_on_with_the_words_that_it_recorded(run, recipe, words, expected):
    run(**recipe)
    rewrite_manifest(words=words)
    for path in (OUT, shard(1), shard(2), shard(3)):
        path.unlink()
    assert run(**recipe) == expected
    with pytest.raises(InputError, match="another job"):
        run(theme="planets")
    with pytest.raises(InputError, match="another job"):
        run(numbers="en", max=20)


@pytest.mark.parametrize(
    ("before", "after", "message"),
    [
        ('"ALPHA"', '"ALPHO"', "is damaged"),
        ('"ordering": "', '"ordering": "x', "is damaged"),
        ('"version": 2', '"version": 1', "is damaged"),
        ("{", "[", "is damaged"),
        ('"version": 2', '"version": 3', "needs a later sendmore"),
    ],
)
def test_a_damaged_manifest_is_refused(run, before, after, message):
    run(theme="greek")
    manifest = FOLDER / "job.json"
    manifest.write_text(manifest.read_text().replace(before, after))
    with pytest.raises(InputError, match=message):
        run(theme="greek")


def test_another_name_of_a_theme_is_the_same_job(run):
    output = run(theme="colours", addends=2)
    OUT.unlink()
    shard(2).unlink()
    assert run(theme="colors", addends=2) == output


def test_a_worker_of_another_ordering_or_version_is_an_error(run, monkeypatch):
    usual = Job.describe

    def as_the_client_has_it(job):
        description, notes = usual(job)
        return replace(description, ordering="another") if job.flags else description, notes

    monkeypatch.setattr(Job, "describe", as_the_client_has_it)
    with pytest.raises(InputError, match="the client's has another"):
        run(theme="greek")
    monkeypatch.setattr(_cluster_client, "version", "0.0.1")
    with pytest.raises(InputError, match=r"the client has 0\.0\.1"):
        run(theme="greek")
    assert [path.name for path in FOLDER.iterdir()] == ["job.json"]


def test_an_output_that_holds_something_is_refused_before_any_work(run):
    OUT.write_text("precious\n")
    with pytest.raises(InputError, match="force=True"):
        run(words="send more money")
    assert (OUT.read_text(), FOLDER.exists()) == ("precious\n", False)
    assert run(words="send more money", force=True) == "send + more = money\n"


def test_an_output_that_appears_during_the_run_is_refused(run):
    with pytest.raises(InputError, match="force=True"):
        run(words="send more money", progress=lambda done, shards: OUT.write_text("precious\n"))
    assert OUT.read_text() == "precious\n"


def test_a_finished_output_is_left_alone(run):
    added = run(words="send more money") + "my own line\n"
    OUT.write_text(added)
    assert run(words="send more money") == added


def test_the_output_is_never_the_words_or_a_folder(run):
    OUT.symlink_to("words")
    with pytest.raises(InputError, match="would overwrite the words"):
        run(words=Path("words"), force=True)
    OUT.unlink()
    OUT.mkdir()
    with pytest.raises(InputError, match="ordinary file"):
        run(theme="greek", force=True)


def test_an_old_folder_keeps_the_number_words_that_it_had_for_a_region(run):
    old_folder("region")
    shard(3).unlink()
    assert len(run(numbers="fr-CH", max=80, addends=(2, 7), repeat_words=True).splitlines()) == 25
    assert json.loads((FOLDER / "job.json").read_text())["words"][-1] == "quatrevingts"


def test_two_runs_do_not_share_a_folder(run):
    def start_another(done, shards):
        if done == 1:
            with pytest.raises(InputError, match="another run is writing to"):
                run(theme="greek")
            refused.append(done)

    refused = []
    assert run(theme="greek", progress=start_another)
    assert refused == [1]
