"""The builder's address, which always holds the set-up."""

import base64
import zlib
from urllib.parse import parse_qsl, urlencode

from django.http import QueryDict
from django.urls import reverse

from battles.builder.fields import document_from, fields_from
from battles.engine.document import Document
from battles.engine.game import Game
from battles.engine.problems import Problem, Refusal

LONGEST_PLAIN = 1_800  # chat programs and proxies cut longer addresses
LONGEST_UNPACKED = 1_000_000


def address_of(game: Game, document: Document) -> str:
    return f"{reverse('builder', args=[game.slug])}?{query_of(game, document)}"


def query_of(game: Game, document: Document) -> str:
    query = urlencode(fields_from(game, document), errors="replace")
    if len(query) <= LONGEST_PLAIN:
        return query
    return "z=" + base64.urlsafe_b64encode(zlib.compress(query.encode(), 9)).decode().rstrip("=")


def document_at(game: Game, query: QueryDict) -> Document | None:
    """None if the address holds no set-up."""
    fields = {name: str(query[name]) for name in query}
    if "z" in fields:
        fields = _unpacked(fields["z"])
    if not fields.keys() & {"v", "a.0.unit", "d.0.unit"}:
        return None
    return document_from(game, fields)


def _unpacked(packed: str) -> dict[str, str]:
    try:
        reader = zlib.decompressobj()
        query = reader.decompress(base64.urlsafe_b64decode(packed + "=="), LONGEST_UNPACKED)
        if reader.eof:
            return dict(parse_qsl(query.decode(), keep_blank_values=True))
    except (ValueError, zlib.error):
        pass
    raise Refusal(
        Problem("", "This link is damaged: it was probably cut short when it was copied.")
    )


def example_document(game: Game, example: Document) -> Document:
    """Through the form's own fields, so that it has the shape that the form gives."""
    return document_from(game, fields_from(game, {"title": example["title"], **example["battle"]}))
