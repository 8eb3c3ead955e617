"""The way back from a fight to the map that it was fought on."""

from battles.engine.document import Document
from battles.models import Map
from battles.models.map_copies import short_digest


def own_map(battle: Document, owner: str) -> Map | None:
    """The owner's map that once stood as the battle's does. Never another's: its id opens it."""
    if not (owner and battle.get("map")):
        return None
    theirs = Map.objects.filter(owner=owner, maphold__digest=short_digest(battle["map"]))
    return theirs.only("id").order_by("maphold__id").last()
