"""Starting a fight, and the page that plays it back."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from battles.accounts.owners import owner_of
from battles.base.problems import Refusal
from battles.base.words import listed
from battles.builder.address import address_of, reopened, set_up_today
from battles.builder.form import BuilderForm
from battles.builder.lookup import game_or_404, posted_document
from battles.engine.carried_units import differences
from battles.engine.drivers.record import Fight
from battles.engine.game import Game
from battles.fights.branching import luck_in
from battles.fights.charting import UNCHARTED, charted
from battles.fights.lookup import battle_or_404, opened_or_404
from battles.fights.own_map import own_map
from battles.fights.starting import fought
from battles.fights.strip import strip_of
from battles.fights.survivors import next_battle, survivors_of, with_their_men
from battles.limits.pruning import MAX_UNSAVED
from battles.limits.saves import Full, add_to_list
from battles.models import SavedBattle
from battles.tables.battles import current_battle
from battles.tables.current import current_table
from battles.tables.mod_tables import table_or_stock


@require_POST
def fight(request: HttpRequest, system: str) -> HttpResponse:
    game = game_or_404(system)
    form = BuilderForm(game, posted_document(request, game))
    try:
        return redirect(fought(owner_of(request), form.sound_battle()))
    except Refusal as refusal:
        if not form.problems:  # which the builder shows by itself
            messages.warning(request, " ".join(problem.message for problem in refusal.problems))
        return redirect(form.address)


@require_POST
def save(request: HttpRequest, system: str) -> HttpResponse:
    game = game_or_404(system)
    try:
        battle = BuilderForm(game, posted_document(request, game)).sound_battle()
        saved = fought(owner_of(request), battle, "typical", listed=True)
    except Refusal as refusal:
        return render(request, "base/refused_dialog.html", {"problems": refusal.problems})
    return _link_dialog(request, saved)


@require_safe
def battle(request: HttpRequest, id: str) -> HttpResponse:
    saved = opened_or_404(request, id)
    if not saved.expires:  # only whoever has just pressed Fight is shown it sooner
        saved = charted(saved)
    game, record = game_or_404(saved.system), saved.record
    link = request.build_absolute_uri(saved.get_absolute_url())
    strip = strip_of(record)
    side = strip.side if strip else "attacker"
    context = {
        "game": game,
        "saved": saved,
        "record": record,
        "under_mod": table_or_stock(game, record["battle"].get("mod")).mod,
        "title": record["battle"].get("title") or record["summary"],
        "link": link,
        "mine": saved.owner == owner_of(request),
        "just_fought": bool(saved.expires),  # anybody else's visit has ended its expiry
        "most_unsaved": MAX_UNSAVED,
        "builder_address": address_of(game, reopened(record)),
        "own_map": own_map(record["battle"], owner_of(request)),
        "changes": _changes_since(game, record),
        "uncharted": UNCHARTED in record,
        **_judgement(record),
        "survivors": with_their_men(game, record),
        "strip": strip,
        "charted": side,
        "aim": "outlast every wave" if "waves" in record["fight"] else "hold" if strip else "win",
        "fork": _fork_of(record),
        "setting": {
            "system": game.slug,
            "battle": record["battle"],
            "socket": f"/ws{saved.get_absolute_url()}",
            "length": len(record["fight"]["steps"]),
            "start": record.get("branch", {}).get("step", 0),
            "forks": [fork["step"] for fork in record["fight"].get("forks", ())],
            "turningPoint": record["fight"]["turning_point"],
            "waves": record["fight"].get("waves"),
            "charted": side,
        },
    }
    return render(request, "fights/page.html", context)


@require_safe
@never_cache
def chances(request: HttpRequest, id: str) -> HttpResponse:
    """The parts of its page that a heavy fight begins without."""
    saved = battle_or_404(request, id)
    fight = saved.record["fight"]
    by_step = {
        index: {key: step[key] for key in ("chance", "margin")}
        for index, step in enumerate(fight["steps"])
        if "chance" in step
    }
    chart = {"chances": by_step, "turningPoint": fight["turning_point"]}
    context = {"saved": saved, "record": saved.record, "chart": chart, **_judgement(saved.record)}
    return render(request, "fights/charted.html", context)


@require_POST
def refight(request: HttpRequest, id: str) -> HttpResponse:
    """The same set-up on today's rules and tables, as a new battle."""
    saved = opened_or_404(request, id)
    kind = request.POST.get("kind", "dice")
    try:
        battle = current_battle(set_up_today(saved.record))
        changed = _changes_since(battle.game, saved.record)
        earlier = saved if changed else None
        return redirect(fought(owner_of(request), battle, kind, refight_of=earlier))
    except Refusal as refusal:
        messages.warning(request, " ".join(problem.message for problem in refusal.problems))
        return redirect(saved)


