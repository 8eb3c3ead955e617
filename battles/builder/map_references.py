"""A map is too large for an address, so the builder's document holds a recipe or a short name."""

from functools import lru_cache
from typing import Any

from battles.engine.document import Document
from battles.engine.problems import Problem, Refusal
from battles.limits.rates import charge_write
from battles.maps.document import parse_map
from battles.models import Map, MapCopy

DIGEST_LENGTH = 24


def reference_to(map: Any) -> Any:
    """A whole or saved map is copied, so that later edits cannot change what an address opens."""
    if isinstance(map, str) and map.isalnum() and (saved := Map.objects.filter(id=map).first()):
        map = saved.document
    if not isinstance(map, dict) or "heights" not in map:
        return map
    digest = parse_map(map).digest[:DIGEST_LENGTH]
    if not MapCopy.objects.filter(digest=digest).exists():
        charge_write()
        MapCopy.objects.bulk_create([MapCopy(digest, MapCopy.pack(map))], ignore_conflicts=True)
    return digest


def map_named(reference: Any) -> Any:
    """The whole map or the recipe that a reference stands for."""
    if not isinstance(reference, str):
        return reference
    try:
        if reference.isalnum():
            return _copy(reference)
    except MapCopy.DoesNotExist:
        pass
    raise Refusal(Problem("map", "This link’s map is not on this Sandtable. Choose another."))


@lru_cache(maxsize=16)
def _copy(digest: str) -> Document:
    return MapCopy.objects.get(digest=digest).document
