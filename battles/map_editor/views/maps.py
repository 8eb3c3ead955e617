"""A browser's maps: the list, the editor, and saving."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from battles.accounts.owners import owner_of
from battles.base.json_input import MAX_DOCUMENT_BYTES
from battles.base.problems import Busy, Problem, Refusal
from battles.base.seeds import new_seed
from battles.engine.battle import SIDES
from battles.engine.document import MAX_NAME, Document
from battles.engine.validation import number_from_text
from battles.fights.descriptions import describe_armies
from battles.limits.saves import Full, store
from battles.map_editor import panels
from battles.map_editor.work import Work, decode, placed_game, read_file, read_work, unarmed
from battles.maps import model
from battles.maps.document import parse_map
from battles.models import Army, Map
from battles.models.json_keys import json_key
from battles.tables.current import Table
from battles.tables.kept_mods import stored_table
from battles.tables.mod_tables import mods_of

STARTS = {
    "meadow": "Open meadow",
    "hills": "Rolling hills",
    "river-valley": "River valley",
    "flat": "Flat and empty",
}
LONGEST_STAMP = 32


def takes_json(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Gives a view the posted object, and turns a refusal into a 400 with its message."""

    @require_POST
    @wraps(view)
    def wrapped(request: HttpRequest, **arguments: str) -> HttpResponse:
        try:
            return view(request, decode(request.read(MAX_DOCUMENT_BYTES + 1)), **arguments)
        except Busy:
            raise
        except Refusal as refusal:
            return JsonResponse({"message": _worded(refusal)}, status=400)

    return wrapped


@require_safe
def maps(request: HttpRequest) -> HttpResponse:
    return _list_page(request, {"size": "medium", "style": "river-valley"})


@require_POST
def new(request: HttpRequest) -> HttpResponse:
    given = {key: request.POST.get(key, "") for key in ("name", "size", "country", "style", "seed")}
    seed = number_from_text(given["seed"]) if given["seed"].strip() else new_seed()
    try:
        return redirect(_kept(request, unarmed(parse_map(given | {"seed": seed}))))
    except Refusal as refusal:
        return _list_page(request, given, refusal.problems[0].message)


@takes_json
def open_file(request: HttpRequest, given: Document) -> HttpResponse:
    work, left_out = read_file(given)
    if left_out:
        messages.warning(request, left_out)
    return JsonResponse({"address": _kept(request, work).get_absolute_url()})


@require_POST
def copy(request: HttpRequest, id: str) -> HttpResponse:
    """Anyone who has the link may."""
    original = get_object_or_404(Map, id=id)
    try:
        return redirect(kept_copy(request, Work(original.document, original.battle)))
    except Full as full:
        messages.warning(request, str(full))
        return redirect(original)


@require_safe
@never_cache  # or Back would open an old revision
def editor(request: HttpRequest, id: str) -> HttpResponse:
    map, game, owner = get_object_or_404(Map, id=id), placed_game(), owner_of(request)
    armies = describe_armies(Army.objects.filter(owner=owner, system=game.slug))
    table = stored_table(game, map.battle)
    context = {
        "map": map,
        "mod": table.mod,
        "mods": mods_of(owner if map.owner == owner else "", game, table.mod),
        "unfit": [army for army, _ in armies if not _fits(army, table)],
        "placed": game,
        "mine": map.owner == owner,
        "link": request.build_absolute_uri(map.get_absolute_url()),
        "sides": SIDES,
        "armies": armies,
        "tools": panels.TOOLS,
        "groups": panels.option_groups(game),
        "countries": panels.COUNTRIES,
        "seasons": model.SEASONS,
        "river_widths": model.RIVER_WIDTHS,
        "village_radii": model.VILLAGE_RADII,
        "most_bytes": MAX_DOCUMENT_BYTES,
        "setting": {
            "id": map.id,
            "mine": map.owner == owner,
            "revision": map.revision,
            "work": map.work,
            "game": panels.game_setting(game, table),
            "limits": panels.LIMITS,
            "armies": {army.id: army.as_side() for army, _ in armies},
        },
    }
    return render(request, "map_editor/editor.html", context)


@require_safe
@never_cache
def latest(request: HttpRequest, id: str) -> HttpResponse:
    map = get_object_or_404(Map, id=id)
    return JsonResponse({"revision": map.revision, "work": map.work})


@takes_json
def save(request: HttpRequest, given: Document, id: str) -> HttpResponse:
    """`stamps` are of this save and of those before it to which the editor heard no answer."""
    revision, stamps = given.get("revision"), given.get("stamps")
    if type(revision) is not int or not _are_stamps(stamps):
        raise Refusal(Problem("", "A save must give its revision and its stamps."))
    work = read_work(given)
    with transaction.atomic():
        # Locked, or on PostgreSQL two saves from one revision would both pass the check below.
        locked = Map.objects.select_for_update(no_key=True)
        map = get_object_or_404(locked, id=id, owner=owner_of(request))
        if map.work == {"map": work.map, "battle": work.battle}:
            return JsonResponse({"revision": map.revision})
        if revision != map.revision and map.stamp not in given["stamps"]:
            return JsonResponse({"message": "This map has been changed elsewhere."}, status=409)
        stamped = {"revision": map.revision + 1, "stamp": given["stamps"][-1]}
        Map.objects.filter(id=id).update(**work.columns, **stamped)
    return JsonResponse({"revision": stamped["revision"]})


def _fits(army: Army, table: Table) -> bool:
    return all(stack["unit"] in table.units for stack in army.side["stacks"])


def _are_stamps(given: Any) -> bool:
    if not (isinstance(given, list) and given):
        return False
    return all(isinstance(s, str) and s.isascii() and 0 < len(s) <= LONGEST_STAMP for s in given)


def _kept(request: HttpRequest, work: Work) -> Map:
    return store(Map(owner=owner_of(request), system=placed_game().slug, **work.columns))


def kept_copy(request: HttpRequest, work: Work) -> Map:
    renamed = work.map | {"name": f"Copy of {work.map['name']}"[:MAX_NAME]}
    return _kept(request, Work(renamed, work.battle))


def _list_page(request: HttpRequest, chosen: dict[str, str], error: str = "") -> HttpResponse:
    mine = Map.objects.filter(owner=owner_of(request))
    facts = {key: json_key("drawing", key) for key in ("size", "country", "season")}
    rows: Any = mine.values("id", "name", "created", **facts)
    context = {
        "maps": [{**row, "country": panels.COUNTRIES[row["country"]]} for row in rows],
        "sizes": model.SIZES,
        "countries": panels.COUNTRIES,
        "starts": STARTS,
        "styles": [style for style in model.STYLES if style not in STARTS],
        "chosen": chosen,
        "error": error,
        "most_bytes": MAX_DOCUMENT_BYTES,
    }
    return render(request, "map_editor/list.html", context, status=400 if error else 200)


def _worded(refusal: Refusal) -> str:
    path, message = refusal.problems[0]
    return f"{message} (At {path}.)" if "." in path else message
