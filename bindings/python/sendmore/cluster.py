"""Runs the shards of `generate` on a Dask cluster. It needs the extra: sendmore[dask]."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack

from ._cluster_job import Job
from ._cluster_run import Run, read_words
from ._options import Recipe, checked_text, plain_options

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
    force: bool = False,
    progress: Callable[[int, int], object] | None = None,
    **recipe: Unpack[Recipe],
) -> None:
    """Writes to `output` exactly what `sendmore generate` prints on one machine.

    Finished shards are kept in the folder `output`.shards, so a second call does only what is
    missing. An output that holds something else is refused unless `force` is true. `progress` hears
    the number of shards done, and of all, after each one. The scheduler and every worker need this
    version of sendmore; they need no shared disk.
    """
    text = None
    if isinstance(words := recipe.get("words"), os.PathLike):
        # The bytes are passed on as they are, so that this is the same job as the command's.
        text = read_words(Path(words), Path(output))
        del recipe["words"]
    plain = plain_options(recipe, Recipe)
    if "words" in plain:
        text = checked_text(plain.pop("words")).encode()
    plain["json"] = json or plain.get("grade", False) or plain.get("proof", False)
    run = Run(Job(_flags(plain), text), Path(output), shards, force)
    if run.needs_cluster:
        run.do_missing_shards(client, progress)
    run.write_output()
