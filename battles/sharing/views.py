"""What anyone with a battle's link may ask of it. None of it sets a cookie or reads one."""

from csp.decorators import csp_replace
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.loader import render_to_string
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.http import conditional_page, require_safe

from battles.builder.address import address_of, reopened
from battles.engine.assumptions import assumptions_in
from battles.engine.validation import from_text
from battles.fights.charting import charted
from battles.games import game_named, warmup
from battles.models import SavedBattle
from battles.sharing.card import picture_of
from battles.sharing.formats import formats_of
from battles.sharing.result import Result

THEMES = ("light", "dark")


def _result(request: HttpRequest, id: str) -> Result:
    return Result(request, charted(get_object_or_404(SavedBattle, id=id)))


@require_safe
@cache_control(no_cache=True)  # a copy is checked each time, so that a deletion takes effect
@conditional_page
def card(request: HttpRequest, id: str) -> HttpResponse:
    result = _result(request, id)
    if not result.record["odds"]["trials"] and warmup.is_ready(result.game.slug):
        result.work_on_range()  # one slice is often all that exact odds need
    return HttpResponse(picture_of(result), content_type="image/png")


@require_safe
@cache_control(no_cache=True)
@xframe_options_exempt
@csp_replace({"frame-ancestors": None, "form-action": ["'none'"]})
def embed(request: HttpRequest, id: str) -> HttpResponse:
    saved, theme = SavedBattle.objects.filter(id=id).first(), request.GET.get("theme")
    context = {
        "result": saved and Result(request, charted(saved)),
        "theme": theme in THEMES and theme,
    }
    page = render_to_string("sharing/embed.html", context)
    return HttpResponse(page, status=200 if saved else 404)


@require_safe
@never_cache
def formats(request: HttpRequest, id: str) -> HttpResponse:
    """The Share dialog asks until the range is known, and is then given its texts again."""
    result = _result(request, id)
    result.work_on_range()
    context = {"result": result, "formats": result.band and formats_of(result), "again": True}
    return HttpResponse(render_to_string("sharing/awaited.html", context))


@require_safe
@never_cache
def stored_range(request: HttpRequest, id: str) -> JsonResponse:
    result = _result(request, id)
    result.work_on_range()
    if not result.band:
        return JsonResponse({"done": False})
    context = {"result": result, "read_only": "read-only" in request.GET}
    return JsonResponse({"done": True, "html": render_to_string("sharing/band.html", context)})


@require_safe
def try_assumption(request: HttpRequest, id: str) -> HttpResponse:
    """Opens a copy in the builder, with the assumptions that the query sets."""
    saved = get_object_or_404(SavedBattle, id=id)
    game, document = game_named(saved.system), reopened(saved.record)
    chosen = {
        name: from_text(option, request.GET[name])
        for name, option in assumptions_in(game.field_options).items()
        if name in request.GET
    }
    return redirect(address_of(game, document | {"field": document["field"] | chosen}))
