"""Branching a stored fight at one of its steps."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from battles import commanding
from battles.branching import stem_of, store_branch
from battles.engine.battle import SIDES
from battles.engine.problems import Busy, Problem, Refusal
from battles.fights import new_seed
from battles.limits.rates import charge_write
from battles.models import SavedBattle
from battles.owners import owner_of
from battles.views.lookup import battle_or_404, game_or_404


@require_http_methods(["GET", "POST"])
def branch(request: HttpRequest, id: str) -> HttpResponse:
    """A GET is the dialog that asks how to go on, and a POST is its answer."""
    saved = battle_or_404(request, id)
    if request.method == "GET":
        return _dialog(request, saved)
    side, owner = request.POST.get("side", ""), owner_of(request)
    try:
        if side and not (side in SIDES and game_or_404(saved.system).command):
            raise Refusal(Problem("side", "That side cannot be commanded in this battle."))
        stem = stem_of(saved, _step(request.POST.get("step", "")))
        if side:
            charge_write()
            return redirect(commanding.take_over(stem, SIDES.index(side), owner))
        return redirect(store_branch(stem, new_seed(), owner=owner))
    except Busy:
        raise
    except Refusal as refusal:
        messages.warning(request, " ".join(problem.message for problem in refusal.problems))
        return redirect(saved)


def _dialog(request: HttpRequest, saved: SavedBattle) -> HttpResponse:
    context = {"saved": saved, "game": game_or_404(saved.system), "sides": SIDES}
    try:
        step = _step(request.GET.get("step", ""))
        stem_of(saved, step)  # so that a refusal comes before the choice
    except Refusal as refusal:
        return render(request, "dialogs/branch.html", context | {"problems": refusal.problems})
    shown = {"step": step, "told": saved.record["fight"]["steps"][step]}
    return render(request, "dialogs/branch.html", context | shown)


def _step(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise Refusal(Problem("step", "Choose the step to branch from."))
    return int(text)
