"""One search, as the `sendmore` command describes it and does it."""

import json
import subprocess
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib import metadata
from pathlib import Path

from ._errors import InputError

_BUILT_IN = {"--theme", "--numbers"}
_SOURCES = {*_BUILT_IN, "--keyword", "--skeleton"}
_REFUSED = {
    "--limit": "a sample is drawn on one machine",
    "--seed": "a sample is drawn on one machine",
    "--ramp": "a ramp is chosen on one machine",
    "--best": "the best are chosen on one machine",
    "--shard": "the cluster does all the shards",
    "--resume": "a second run goes on by itself",
    "--timeout": "a run can be stopped at any time, and started again",
    "--threads": "each of Dask's threads takes one shard",
    "--words-from": "the folder of shards records the words",
}


@cache
def _program() -> str:
    """The command that came with this package, which a worker's PATH may not have."""
    files = metadata.files("sendmore") or []
    return next(str(file.locate()) for file in files if file.name == "sendmore")


def _output_of(
    command: list[str], given: bytes, is_wanted: Callable[[], bool]
) -> tuple[bytes, str]:
    """Returns what the command prints and what it says. It is killed once it is not wanted."""
    # The input is a file because `communicate` stops feeding a pipe at its first timeout.
    with tempfile.TemporaryFile() as file:
        file.write(given)
        file.seek(0)
        child = subprocess.Popen(
            command, stdin=file, stdout=subprocess.PIPE, stderr=subprocess.PIPE
        )
    with child:
        try:
            while is_wanted():
                try:
                    printed, said = child.communicate(timeout=0.2)
                    break
                except subprocess.TimeoutExpired:
                    continue
            else:
                raise InterruptedError("the shard was cancelled")
        finally:
            child.kill()
    if child.returncode == 2:
        raise InputError(said.decode().removeprefix("sendmore: ").rstrip())
    if child.returncode != 0:
        raise ChildProcessError(f"sendmore generate ended with status {child.returncode}")
    return printed, said.decode()


@dataclass(frozen=True)
class Description:
    """What decides a job's output, however its flags were spelt."""

    options: dict[str, str]
    words: list[str]
    ordering: str

    @property
    def has_built_in_words(self) -> bool:
        return bool(self.options.keys() & _BUILT_IN)


@dataclass(frozen=True)
class Job:
    flags: list[str]
    text: bytes | None = None
    """What --words reads."""
    built_in_words: list[str] | None = None
    """These stand in for the words of a theme or of the numbers."""

    def describe(self) -> tuple[Description, str]:
        """Refuses a bad job before any worker sees it. Also returns what is said of its words."""
        names = {flag.partition("=")[0] for flag in self.flags}
        for name in sorted(names & _REFUSED.keys()):
            raise InputError(f"{name} does not go with a cluster: {_REFUSED[name]}")
        if self.text is None and not names & _SOURCES:
            raise InputError("give one of --words, --theme, --numbers, --keyword and --skeleton")
        with tempfile.TemporaryDirectory() as folder:
            _, said = self.run("--limit=0", f"--output={folder}/empty")
            checkpoint = json.loads(Path(folder, "empty.checkpoint").read_bytes())
        options = {flag: value for flag, value in checkpoint["job"].items() if flag not in _REFUSED}
        notes = "".join(said.splitlines(keepends=True)[:-1])
        return Description(options, checkpoint["words"], checkpoint["ordering"]), notes

    def run(
        self, *more_flags: str, is_wanted: Callable[[], bool] = lambda: True
    ) -> tuple[bytes, str]:
        source, given = [], b""
        if self.text is not None:
            source, given = ["--words=-"], self.text
        elif self.built_in_words is not None:
            source, given = ["--words-from=-"], json.dumps({"words": self.built_in_words}).encode()
        command = [_program(), "generate", *source, *self.flags, *more_flags]
        return _output_of(command, given, is_wanted)
