"""A browser's own battles, armies and mods."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from battles.accounts.owners import owned, owner_of
from battles.base.problems import Refusal
from battles.base.words import clean_name
from battles.builder.address import address_of, example_document, reopened, with_kept_mod
from battles.builder.lookup import game_or_404, posted_document
from battles.builder.waves import armies_in, sender_of
from battles.command import storing
from battles.conquest.views.lookup import war_and_side
from battles.engine.battle import SIDES
from battles.engine.document import MAX_NAME, Document, read_side, write_side
from battles.engine.game import Game
from battles.fights.descriptions import describe_armies, describe_with_prices
from battles.fights.lookup import battle_or_404
from battles.fights.survivors import survivors_of
from battles.games import all_games
from battles.limits.saves import Full, add_to_list, store, store_army
from battles.models import Army, Map, Mod, SavedBattle, SavedWar
from battles.models.saved import Saved, new_id
from battles.mods.saving import copy_of
from battles.tables.kept_mods import keep_for_army, kept_table
from battles.tables.mod_tables import latest_versions

RECENT = 10
PAGE = 200  # saved battles: each has three forms, so a full list would be megabytes
MODELS: dict[str, type[Saved]] = {
    "battles": SavedBattle,
    "armies": Army,
    "maps": Map,
    "mods": Mod,
    "wars": SavedWar,
}


@require_safe
def battles(request: HttpRequest) -> HttpResponse:
    owner = owner_of(request)
    mine = SavedBattle.objects.filter(owner=owner).defer("packed")
    context = {
        "kept": Paginator(mine.filter(listed=True), PAGE).get_page(request.GET.get("page")),
        "recent": mine.filter(listed=False).order_by("-expires")[:RECENT],
        "under_way": [
            (fight, fight.seat_of(owner), storing.is_outdated(fight))
            for fight in storing.under_way(owner)
        ],
    }
    return render(request, "saved/battles.html", context)


@require_safe
def armies(request: HttpRequest) -> HttpResponse:
    mine = Army.objects.filter(owner=owner_of(request))
    return render(request, "saved/armies.html", {"armies": describe_with_prices(mine)})


@require_safe
def mods(request: HttpRequest) -> HttpResponse:
    mine = latest_versions(owner_of(request)).select_related("mod").defer("packed")
    context = {"versions": mine.order_by("-created"), "games": all_games()}
    return render(request, "saved/mods.html", context)


@require_safe
def choose_army(request: HttpRequest, system: str, side: str) -> HttpResponse:
    mine = Army.objects.filter(owner=owner_of(request), system=system)
    context = {"game": game_or_404(system), "side": side, "armies": describe_with_prices(mine)}
    return render(request, "saved/load_army_dialog.html", context)


@require_safe
def field_army(request: HttpRequest, id: str, side: str) -> HttpResponse:
    """Opens the builder with this army on one side of the first example."""
    army = owned(request, Army, id)
    game = game_or_404(army.system)
    document = example_document(game, game.examples[0]) | {"title": "", side: army.as_side()}
    return redirect(address_of(game, with_kept_mod(game, document, army.modded)))


@require_POST
def save_army(request: HttpRequest, system: str, side: str) -> HttpResponse:
    game = game_or_404(system)
    document = posted_document(request, game)
    if (given := armies_in(document).get(side)) is None:
        raise Http404
    side = side if side in SIDES else SIDES[sender_of(document)]
    return _save_army(request, game, given, side, document)


@require_POST
def save_survivors(request: HttpRequest, id: str, side: str) -> HttpResponse:
    saved = battle_or_404(request, id)
    left = next((each for each in survivors_of(saved.record) if each.side == side), None)
    if not left:
        raise Http404
    return _save_army(request, game_or_404(saved.system), left.army, side, reopened(saved.record))


def _save_army(
    request: HttpRequest, game: Game, given: Document, side: str, battle: Document
) -> HttpResponse:
    try:
        table = kept_table(game, battle)
    except Refusal as refusal:
        return render(request, "base/refused_dialog.html", {"problems": refusal.problems})
    army, problems = read_side(given, game, table.units, side)
    if problems:
        return render(request, "base/refused_dialog.html", {"problems": problems})
    saved = Army(owner=owner_of(request), system=game.slug, side=write_side(army))
    saved.modded = keep_for_army(game, table, saved.side) or None
    saved.name = army.name or describe_armies([saved])[0][1][:MAX_NAME]
    try:
        saved = store_army(saved)
    except Full as full:
        return render(request, "base/refused_dialog.html", {"problems": full.problems})
    return render(request, "saved/army_saved_dialog.html", {"army": saved})


@require_POST
def change(request: HttpRequest, list_name: str, id: str, action: str) -> HttpResponse:
    model = MODELS[list_name]
    thing = war_and_side(request, id)[0] if model is SavedWar else owned(request, model, id)
    try:
        _change(request, thing, action)
    except Full as full:
        messages.warning(request, str(full))
    return redirect(list_name)


def _change(request: HttpRequest, thing: Saved, action: str) -> None:
    match action:
        case "rename":
            name = clean_name(request.POST.get("name", ""))
            if 0 < len(name) <= MAX_NAME:
                thing.rename(name)
                if isinstance(thing, SavedBattle):
                    thing.keep_for_good()
                messages.success(request, f"Renamed to “{name}”.")
            else:
                messages.warning(request, f"A name needs 1 to {MAX_NAME} characters.")
        case "copy" if isinstance(thing, Mod):
            messages.success(request, f"Made “{copy_of(thing.latest, thing.owner).label}”.")
        case "copy" if not isinstance(thing, SavedWar):  # a copy could scout for its twin
            if isinstance(thing, SavedBattle):
                thing.keep_for_good()  # and so the battles that its copy will lead to
                thing.listed = True
            thing.id, thing.created = new_id(), timezone.now()
            thing.name = f"Copy of {thing.name}"[:MAX_NAME]
            store(thing)
            messages.success(request, f"Made “{thing.name}”.")
        case "keep" if isinstance(thing, SavedBattle):
            add_to_list(thing)
            messages.success(request, f"Saved “{thing.name}”.")
        case "delete":
            if isinstance(thing, SavedWar):
                thing.leave(owner_of(request))
            else:
                thing.delete()
            messages.success(request, f"Deleted “{thing.name}”.")
        case _:
            raise Http404
