"""What the builder's tabs show, a slice of work at a time: a page that moves on asks no more.

Each answers `{"done", "parts"}`, where the parts are markup by name, or else `{"refused"}`.
"""

from collections.abc import Callable
from functools import wraps
from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from battles.accounts.owners import owner_of
from battles.analysis.break_point import POINT_WORK, suggested
from battles.analysis.compare import MOST_COMPARED, side_by_side
from battles.analysis.orders import chooses_order
from battles.analysis.sweep import Sweep, setting_at
from battles.analysis.typical import typical_fight
from battles.analysis.variants import settings_of
from battles.analysis.what_if import Findings, advise, explain
from battles.base.problems import Busy, Refusal
from battles.builder.form import BuilderForm
from battles.builder.lookup import game_or_404
from battles.builder.variants import variant_query
from battles.engine.battle import ATTACKER, OUTCOMES, SIDES, AnyBattle
from battles.engine.drivers.calculator import USUAL_WORK, Calculator
from battles.engine.scheduler.pool import in_background
from battles.engine.summary import Summary
from battles.fights.starting import fought
from battles.games import warmup
from battles.odds.estimates import estimate_for
from battles.questions.advice import deciders_shown, hints_shown, success_told, worth_shown
from battles.questions.inquiries import Inquiries
from battles.questions.views.compare import columns_of, form_of, page_address
from battles.questions.views.shared import Context, form_at
from battles.questions.views.sweep import grouped, sweep_shown, terms_in, terms_shown

SLICE_WORK = 40e6
USUAL = 0.6  # an ending with less chance is named, since the others are common too
TOO_HEAVY = "This battle is too heavy to try each change."

_findings = Inquiries[Findings](SLICE_WORK, TOO_HEAVY)
_suggestions = Inquiries[Sweep](SLICE_WORK, TOO_HEAVY)
_sweeps = Inquiries[Context](3 * SLICE_WORK, "This battle is too heavy to try each value here.")


def _tab(
    work: Callable[[BuilderForm, QueryDict], Context],
) -> Callable[[HttpRequest, str], JsonResponse]:
    @require_safe
    @never_cache
    @wraps(work)
    def view(request: HttpRequest, system: str) -> JsonResponse:
        game = game_or_404(system)
        try:
            form = form_at(game, request.GET)
            warmup.wait_for(system)
            form.sound_battle()
            return JsonResponse(work(form, request.GET))
        except Busy:
            raise
        except Refusal as refusal:
            return JsonResponse({"done": True, "refused": refusal.problems[0].message})

    return view


def _pending(**parts: str) -> Context:
    return {"done": False, "parts": parts}


def _done(**parts: str) -> Context:
    return {"done": True, "parts": parts}


def _drawn(template: str, form: BuilderForm, context: Context) -> str:
    """The partials that the pages share apply their links in place when they are `tabbed`."""
    return render_to_string(template, {"form": form, "game": form.game, "tabbed": True} | context)


def _final_odds(battle: AnyBattle) -> tuple[Calculator, Summary] | None:
    """The builder's own, which it has usually finished."""
    estimate = estimate_for(battle)
    with in_background():
        odds = estimate.refine(5 * SLICE_WORK)
    return (estimate.calculator, odds) if estimate.final else None


def _linked(form: BuilderForm, findings: Findings) -> Context:
    builder = reverse("builder", args=[form.game.slug])
    return findings.document(lambda battle: {"href": f"{builder}?{variant_query(form, battle)}"})


@_tab
def typical(form: BuilderForm, given: QueryDict) -> Context:
    if not (final := _final_odds(form.battle)):
        return _pending()
    with in_background():
        fight = typical_fight(*final)
    usual = final[1].outcome[OUTCOMES.index(fight.winner)] >= USUAL
    winner = "nobody" if fight.winner not in SIDES else f"the {fight.winner}"
    context = {"given": "" if usual else f"when {winner} wins", "phases": fight.phases}
    return _done(typical=_drawn("tabs/typical.html", form, context))


@require_POST
def watch_typical(request: HttpRequest, system: str) -> HttpResponse:
    """Stores the fight that the Why tab tells, and plays it. The set-up is in the address."""
    game = game_or_404(system)
    try:
        battle = form_at(game, request.GET).sound_battle()
        estimate_for(battle).refine(USUAL_WORK)  # the fight is chosen from the whole sample
        return redirect(fought(owner_of(request), battle, "typical"))
    except Refusal as refusal:
        messages.warning(request, refusal.problems[0].message)
        return redirect(f"{reverse('builder', args=[system])}?{request.GET.urlencode()}")


