"""An engagement in a war, as an ordinary battle: its odds, or the builder holding it."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from battles import warmup
from battles.builder.address import address_of
from battles.conquest import saving
from battles.display.panel import Panel
from battles.engine.document import Document, parse_battle
from battles.engine.problems import Busy, Problem, Refusal
from battles.games.musket import GAME
from battles.games.musket.conquest.engagement import ASSUMED, engagement
from battles.games.musket.conquest.war import War
from battles.live import calculator_for
from battles.models import SavedWar
from battles.owners import owned

ODDS_WORK = 500e6  # about a quarter of a second on two cores
WARMING = "The game is still warming up. Try again in a moment."


@require_POST
def odds(request: HttpRequest, id: str) -> HttpResponse:
    """A refusal is an answer too, which the page shows in the same place."""
    context: Mapping[str, Any]
    try:
        war, document = _chosen(request, id)
        calculator = calculator_for(parse_battle(document, GAME, war.units))
        panel = Panel(calculator, calculator.refined(0, ODDS_WORK), final=True)
        context = {"panel": panel, "assumed": ASSUMED}
    except Busy:
        raise
    except Refusal as refusal:
        context = {"problems": refusal.problems}
    return render(request, "conquest/odds.html", context)


@require_POST
def open_battle(request: HttpRequest, id: str) -> HttpResponse:
    try:
        return redirect(address_of(GAME, _chosen(request, id)[1]))
    except Refusal as refusal:
        message = refusal.problems[0].message
        context = {"game": GAME, "heading": "That engagement does not open", "message": message}
        return render(request, "error.html", context, status=400)


def _chosen(request: HttpRequest, id: str) -> tuple[War, Document]:
    saved = owned(request, SavedWar, id)
    if not warmup.is_ready(GAME.slug):
        raise Refusal(Problem("", WARMING))
    war = saving.resume(saved)
    own, target = map(_index, request.POST.getlist("bodies")), request.POST.get("target", "")
    return war, engagement(war, saving.PLAYER, list(own), _index(target))


def _index(text: str) -> int:
    """What is no number is no body, and is refused as that."""
    try:
        return int(text)
    except ValueError:
        return -1
