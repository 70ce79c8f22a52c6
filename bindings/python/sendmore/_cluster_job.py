"""One search, done a shard at a time by the `sendmore` command on each of Dask's workers."""

import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib import metadata
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from ._engine import version
from ._errors import InputError
from ._shards import ShardFolder

if TYPE_CHECKING:
    from distributed import Client

_MOST_SHARDS = 1_000_000
_MOST_SUBMITTED = 10_000

_SOURCES = {"--theme", "--numbers", "--keyword", "--skeleton"}
_REFUSED = {
    "--limit": "a sample is drawn on one machine",
    "--seed": "a sample is drawn on one machine",
    "--shard": "the cluster does all the shards",
    "--resume": "a second run goes on by itself",
    "--timeout": "a run can be stopped at any time, and started again",
    "--threads": "each of Dask's threads takes one shard",
}


@cache
def _program() -> str:
    """The command that came with this package, which a worker's PATH may not have."""
    files = metadata.files("sendmore") or []
    return next(str(file.locate()) for file in files if file.name == "sendmore")


@dataclass(frozen=True)
class Job:
    flags: list[str]
    words: bytes | None
    version: str = version

    def check(self) -> str:
        """Refuses a bad job before any worker sees it. Returns what is said about its words."""
        names = {flag.partition("=")[0] for flag in self.flags}
        for name in sorted(names & _REFUSED.keys()):
            raise InputError(f"{name} does not go with a cluster: {_REFUSED[name]}")
        if self.words is None and not names & _SOURCES:
            raise InputError("give one of --words, --theme, --numbers, --keyword and --skeleton")
        notes = self.run("--limit=0").stderr.decode().splitlines(keepends=True)
        return "".join(notes[:-1])

    def run(self, *more_flags: str) -> subprocess.CompletedProcess[bytes]:
        if self.version != version:
            raise InputError(f"a worker has sendmore {version}, and the client has {self.version}")
        source = [] if self.words is None else ["--words", "-"]
        command = [_program(), "generate", *source, *self.flags, *more_flags]
        done = subprocess.run(command, input=self.words or b"", capture_output=True)
        if done.returncode == 2:
            raise InputError(done.stderr.decode().removeprefix("sendmore: ").rstrip())
        done.check_returncode()
        return done


def _shard(job: Job, shard: int, shards: int) -> tuple[int, bytes]:
    return shard, job.run(f"--shard={shard}/{shards}", "--threads=1").stdout


def run_job(
    client: "Client",
    job: Job,
    output: Path,
    shards: int,
    progress: Callable[[int, int], object] | None,
) -> None:
    from distributed import as_completed

    if not 1 <= shards <= _MOST_SHARDS:
        raise InputError(f"shards must be from 1 to {_MOST_SHARDS:,}")
    folder = ShardFolder(output, shards, job.flags, job.words or b"")
    missing = folder.missing()
    # As the result of a task the words travel once to each worker, and outlive any of them.
    shared = client.submit(Job, job.flags, job.words, job.version, pure=False)
    # A retry is for a command that was killed. Dask itself makes up for a worker that dies.
    waiting = (
        client.submit(_shard, shared, each, shards, pure=False, retries=2) for each in missing
    )
    running = as_completed(islice(waiting, _MOST_SUBMITTED))
    try:
        for done, future in enumerate(running, start=shards - len(missing) + 1):
            folder.save(*future.result())
            future.release()
            running.update(islice(waiting, 1))
            if progress:
                progress(done, shards)
    finally:
        client.cancel(shared)
    folder.join()