@require_safe
def fight_on(request: HttpRequest, id: str) -> HttpResponse:
    """Opens the builder with the survivors."""
    saved = battle_or_404(request, id)
    if not (survivors := survivors_of(saved.record)):
        raise Http404
    document = next_battle(saved.record, survivors)
    return redirect(address_of(game_or_404(saved.system), document))


@require_POST
def share(request: HttpRequest, id: str) -> HttpResponse:
    """For Share, Save and Watch together. A full list stops a save, but never a link."""
    saved, purpose = battle_or_404(request, id), request.POST.get("purpose")
    was_unsaved = bool(saved.expires)
    if saved.owner == owner_of(request):
        try:
            add_to_list(saved)
        except Full as full:
            if purpose == "save":
                return render(request, "base/refused_dialog.html", {"problems": full.problems})
    saved.keep_for_good()
    return _link_dialog(request, saved, was_unsaved)


def _link_dialog(
    request: HttpRequest, saved: SavedBattle, was_unsaved: bool = False
) -> HttpResponse:
    link = request.build_absolute_uri(saved.get_absolute_url())
    context = {
        "saved": saved,
        "was_unsaved": was_unsaved,
        "mine": saved.listed and saved.owner == owner_of(request),
        "link": link,
        "sharing": request.POST.get("purpose") != "save",
    }
    return render(request, "fights/link_dialog.html", context)


def _judgement(record: dict[str, Any]) -> dict[str, Any]:
    """What the page says of the fight in the light of its odds."""
    fight = record["fight"]
    return {
        "can_upset": sum(chance > 0 for chance in record["odds"]["outcome"].values()) > 1,
        "luck": luck_in(record),
        "before_turn": None if "waves" in fight else _before_turning_point(fight),
    }


def _fork_of(record: dict[str, Any]) -> dict[str, Any] | None:
    """Where a branch left its parent."""
    if not (origin := record.get("branch")):
        return None
    return record["fight"]["forks"][-1] | {
        "label": record["fight"]["steps"][origin["step"]]["label"],
        "parent": SavedBattle.objects.filter(id=origin["parent"]).only("id").first(),
    }


def _before_turning_point(fight: Fight) -> int | None:
    """The last step at which the turning point was known to be still to come."""
    earlier = enumerate(fight["steps"][: fight["turning_point"] or 0])
    return max((index for index, step in earlier if "chance" in step), default=None)


def _changes_since(game: Game, record: dict[str, Any]) -> str:
    """What would make this battle come out differently today, if anything."""
    if record["rules_version"] != game.rules_version:
        return "The rules have been corrected since this battle was fought."
    if "mod_name" in record["battle"]:  # whose table never changes
        return ""
    its_own = record["battle"].get("units", {})
    edited = [
        record["units"][slug]["name"]
        for slug, cells in differences(game, record["units"], current_table(game).units).items()
        if cells.keys() - its_own.get(slug, {}).keys()
    ]
    if not edited:
        return ""
    named = edited if len(edited) <= 4 else [*edited[:3], f"{len(edited) - 3} more"]
    return f"The unit table has been edited since this battle was fought: {listed(named)}."
