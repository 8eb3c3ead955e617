"""All that one owner has: the rows of every model with an `owner` column, and their seats."""

from typing import Any, NamedTuple

from django.apps import apps
from django.db import models, transaction

from battles.models import Army, CommandedFight, Job, Map, Mod, SavedBattle, SavedWar
from battles.models.seated import Seated


class Noun(NamedTuple):
    singular: str
    plural: str


NOUNS: dict[type[models.Model], Noun] = {
    SavedBattle: Noun("battle", "battles"),
    Army: Noun("army", "armies"),
    Map: Noun("map", "maps"),
    Mod: Noun("mod", "mods"),
    CommandedFight: Noun("commanded fight", "commanded fights"),
    SavedWar: Noun("war", "wars"),
    Job: Noun("long calculation", "long calculations"),
}


def owned_models() -> list[type[models.Model]]:
    return [
        model
        for model in apps.get_models()
        if any(field.column == "owner" for field in model._meta.local_concrete_fields)
    ]


def rows_of(model: type[models.Model], owner: str) -> models.QuerySet[Any]:
    """An owner's rows. An empty owner marks what is nobody's, so it has none."""
    if issubclass(model, Seated):
        return model.of_player(owner)
    rows = model._base_manager
    return rows.filter(owner=owner) if owner else rows.none()


def holdings(owner: str) -> list[tuple[Noun, int]]:
    """How many of each kind, leaving out those of which there are none."""
    counted = [(noun, rows_of(model, owner).count()) for model, noun in NOUNS.items()]
    return [(noun, count) for noun, count in counted if count]


def transfer(old_owner: str, new_owner: str) -> int:
    """Moves all of one owner's rows to another, in one transaction. Gives their number."""
    with transaction.atomic():
        # A live game would store its result under the owner that it read at the start. Without
        # its lease it can store nothing until it has been read again, so that goes first.
        for model in owned_models():
            if issubclass(model, Seated):
                rows_of(model, old_owner).update(lease="", lease_until=None)
        return sum(_move(model, old_owner, new_owner) for model in owned_models())


def _move(model: type[models.Model], old_owner: str, new_owner: str) -> int:
    rows = rows_of(model, old_owner)
    if not issubclass(model, Seated):
        return rows.update(owner=new_owner)
    moved = rows.filter(owner=old_owner).update(owner=new_owner)
    moved += rows.filter(guest=old_owner).update(guest=new_owner)
    # Nobody has both seats: a commander takes the guest's.
    model.of_player(new_owner).filter(owner=new_owner, guest=new_owner).update(guest="")
    return moved


def destroy(owner: str) -> None:
    """A game for two stays with the other player."""
    with transaction.atomic():
        for model in owned_models():
            rows = rows_of(model, owner).only("pk")
            if issubclass(model, Seated):
                for row in rows:
                    row.leave(owner)
            else:
                rows.delete()
