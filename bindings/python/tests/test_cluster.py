import json
import os
import signal
import subprocess

import psutil
import pytest
from distributed import Client, LocalCluster

import sendmore
from sendmore import cluster


@pytest.fixture(scope="module")
def client():
    with (
        LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
            worker_dashboard_address="127.0.0.1:0",
        ) as local,
        Client(local) as connected,
    ):
        yield connected


def test_a_killed_worker_loses_and_repeats_nothing(client, command, tmp_path):
    victim = min(client.run(os.getpid).values())
    heard = []

    def kill_in_mid_run(done, shards):
        heard.append(done)
        if done == 3:
            os.kill(victim, signal.SIGKILL)

    cluster.generate(client, tmp_path / "out", theme="animals", shards=30, progress=kill_in_mid_run)
    assert heard == list(range(1, 31))
    assert victim not in client.run(os.getpid).values()
    assert (tmp_path / "out").read_text() == command("generate", "--theme", "animals")


def test_the_cluster_listens_only_on_this_machine(client):
    processes = [psutil.Process(), *map(psutil.Process, client.run(os.getpid).values())]
    sockets = [each for process in processes for each in process.net_connections()]
    assert {each.laddr.ip for each in sockets if each.status == "LISTEN"} == {"127.0.0.1"}


def test_a_second_run_does_only_what_is_missing(client, command, tmp_path):
    def run(progress):
        recipe = {"theme": "greek", "addends": (2, 5), "with_words": ["MU"], "json": True}
        cluster.generate(client, tmp_path / "out", shards=8, progress=progress, **recipe)

    def give_up(done, shards):
        if done == 5:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        run(give_up)
    assert not (tmp_path / "out").exists()
    heard = []
    run(lambda done, shards: heard.append(done))
    assert heard == [6, 7, 8]
    expected = command("generate", "--theme=greek", "--addends=2..5", "--with=MU", "--json")
    assert (tmp_path / "out").read_text() == expected


def test_refuses_another_job_or_a_bad_one(client, tmp_path):
    cluster.generate(client, tmp_path / "out", words="send more money", shards=2)
    for changes, message in [
        ({"words": "send more honey"}, "its words differ"),
        ({"shards": 3}, "shards was 2"),
        ({"base": 11}, "--base was not given, and is now 11"),
        ({"limit": 5}, "a sample is drawn on one machine"),
        ({"words": "1 2 3"}, "found no words"),
        ({"words": "lists/greek.txt"}, "give Path"),
        ({"words": None}, "give one of"),
    ]:
        with pytest.raises(sendmore.InputError, match=message):
            cluster.generate(
                client, tmp_path / "out", **{"words": "send more money", "shards": 2, **changes}
            )
    assert (tmp_path / "out").read_text() == "send + more = money\n"


def test_the_command(client, command, scripts, tmp_path):
    words = tmp_path / "words"
    words.write_text("alpha beta gamma delta sigma theta kappa lambda eta mu pi; don't")
    job = ["--words", words, "--addends", "2..6", "--phrase", "a $(mat)"]
    start = [scripts / "sendmore-cluster", "--scheduler", client.scheduler.address, "--shards", "5"]
    ran = subprocess.run([*start, "-o", tmp_path / "out", *job], capture_output=True, text=True)
    assert ran.returncode == 0
    assert "1 with apostrophes" in ran.stderr
    assert (tmp_path / "out").read_text() == command("generate", *job) != ""

    ran = subprocess.run(
        [*start, "-o", tmp_path / "bad", "--theme=pets"], capture_output=True, text=True
    )
    assert (ran.returncode, "pets" in ran.stderr) == (2, True)


def test_the_command_and_the_function_share_a_folder(client, command, scripts, tmp_path):
    words, out = tmp_path / "words", tmp_path / "out"
    words.write_bytes(b"alpha\r\nbeta gamma delta sigma theta kappa lambda eta mu pi\r\n")
    start = [scripts / "sendmore-cluster", "--scheduler", client.scheduler.address, "--shards=3"]
    job = ["--json", "--addends", "2-4", "--base=10", "--words", words]

    def by_command():
        subprocess.run([*start, "-o", out, *job], check=True)

    def by_function():
        cluster.generate(client, out, shards=3, words=words, addends=(2, 4), json=True)

    for run in (by_command, by_function, by_command):
        run()
        assert out.read_text() == command("generate", *job) != ""
        out.unlink()
        (tmp_path / "out.shards" / "2-of-3").unlink()
    assert json.loads((tmp_path / "out.shards" / "job.json").read_text())["words"][0] == "alpha"


def test_the_command_never_writes_over_its_words_or_another_file(client, scripts, tmp_path):
    words, out = tmp_path / "words", tmp_path / "out"
    words.write_text("send more money")
    out.write_text("precious")
    (tmp_path / "link").hardlink_to(words)

    def run(*flags):
        start = [scripts / "sendmore-cluster", "--scheduler", client.scheduler.address]
        with words.open() as given:
            command = [*start, "--shards=2", *flags]
            return subprocess.run(command, stdin=given, capture_output=True, text=True)

    for source in (words, tmp_path / "link", "-"):
        ran = run("--words", source, "-o", words, "--force")
        assert (ran.returncode, "would overwrite the words" in ran.stderr) == (2, True)
    assert run("--words=-", "-o", out).returncode == 2
    assert (words.read_text(), out.read_text()) == ("send more money", "precious")
    assert run("--words=-", "-o", out, "--force").returncode == 0
    assert out.read_text() == "send + more = money\n"
