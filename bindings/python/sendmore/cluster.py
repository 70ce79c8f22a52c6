"""Runs the shards of `generate` on a Dask cluster. It needs the extra: sendmore[dask]."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack

from ._cluster_job import Job, run_job
from ._errors import InputError
from ._options import Recipe, plain_options

if TYPE_CHECKING:
    from distributed import Client

__all__ = ["generate"]

_SEPARATORS = {"addends": "..", "difficulty": "..", "size": "x", "shard": "/"}


def _flags(recipe: dict[str, Any]) -> list[str]:
    """The command's own flags, which the keyword arguments mirror."""
    flags = []
    for name, value in sorted(recipe.items()):
        flag = "--with" if name == "with_words" else "--" + name.replace("_", "-")
        if isinstance(value, list | tuple):
            value = _SEPARATORS.get(name, ",").join(map(str, value))
        if value is True:
            flags.append(flag)
        elif value is not False and value != "":
            flags.append(f"{flag}={value}")
    return flags


def generate(
    client: "Client",
    output: str | os.PathLike[str],
    *,
    shards: int = 100,
    json: bool = False,
    progress: Callable[[int, int], object] | None = None,
    **recipe: Unpack[Recipe],
) -> None:
    """Writes to `output` exactly what `sendmore generate` prints on one machine.

    Finished shards are kept in the folder `output`.shards, so a second call does only what is
    missing. `progress` hears the number of shards done, and of all, after each one. Every worker
    needs this version of sendmore; they need no shared disk.
    """
    plain = plain_options(recipe, Recipe)
    words = plain.pop("words", None)
    if (
        isinstance(source := recipe.get("words"), os.PathLike)
        and Path(source).resolve() == Path(output).resolve()
    ):
        raise InputError("the output would overwrite the words")
    plain["json"] = json or plain.get("grade", False) or plain.get("proof", False)
    job = Job(_flags(plain), None if words is None else words.encode())
    job.check()
    run_job(client, job, Path(output), shards, progress)
