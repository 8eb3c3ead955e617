"""Opens a fight's map in the editor: the visitor's own if they have it, and else a copy."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from battles.accounts.owners import owner_of
from battles.base.problems import Busy, Refusal
from battles.builder.address import reopened
from battles.command.storing import set_up_today
from battles.engine.document import Document
from battles.fights.lookup import opened_or_404
from battles.fights.own_map import own_map
from battles.map_editor.views.maps import kept_copy
from battles.map_editor.work import read_file
from battles.models import CommandedFight, SavedBattle
from battles.models.map_copies import short_digest


@require_POST
def of_battle(request: HttpRequest, id: str) -> HttpResponse:
    saved = opened_or_404(request, id)
    return _edit(request, saved, reopened(saved.record))


@require_POST
def of_commanded(request: HttpRequest, id: str) -> HttpResponse:
    fight = get_object_or_404(CommandedFight.of_player(owner_of(request)), id=id)
    if fight.for_two:  # a copy would show where the enemy stands
        raise Http404
    return _edit(request, fight, set_up_today(fight))


def _edit(
    request: HttpRequest, fought: SavedBattle | CommandedFight, battle: Document
) -> HttpResponse:
    if not battle.get("map"):
        raise Http404
    if mine := own_map(battle, owner_of(request)):
        return redirect(mine)
    try:
        work, left_out = read_file(battle)
        copy = kept_copy(request, work)
    except Busy:
        raise
    except Refusal as refusal:
        messages.warning(request, str(refusal))
        return redirect(fought)
    copy.maphold_set.create(digest=short_digest(battle["map"]))  # so the fight leads back to it
    if left_out:
        messages.warning(request, left_out)
    return redirect(copy)
