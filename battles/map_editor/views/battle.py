"""The battle on the editor's map. It is posted whole, so what is fought is what is on show."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string

from battles.accounts.owners import owner_of
from battles.base.problems import Problem, Refusal
from battles.base.words import counted
from battles.builder.map_references import reference_to, saved_map
from battles.command import storing
from battles.command.opponents import chosen_opponent
from battles.engine.battle import SIDES, AnyBattle
from battles.engine.document import Document
from battles.fights.starting import fought
from battles.games import warmup
from battles.map_editor.panels import idle_options
from battles.map_editor.views.maps import takes_json
from battles.map_editor.work import placed_game, read_work
from battles.odds.estimates import FIRST_WORK, REFINING_WORK, estimate_for
from battles.odds.panel import Panel
from battles.tables.battles import current_battle, current_draft


@takes_json
def odds(request: HttpRequest, given: Document) -> HttpResponse:
    game, work = placed_game(), read_work(given)
    battle, problems = current_draft(work.document)
    if empty := [side for side in SIDES if not work.battle[side]["stacks"]]:
        problems = [Problem(side, f"The {side} has no units on the map yet.") for side in empty]
    panel, warming = None, not problems and not warmup.is_ready(game.slug)
    if not problems and not warming:
        try:
            estimate = estimate_for(battle)
            summary = estimate.refine(REFINING_WORK if "refine" in request.GET else FIRST_WORK)
            panel = Panel(estimate.calculator, summary, estimate.final)
        except Refusal as refusal:
            problems = list(refusal.problems)
    problems = [_with_its_unit(problem) for problem in problems]
    context = {"game": game, "panel": panel, "problems": problems}
    answer = {
        "html": render_to_string("map_editor/odds.html", context),
        "headline": panel.headline if panel else " ".join(p.message for p in problems[:1]),
        "warming": warming,
        "refining": bool(panel and not panel.final),
        "fightable": not problems,
        "idle": idle_options(battle),
    }
    return JsonResponse(answer)


@takes_json
def fight(request: HttpRequest, given: Document) -> HttpResponse:
    return JsonResponse({"address": fought(owner_of(request), _battle(given)).get_absolute_url()})


@takes_json
def command(request: HttpRequest, given: Document) -> HttpResponse:
    """Asks for a side and an opponent, and begins once it is given them."""
    game, battle = placed_game(), _battle(given)
    if not game.command:
        raise Http404
    if "side" not in given:
        context = {"game": game, "command": game.command, "form": _sides_form(battle)}
        return JsonResponse(
            {"html": render_to_string("command/choose_dialog.html", context, request)}
        )
    opponent = chosen_opponent(game.command, given.get("opponent"))
    if given["side"] not in SIDES:
        raise Refusal(Problem("", "Choose a side and an opponent."))
    begun = storing.begin(battle, SIDES.index(given["side"]), opponent, owner_of(request))
    return JsonResponse({"address": begun.get_absolute_url()})


def _with_its_unit(problem: Problem) -> Problem:
    """Named as the editor names it, such as “Defender 2”."""
    match problem.path.split("."):
        case [side, "stacks", index, *_]:
            message = f"{side.capitalize()} {int(index) + 1}: {problem.message}"
            return problem._replace(message=message)
    return problem


def _battle(given: Document) -> AnyBattle:
    """`id` names the map that is being edited, which holds this state of itself from now on."""
    work = read_work(given)
    battle, id = current_battle(work.document), given.get("id")
    if isinstance(id, str) and (saved := saved_map(id)):
        reference_to(work.map, map=saved)
    return battle


def _sides_form(battle: AnyBattle) -> Document:
    """What the dialog asks of the builder's form."""
    sides = [
        {"side": name, "title": side.name, "size": counted(side.count, "unit")}
        for name, side in zip(SIDES, battle.sides, strict=True)
    ]
    return {"sides": sides}
