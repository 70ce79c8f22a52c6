"""The folder in which a cluster's finished shards are kept. docs/cluster.md has its format."""

import fcntl
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ._errors import InputError
from ._files import save_whole, sync_folder


def _identity(line: bytes) -> bytes:
    """The puzzle's own text, since its case, grade and proof may differ between orderings."""
    if not line.endswith(b"\n"):
        raise ValueError("the line is cut short")
    text = str(json.loads(line)["puzzle"]) if line.startswith(b'{"') else line.decode()
    return text.casefold().encode()


def _lines(path: Path) -> Iterator[tuple[bytes, bytes]]:
    """Gives each line after the identity of its puzzle. A comment belongs to the line above."""
    identity = b""
    with path.open("rb") as file:
        for line in file:
            try:
                identity = identity if line.startswith(b"//") else _identity(line)
            except (ValueError, KeyError) as error:
                raise InputError(f"{path} is damaged; delete it and run again") from error
            yield identity, line


class ShardFolder:
    def __init__(self, output: Path, shards: int) -> None:
        self.path = output.with_name(f"{output.name}.shards")
        self.manifest = self.path / "job.json"
        self._kept = self.path / "kept"
        self._numbers = range(1, shards + 1)

    def _shard(self, shard: int) -> Path:
        return self.path / f"{shard}-of-{len(self._numbers)}"

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Makes the folder, and keeps other runs out of it."""
        self.path.mkdir(exist_ok=True)
        descriptor = os.open(self.path, os.O_RDONLY)
        try:
            try:
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError as error:
                raise InputError(f"another run is writing to {self.path}") from error
            except OSError:
                pass  # Some network file systems have no locks.
            yield
        finally:
            os.close(descriptor)

    def missing(self) -> list[int]:
        return [shard for shard in self._numbers if not self._shard(shard).exists()]

    def holds_puzzles(self) -> bool:
        return self._kept.exists() or any(self.path.glob("*-of-*[0-9]"))

    def save(self, shard: int, puzzles: bytes) -> None:
        save_whole(self._shard(shard), [puzzles])

    def set_shards_aside(self) -> None:
        """Moves the shards' lines to `kept`. After a crash at any point, it can be done again."""
        shards = [path for path in map(self._shard, self._numbers) if path.exists()]
        if not shards:
            return
        sources = [self._kept, *shards] if self._kept.exists() else shards
        save_whole(self._kept, (line for path in sources for _, line in _lines(path)))
        sync_folder(self.path)
        for path in shards:
            path.unlink()
        sync_folder(self.path)

    def joined(self) -> Iterator[bytes]:
        """The shards end to end, as one machine prints them, then the kept puzzles they lack."""
        shards = map(self._shard, self._numbers)
        if not self._kept.exists():
            yield from (path.read_bytes() for path in shards)
            return
        lacking = {identity for identity, _ in _lines(self._kept)}
        for path in shards:
            for identity, line in _lines(path):
                lacking.discard(identity)
                yield line
        is_lacking = False
        for identity, line in _lines(self._kept):
            if not line.startswith(b"//"):
                is_lacking = identity in lacking
                lacking.discard(identity)
            if is_lacking:
                yield line
