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
            worker_dashboard_address=None,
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


def test_goes_on_from_a_folder_of_version_1(client, command, tmp_path):
    folder = tmp_path / "out.shards"
    folder.mkdir()
    (folder / "job.json").write_text(
        '{"format": "sendmore shards", "version": 1, "shards": 2,'
        ' "options": ["--addends=2..2", "--theme=greek"],'
        ' "words": "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}'
    )
    (folder / "1-of-2").write_text("as it was saved\n")
    cluster.generate(client, tmp_path / "out", theme="greek", addends=2, shards=2)
    second = command("generate", "--theme=greek", "--addends=2", "--shard=2/2")
    assert (tmp_path / "out").read_text() == "as it was saved\n" + second


def test_refuses_another_job_or_a_bad_one(client, tmp_path):
    cluster.generate(client, tmp_path / "out", words="send more money", shards=2)
    for changes, message in [
        ({"words": "send more honey"}, "its words differ"),
        ({"shards": 3}, "shards was 2"),
        ({"base": 11}, "options was"),
        ({"limit": 5}, "a sample is drawn on one machine"),
        ({"words": "1 2 3"}, "found no words"),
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
