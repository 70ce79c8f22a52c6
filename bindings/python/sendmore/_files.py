"""Writing that survives a crash."""

import os
from collections.abc import Iterable
from pathlib import Path


def save_whole(path: Path, pieces: Iterable[bytes]) -> None:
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


def sync_folder(folder: Path) -> None:
    """Puts the folder's changes so far on the disk ahead of any later ones."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
