"""The command against a scheduler and workers that are processes of their own."""

import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

SCHEDULER = """
async def main():
    async with Scheduler(host="127.0.0.1", port=0, dashboard_address="127.0.0.1:0") as server:
        asyncio.get_running_loop().add_signal_handler(
            signal.SIGTERM, lambda: asyncio.ensure_future(server.close())
        )
        print(server.address, flush=True)
        await server.finished()
"""
WORKER = """
async def main():
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    async with Worker(sys.argv[1], nthreads=1, **local) as server:
        print(server.address, flush=True)
        await server.finished()
"""
# One shard of this takes far longer than any test.
LONG_JOB = ["--theme=animals", "--addends=2..12", "--repeat-words", "--difficulty=1", "--shards=2"]


@pytest.fixture
def start():
    started = []

    def start_process(*command):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        started.append(psutil.Popen(command, text=True, **pipes))
        return started[-1]

    yield start_process
    for process in started:
        with suppress(psutil.NoSuchProcess):
            for each in (*process.children(), process):
                each.kill()
        process.communicate()


@pytest.fixture
def serve(start):
    def start_server(main, *arguments, has_sendmore=True):
        lines = [
            "import asyncio, logging, signal, sys",
            "from distributed import Scheduler, Worker",
            "logging.disable()",
            "" if has_sendmore else "sys.modules['sendmore'] = None",
            main,
            "asyncio.run(main())",
        ]
        process = start(sys.executable, "-c", "\n".join(lines), *arguments)
        return process, process.stdout.readline().strip()

    return start_server


@pytest.fixture
def begin(start, scripts, tmp_path):
    program = scripts / "sendmore-cluster"
    return lambda address: start(program, "--scheduler", address, "-o", tmp_path / "out", *LONG_JOB)


def running_shard(worker, client):
    while client.poll() is None:
        for child in worker.children():
            with suppress(psutil.NoSuchProcess):
                if "--threads=1" in child.cmdline():
                    return child
        time.sleep(0.02)
    pytest.fail(client.stderr.read())


def complaint(client):
    (line,) = client.communicate(timeout=120)[1].splitlines()
    assert client.returncode == 2
    return line


@pytest.mark.parametrize(("stop", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
def test_a_shard_ends_with_its_client(serve, begin, stop, status):
    _, address = serve(SCHEDULER)
    worker, _ = serve(WORKER, address)
    client = begin(address)
    shard = running_shard(worker, client)
    client.send_signal(stop)
    assert "Traceback" not in client.communicate(timeout=120)[1]
    assert client.returncode == status
    shard.wait(timeout=120)
    assert worker.poll() is None


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
def test_a_lost_scheduler_is_one_line(serve, begin, stop):
    scheduler, address = serve(SCHEDULER)
    worker, _ = serve(WORKER, address)
    client = begin(address)
    shard = running_shard(worker, client)
    scheduler.send_signal(stop)
    assert "lost the scheduler" in complaint(client)
    shard.wait(timeout=120)


def test_a_scheduler_that_is_not_there_is_one_line(serve, begin, monkeypatch):
    scheduler, address = serve(SCHEDULER)
    scheduler.kill()
    scheduler.wait()
    monkeypatch.setenv("DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT", "1s")
    assert "cannot reach the scheduler" in complaint(begin(address))


def test_a_scheduler_without_sendmore_is_one_line(serve, begin, tmp_path):
    _, address = serve(SCHEDULER, has_sendmore=False)
    assert "the scheduler needs" in complaint(begin(address))
    assert not list(tmp_path.iterdir())


def test_a_worker_without_sendmore_is_one_line(serve, begin):
    _, address = serve(SCHEDULER)
    _, worker = serve(WORKER, address, has_sendmore=False)
    assert f"the worker {worker} needs" in complaint(begin(address))


def test_so_is_one_that_joins_later(serve, begin, tmp_path):
    _, address = serve(SCHEDULER)
    client = begin(address)
    while client.poll() is None and not (tmp_path / "out.shards").exists():
        time.sleep(0.02)
    serve(WORKER, address, has_sendmore=False)
    assert "a worker needs" in complaint(client)
