"""Taking down a reported battle, map or mod: paste its link, look, and confirm."""

import re
from contextlib import suppress
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.models import DELETION, LogEntry
from django.core.exceptions import PermissionDenied, TooManyFieldsSent
from django.db import transaction
from django.db.models import Q
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import reverse

from battles.accounts.models import Account
from battles.base.problems import Refusal
from battles.builder.link_repair import repaired_query
from battles.builder.long_queries import expanded
from battles.models import CommandedFight, Map, MapCopy, MapHold, Mod, SavedBattle, SetupCopy
from battles.models.map_copies import maps_drawn_as, short_digest, take_down

Thing = SavedBattle | Map | Mod | MapCopy | SetupCopy

MAX_LISTED = 20
_ID = re.compile(r"\b[A-Za-z0-9]{12}\b|\b[0-9a-f]{24}\b")  # or a digest
_PERMISSIONS = {
    "battle": "battles.delete_savedbattle",
    "map": "battles.delete_map",
    "mod": "battles.delete_mod",
}


def take_down_view(request: HttpRequest) -> HttpResponse:
    user: Any = request.user
    allowed = {kind for kind, permission in _PERMISSIONS.items() if user.has_perm(permission)}
    if not allowed:
        raise PermissionDenied
    link = request.POST.get("link", request.GET.get("link", "")).strip()
    context = {**admin.site.each_context(request), "title": "Take down", "link": link}
    if thing := _named_by(link):
        if _kind(thing) not in allowed:
            raise PermissionDenied
        others = [other for other in _others_holding(thing) if _kind(other) in allowed]
        if "confirmed" in request.POST:
            name = _name(thing)
            gone = [thing, *(others if "others" in request.POST else [])]
            LogEntry.objects.log_actions(user.pk, gone, DELETION, "Taken down")
            _delete(thing, gone[1:])
            messages.success(request, f"The {_kind(thing)} “{name}” is taken down.")
            return redirect("take-down")
        context |= {
            "thing": _described(thing),
            "others": list(map(_described, others[:MAX_LISTED])),
            "others_in_all": len(others),
        }
    return TemplateResponse(request, "admin/take_down.html", context)


def _named_by(link: str) -> Thing | None:
    """What a pasted link leads to. The link is only read, never fetched."""
    path, _, query = link.partition("?")
    if thing := _with_id(_ID.findall(path) + re.findall(r"\b(?:map|setup)=([A-Za-z0-9]+)", query)):
        return thing
    with suppress(Refusal, TooManyFieldsSent):  # a compressed address hides its map and mod
        fields = expanded(QueryDict(repaired_query(query)).dict())
        return _with_id(_ID.findall(f"{fields.get('map', '')} {fields.get('mod', '')}"))
    return None


def _with_id(candidates: list[str]) -> Thing | None:
    ids = candidates[-MAX_LISTED:]
    return (
        SavedBattle.objects.filter(Q(id__in=ids) | Q(commandedfight__in=ids)).first()
        or Map.objects.filter(id__in=ids).first()
        or MapCopy.objects.filter(digest__in=ids).first()
        or SetupCopy.objects.filter(digest__in=ids).first()
        or Mod.objects.filter(Q(id__in=ids) | Q(versions__in=ids)).first()
    )


def _others_holding(thing: Thing) -> list[Any]:
    """What would go on showing it: its players' copies of a battle, or whatever holds a map."""
    if isinstance(thing, SavedBattle):
        fights = CommandedFight.objects.filter(Q(result=thing) | Q(guest_result=thing))
        players = {who for pair in fights.values_list("owner", "guest") for who in pair if who}
        copies = SavedBattle.objects.filter(
            owner__in={thing.owner, *players}, fingerprint=thing.fingerprint
        )
        return list(copies.exclude(id=thing.id).defer("packed")) if thing.fingerprint else []
    if isinstance(thing, SetupCopy | Mod):
        return []
    holds = MapHold.objects.filter(digest__in=_digests(thing))
    maps = {*maps_drawn_as(thing.document), *Map.objects.filter(id__in=holds.values("map"))}
    return [
        *sorted(maps - {thing}, key=lambda map: map.created),
        *SavedBattle.objects.filter(id__in=holds.values("battle")).defer("packed"),
        *CommandedFight.objects.filter(id__in=holds.values("fight"), result=None),
    ]


def _digests(map: Map | MapCopy) -> set[str]:
    if isinstance(map, MapCopy):
        return {map.digest}
    return {short_digest(map.document), *map.maphold_set.values_list("digest", flat=True)}


@transaction.atomic
def _delete(thing: Thing, others: list[Any]) -> None:
    digests = _digests(thing) if isinstance(thing, Map | MapCopy) else set()
    for each in (*others, thing):
        if isinstance(each, SavedBattle | Map):
            take_down(each)
        else:
            each.delete()
    MapCopy.objects.filter(digest__in=digests).delete()  # whoever else has opened its address


def _kind(thing: Any) -> str:
    if isinstance(thing, Mod):
        return "mod"
    return "map" if isinstance(thing, Map | MapCopy) else "battle"


def _name(thing: Any) -> str:
    if isinstance(thing, SetupCopy):
        return expanded({"setup": thing.digest}).get("title") or "Unnamed"
    return (thing.document["name"] if isinstance(thing, MapCopy) else thing.name) or "Unnamed"


def _described(thing: Any) -> dict[str, Any]:
    words = {"id": thing.pk, "kind": _kind(thing), "name": _name(thing)}
    if isinstance(thing, MapCopy):
        return words | {"address": f"{reverse('home')}?v=1&map={thing.digest}"}
    if isinstance(thing, SetupCopy):  # whose game only its address knows
        return words | {"map": expanded({"setup": thing.digest}).get("map")}
    account = Account.objects.filter(key=thing.owner).first()
    words |= {"owner": account.user if account else "A visitor", "created": thing.created}
    if isinstance(thing, SavedBattle):
        words["headline"] = thing.headline
        words["map"] = thing.maphold_set.values_list("digest", flat=True).first()
    return words | {"address": not isinstance(thing, CommandedFight) and thing.get_absolute_url()}
