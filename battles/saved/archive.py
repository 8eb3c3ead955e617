"""All that an owner has as one zip, made a row at a time while it is sent."""

import io
from collections.abc import AsyncIterator, Iterator
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from asgiref.sync import sync_to_async
from django.db import models
from django.utils import timezone
from django.utils.text import slugify

from battles.accounts.belongings import NOUNS, rows_of
from battles.saved.exports import KINDS, Kind

LONGEST_STEM = 50


class _Pipe(io.RawIOBase):
    """It cannot seek, so ZipFile never goes back to what has been sent."""

    def __init__(self) -> None:
        self._written = bytearray()

    def write(self, data: Any) -> int:
        self._written += data
        return len(data)

    def drain(self) -> bytes:
        written, self._written = self._written, bytearray()
        return bytes(written)


def zipped(owner: str) -> Iterator[bytes]:
    pipe, index = _Pipe(), [f"Downloaded from Sandtable on {timezone.now():%Y-%m-%d}."]
    with ZipFile(pipe, "w", ZIP_DEFLATED) as archive:
        for kind in KINDS:
            entries = []
            for row in _one_by_one(kind, owner):
                stem = _stem(kind, row)
                for ending, content in kind.write(row, owner).items():
                    archive.writestr(f"{kind.folder}/{stem}.{ending}", content)
                entries.append(f"  {stem}: {row}")
                yield pipe.drain()
            if entries:
                index += ["", f"{kind.folder}/ ({len(entries)})", kind.note, *entries]
        archive.writestr("index.txt", "\n".join(index) + "\n")
    yield pipe.drain()


async def without_blocking(chunks: Iterator[bytes]) -> AsyncIterator[bytes]:
    """Under ASGI, Django would read a plain iterator to its end before it sent anything."""
    while (chunk := await sync_to_async(lambda: next(chunks, None))()) is not None:
        yield chunk


def _one_by_one(kind: Kind, owner: str) -> Iterator[models.Model]:
    """No cursor stays open between rows, and one that is deleted meanwhile is passed over."""
    rows = rows_of(kind.model, owner)
    for id in list(rows.values_list("pk", flat=True)):
        yield from rows.filter(pk=id)


def _stem(kind: Kind, row: models.Model) -> str:
    """Plain ASCII. The id makes it unique, and never a name that Windows reserves."""
    words = slugify(getattr(row, "name", ""))[:LONGEST_STEM].strip("-_")
    return f"{words or slugify(NOUNS[kind.model].singular)}-{row.pk}"