@_tab
def effects(form: BuilderForm, given: QueryDict) -> Context:
    battle = form.battle
    if not (findings := _findings.advance(battle, lambda: explain(battle), terms="effects")):
        return _pending()
    found = _linked(form, findings)
    bars = _drawn("tabs/effects.html", form, deciders_shown(battle, found))
    return _done(effects=bars) | {"worth": worth_shown(found)}


@_tab
def hints(form: BuilderForm, given: QueryDict) -> Context:
    battle, retired = form.battle, form.table.retired
    if not (findings := _findings.advance(battle, lambda: advise(battle, retired), retired)):
        return _pending()
    found = _linked(form, findings)
    sides = [
        hints_shown(battle, found, side)
        | {"name": name, "ordered": chooses_order(form.game, side) and len(army.stacks) > 1}
        for side, (name, army) in enumerate(zip(SIDES, battle.sides, strict=True))
    ]
    return _done(hints=_drawn("tabs/hints.html", form, {"sides": sides}))


@_tab
def break_point(form: BuilderForm, given: QueryDict) -> Context:
    """`vary` may be left over from before an edit. If it is gone, one is suggested."""
    battle, suggestion = form.battle, None
    if all(setting.path != given.get("vary") for setting in settings_of(battle)):
        if not (suggestion := _suggestion(battle)):
            return _pending()
        given = QueryDict(mutable=True)
        given.update({"vary": suggestion.vary, "from": f"{suggestion.first:.10g}"})
        given["to"] = f"{suggestion.last:.10g}"
    setting = setting_at(battle, str(given["vary"]))
    context = terms_shown(setting, given) | {"groups": grouped(battle)}
    terms = _drawn("tabs/terms.html", form, context)
    try:
        asked = terms_in(setting, given)
        sweep = suggestion or Sweep(battle, **asked)
        answer = _sweeps.advance(
            battle, lambda: sweep.steps(POINT_WORK), terms=tuple(asked.values())
        )
    except Refusal as refusal:
        return _done(terms=terms) | {"refused": refusal.problems[0].message}
    if not answer:
        return _pending(terms=terms)
    context["asked"] = urlencode({name: given.get(name, "") for name in ("vary", "from", "to")})
    context |= sweep_shown(form, setting, answer) | {"success": success_told(battle, ATTACKER)}
    return _done(terms=terms, sweep=_drawn("tabs/sweep.html", form, context))


def _suggestion(battle: AnyBattle) -> Sweep | None:
    if not (final := _final_odds(battle)):
        return None
    chance = float(final[1].outcome[ATTACKER])
    return _suggestions.advance(battle, lambda: suggested(battle, chance))


@_tab
def compare(form: BuilderForm, given: QueryDict) -> Context:
    """Each `s` is a pinned set-up. The builder's own joins them, or replaces the fourth."""
    pinned = {query: _pinned(form, query) for query in given.getlist("s")[:MOST_COMPARED]}
    columns = {query: each for query, each in pinned.items() if each}
    is_pinned = any(each.query == form.query for each in columns.values())
    if not is_pinned:
        columns = dict(list(columns.items())[: MOST_COMPARED - 1]) | {form.query: form}
    forms, solved = list(columns.values()), []
    for each in forms:
        if not (final := _final_odds(each.battle)):
            return _pending()
        solved.append(final)
    shown = [
        column
        | {"pin": query, "pinned": query in pinned, "now": column["form"].query == form.query}
        for query, column in zip(columns, columns_of(forms, side_by_side(solved)), strict=True)
    ]
    context = {
        "columns": shown,
        "is_pinned": is_pinned,
        "full": len(forms) == MOST_COMPARED,
        "page": page_address(form.game, [each.query for each in forms]),
    }
    lost = [query for query, each in pinned.items() if not each]
    return _done(compare=_drawn("tabs/compare.html", form, context | {"lost": lost}))


def _pinned(form: BuilderForm, query: str) -> BuilderForm | None:
    """None if it no longer opens, as when one of its units has been deleted."""
    try:
        (other := form_of(form.game, query)).sound_battle()
    except Refusal:
        return None
    return other
