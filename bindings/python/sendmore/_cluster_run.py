"""One run of a job: from what its folder holds already to the output file."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from ._cluster_client import check_cluster, do_shards
from ._cluster_job import Description, Job
from ._errors import InputError
from ._files import save_whole
from ._manifest import Manifest, another_job
from ._shards import ShardFolder

if TYPE_CHECKING:
    from distributed import Client

_MOST_SHARDS = 1_000_000


def read_words(source: Path | int, output: Path) -> bytes:
    """Reads a file, or an open descriptor, unless it is the output under any name."""
    with open(source, "rb", closefd=isinstance(source, Path)) as file:
        if output.exists() and os.path.samestat(os.fstat(file.fileno()), output.stat()):
            raise InputError("the output would overwrite the words")
        return file.read()


def _describe(job: Job, saved: Manifest | None) -> tuple[Description, str]:
    """A job goes on with the words that it began with, even if the built-in list has changed."""
    if saved and saved.description.has_built_in_words:
        # If those words do not suit these flags, it is another job, which is refused later.
        with suppress(InputError):
            description, notes = replace(job, built_in_words=saved.description.words).describe()
            if description.options == saved.description.options:
                return description, notes
    return job.describe()


class Run:
    """Making one refuses whatever is wrong with the job or its files, and changes nothing."""

    def __init__(self, job: Job, output: Path, shards: int, force: bool) -> None:
        if not 1 <= shards <= _MOST_SHARDS:
            raise InputError(f"shards must be from 1 to {_MOST_SHARDS:,}")
        if output.exists() and not output.is_file():
            raise InputError(f"the output has to be an ordinary file, which {output} is not")
        self._output = output
        self._force = force
        self._folder = folder = ShardFolder(output, shards)
        self._saved = self._read_manifest(job)
        description, self.notes = _describe(job, self._saved)
        self._manifest = Manifest(shards, description)
        if self._saved is None and folder.holds_puzzles():
            raise InputError(f"{folder.path} has shards but no job.json; delete it to start again")
        if self._saved and (difference := self._saved.difference(self._manifest)):
            raise another_job(folder.manifest, difference)
        built_in_words = description.words if description.has_built_in_words else None
        self._job = replace(job, built_in_words=built_in_words)
        self.needs_cluster = bool(folder.missing())
        if self.needs_cluster and self._must_keep_output():
            raise self._refusal()

    def do_missing_shards(
        self, client: "Client", progress: Callable[[int, int], object] | None
    ) -> None:
        check_cluster(client)
        with self._folder.locked():
            if self._read_manifest(self._job) != self._saved:
                raise InputError(f"another run has just written to {self._folder.path}")
            self._prepare_folder()
            self._fill_folder(client, progress)

    def write_output(self) -> None:
        # The file is looked at again, since something may have been put there during the run.
        if not self._must_keep_output():
            save_whole(self._output.resolve(), self._folder.joined())
            return
        with self._output.open("rb") as file:
            if any(file.read(len(piece)) != piece for piece in self._folder.joined()):
                raise self._refusal()

    def _read_manifest(self, job: Job) -> Manifest | None:
        path = self._folder.manifest
        return Manifest.read(path, job) if path.exists() else None

    def _fill_folder(self, client: "Client", progress: Callable[[int, int], object] | None) -> None:
        shards, missing = self._manifest.shards, self._folder.missing()
        done = count(shards - len(missing) + 1)

        def take(shard: int, puzzles: bytes) -> None:
            self._folder.save(shard, puzzles)
            if progress:
                progress(next(done), shards)

        do_shards(client, self._job, self._manifest.description.ordering, missing, shards, take)

    def _prepare_folder(self) -> None:
        folder = self._folder
        if self._saved and self._saved.description.ordering == self._manifest.description.ordering:
            return
        if self._saved:
            print(
                f"sendmore: {folder.path} was begun by a release that divides the work "
                "differently; its puzzles are kept, and all shards are done again",
                file=sys.stderr,
            )
            folder.set_shards_aside()
        # This comes last, so that no old shard is ever taken for one of the new ordering.
        self._manifest.write(folder.manifest)

    def _must_keep_output(self) -> bool:
        return not self._force and self._output.exists() and self._output.stat().st_size > 0

    def _refusal(self) -> InputError:
        return InputError(
            f"{self._output} holds something else; to replace it, give --force or force=True"
        )
