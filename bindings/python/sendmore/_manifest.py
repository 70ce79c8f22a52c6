"""The job.json of a folder of shards. docs/cluster.md has its format."""

import hashlib
import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ._cluster_job import Description, Job
from ._errors import InputError
from ._files import save_whole

_FORMAT = "sendmore shards"
_VERSION = 2


def _sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _digest(fields: dict[str, Any]) -> str:
    others = {name: value for name, value in fields.items() if name != "digest"}
    return _sha256(json.dumps(others, sort_keys=True).encode())


def another_job(path: Path, difference: str) -> InputError:
    return InputError(f"{path.parent} belongs to another job: {difference}")


def _describe_version_1(path: Path, fields: dict[str, Any], job: Job) -> Description:
    """It has only the flags as they were typed and a digest of the text, so the job fills it in."""
    text = job.text or b""
    # The command hashed a file's bytes, and the function hashed them with plain line ends.
    as_read = text.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    if fields["words"] not in (_sha256(text), _sha256(as_read)):
        raise another_job(path, "its words differ")
    try:
        described, _ = Job(fields["options"], job.text).describe()
    except InputError as error:
        raise another_job(path, f"its options were {' '.join(fields['options'])}") from error
    words = described.words
    if tag := described.options.get("--numbers"):
        # It had the number words of its language, whichever region it named.
        language = re.split("[-_]", tag)[0]
        words = Job([*fields["options"], f"--numbers={language}"]).describe()[0].words
    return Description(described.options, words, ordering="version 1")


def _is_version_1(fields: dict[str, Any]) -> bool:
    return (
        fields.keys() == {"format", "version", "shards", "options", "words"}
        and (fields["format"], fields["version"]) == (_FORMAT, 1)
        and isinstance(fields["options"], list)
        and all(isinstance(flag, str) for flag in fields["options"])
    )


@dataclass(frozen=True)
class Manifest:
    shards: int
    description: Description

    @staticmethod
    def read(path: Path, job: Job) -> "Manifest":
        try:
            fields = dict(json.loads(path.read_bytes()))
        except (ValueError, TypeError, RecursionError):
            fields = {}
        version = fields.get("version") if fields.get("format") == _FORMAT else None
        if isinstance(version, int) and version > _VERSION:
            raise InputError(f"{path} has format version {version}, which needs a later sendmore")
        if _is_version_1(fields):
            return Manifest(fields["shards"], _describe_version_1(path, fields, job))
        if version != _VERSION or fields.get("digest") != _digest(fields):
            raise InputError(f"{path} is damaged; delete its folder to start again")
        description = Description(fields["job"], fields["words"], fields["ordering"])
        return Manifest(fields["shards"], description)

    def write(self, path: Path) -> None:
        fields = {
            "format": _FORMAT,
            "version": _VERSION,
            "shards": self.shards,
            "job": self.description.options,
            "ordering": self.description.ordering,
            "words": self.description.words,
        }
        text = json.dumps({**fields, "digest": _digest(fields)}, indent=2, ensure_ascii=False)
        save_whole(path, [text.encode(), b"\n"])

    def difference(self, now: "Manifest") -> str:
        """Says how another job differs from this one, or nothing. The ordering is no part of it."""
        if self.shards != now.shards:
            return f"shards was {self.shards}, and is now {now.shards}"
        before, after = self.description.options, now.description.options
        # A theme may have several names, so its words decide.
        for flag in sorted((before.keys() | after.keys()) - {"--theme"}):
            was, is_now = before.get(flag, "not given"), after.get(flag, "not given")
            if was != is_now:
                return f"{flag} was {was}, and is now {is_now}"
        return "" if self.description.words == now.description.words else "its words differ"
