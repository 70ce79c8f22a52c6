"""The folder in which a cluster's finished shards are kept. docs/cluster.md has its format."""

import hashlib
import json
import os
from collections.abc import Iterable
from pathlib import Path

from ._errors import InputError

_FORMAT = "sendmore shards"
_VERSION = 1


def _save(path: Path, pieces: Iterable[bytes]) -> None:
    """Writes a file whole or not at all."""
    draft = path.with_name(f"{path.name}.{os.getpid()}.new")
    try:
        with draft.open("wb") as file:
            file.writelines(pieces)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


class ShardFolder:
    def __init__(self, output: Path, shards: int, flags: list[str], words: bytes) -> None:
        self._output = output
        self._shards = shards
        self._folder = output.with_name(f"{output.name}.shards")
        job = {
            "format": _FORMAT,
            "version": _VERSION,
            "shards": shards,
            "options": flags,
            "words": hashlib.sha256(words).hexdigest(),
        }
        self._folder.mkdir(exist_ok=True)
        manifest = self._folder / "job.json"
        if manifest.exists():
            self._check_same(manifest, job)
        elif len(self.missing()) < shards:
            raise InputError(f"{self._folder} has shards but no job.json; delete it to start again")
        else:
            _save(manifest, [json.dumps(job, indent=2).encode()])

    def _check_same(self, manifest: Path, job: dict[str, object]) -> None:
        try:
            saved = dict(json.loads(manifest.read_bytes()))
        except (ValueError, TypeError) as error:
            raise InputError(f"{manifest} is damaged; delete its folder to start again") from error
        for name, value in job.items():
            if saved.get(name) != value:
                what = "its words differ" if name == "words" else f"{name} was {saved.get(name)}"
                raise InputError(f"{self._folder} belongs to another job: {what}")

    def _path(self, shard: int) -> Path:
        return self._folder / f"{shard}-of-{self._shards}"

    def missing(self) -> list[int]:
        return [shard for shard in range(1, self._shards + 1) if not self._path(shard).exists()]

    def save(self, shard: int, puzzles: bytes) -> None:
        _save(self._path(shard), [puzzles])

    def join(self) -> None:
        """End to end, the shards are what one machine prints."""
        shards = range(1, self._shards + 1)
        _save(self._output, (self._path(shard).read_bytes() for shard in shards))
