"""Taking command of a side, and the page on which the fight is then fought."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from battles.accounts.owners import owner_of
from battles.base.problems import Busy, Problem, Refusal
from battles.builder.address import address_of, document_at
from battles.builder.form import BuilderForm
from battles.builder.lookup import game_or_404, posted_document
from battles.command import storing
from battles.command.opponents import chosen_opponent
from battles.engine.battle import SIDES
from battles.engine.command import Command
from battles.engine.game import Game
from battles.fights.branching import Stem
from battles.fights.from_step import go_on_from_step
from battles.fights.lookup import battle_or_404
from battles.fights.own_map import own_map
from battles.limits.rates import charge_write
from battles.models import CommandedFight

ALONE = "Your troops await your orders. Give them now, or press Play to start the clock."
WITH_A_FRIEND = "Your troops await your orders. The clock starts when you are both ready."
TO_A_SPECTATOR = "The two armies take the field."


@require_POST
def choose(request: HttpRequest, system: str) -> HttpResponse:
    """The dialog that asks for a side and an opponent."""
    game = game_or_404(system)
    command = _command_or_404(game)
    form = BuilderForm(game, posted_document(request, game))
    if form.problems:
        return render(request, "base/refused_dialog.html", {"problems": form.problems})
    return render(
        request, "command/choose_dialog.html", {"game": game, "form": form, "command": command}
    )


@require_POST
def begin(request: HttpRequest, system: str) -> HttpResponse:
    """The set-up is in the address, as it is in the builder's."""
    game = game_or_404(system)
    command, side = _command_or_404(game), request.POST.get("side", "")
    try:
        document = document_at(game, request.GET)
        if not (document and side in SIDES):
            raise Refusal(Problem("", "Build a battle, then choose a side and an opponent."))
        opponent = chosen_opponent(command, request.POST.get("opponent"))
        form = BuilderForm(game, document)
        if form.problems:
            raise Refusal(*form.problems)
        fight = storing.begin(form.battle, SIDES.index(side), opponent, owner_of(request))
    except Busy:
        raise
    except Refusal as refusal:
        context = {"game": game, "heading": "That battle cannot begin", "message": refusal}
        return render(request, "base/error.html", context, status=400)
    return redirect(fight)


@require_safe
def command(request: HttpRequest, id: str) -> HttpResponse:
    fight = CommandedFight.objects.filter(id=id).first()
    seat = fight.seat_of(owner_of(request)) if fight else None
    if fight and (replay := fight.replay_for(seat)):
        return redirect(replay)
    if not fight or seat is None:
        message = (
            "A battle under way opens only for the player who began it, or accepted its "
            "invitation: in the same browser, or signed in to the same account. "
            "Once it is over, this link leads anyone to its replay."
        )
        context = {"heading": "You are not in command here", "message": message}
        return render(request, "base/error.html", context, status=404)
    opening = WITH_A_FRIEND if fight.for_two else ALONE
    return _page(request, fight, seat, f"/ws{fight.get_absolute_url()}", opening)


def spectators_page(request: HttpRequest, fight: CommandedFight) -> HttpResponse:
    if replay := fight.replay_for(None):
        return redirect(replay)
    return _page(request, fight, None, f"/ws/c/watch/{fight.watch_token}/", TO_A_SPECTATOR)


def _page(
    request: HttpRequest, fight: CommandedFight, seat: int | None, socket: str, opening: str
) -> HttpResponse:
    game, outdated = game_or_404(fight.system), storing.is_outdated(fight)
    setting = {"system": game.slug, "socket": socket, "opening": opening}
    page = {"game": game, "fight": fight, "seat": seat, "setting": setting}
    page["own_map"] = own_map(fight.battle, owner_of(request))
    # The set-up shows both armies, so it is kept back while two can still fight over it.
    if outdated or not fight.for_two:
        page["builder_address"] = address_of(game, storing.set_up_today(fight))
    template = "command/outdated.html" if outdated else "command/page.html"
    return render(request, template, page)


@require_POST
def begin_again(request: HttpRequest, id: str) -> HttpResponse:
    fight = get_object_or_404(CommandedFight, id=id, owner=owner_of(request), result=None)
    try:
        charge_write()
        return redirect(storing.begin_again(fight))
    except Busy:
        raise
    except Refusal as refusal:
        causes = " ".join(problem.message for problem in refusal.problems)
        messages.warning(request, f"It cannot begin as it was set up. {causes}")
        return redirect(address_of(game_or_404(fight.system), storing.set_up_today(fight)))


@require_POST
def delete(request: HttpRequest, id: str) -> HttpResponse:
    owner = owner_of(request)
    fight = get_object_or_404(CommandedFight.of_player(owner), id=id, result=None)
    fight.leave(owner)
    messages.success(request, f"Deleted “{fight.name}”.")
    return redirect("battles")


@require_POST
def take_over(request: HttpRequest, id: str) -> HttpResponse:
    """Command of one side of a stored fight, from one of its steps."""
    saved, side = battle_or_404(request, id), request.POST.get("side")

    def begin(stem: Stem) -> CommandedFight:
        if not (side in SIDES and game_or_404(saved.system).command):
            raise Refusal(Problem("side", "That side cannot be commanded in this battle."))
        charge_write()
        return storing.take_over(stem, SIDES.index(side), owner_of(request))

    return go_on_from_step(request, saved, begin)


def _command_or_404(game: Game) -> Command:
    if not game.command:
        raise Http404
    return game.command
