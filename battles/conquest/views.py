"""Setting up a war, playing it and reading its report."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from battles import warmup
from battles.conquest import saving
from battles.conquest.setup import SetUp
from battles.games.musket import GAME
from battles.limits.saves import Full
from battles.models import SavedWar
from battles.owners import owned, owner_of

LOOK_AGAIN_IN = "3"  # seconds, while the game warms up


@require_http_methods(["GET", "HEAD", "POST"])
def wars(request: HttpRequest) -> HttpResponse:
    posted, owner = request.method == "POST", owner_of(request)
    form, warming = SetUp(request.POST if posted else request.GET), not warmup.is_ready(GAME.slug)
    if posted and not (form.problems or warming):
        try:
            return redirect(saving.begin(form.options, owner))
        except Full as full:
            form.problems += full.problems
    mine = SavedWar.objects.filter(owner=owner).defer("beginning", "progress")
    context = {"game": GAME, "form": form, "warming": warming, "wars": mine}
    status = 400 if form.problems else 503 if posted else 200
    return render(request, "conquest/wars.html", context, status=status)


@require_safe
def war(request: HttpRequest, id: str) -> HttpResponse:
    saved = SavedWar.objects.filter(id=id, owner=owner_of(request)).only("name", "ending").first()
    if not saved:
        message = "A war opens only for the browser or the account that began it."
        context = {"game": GAME, "heading": "You are not in command here", "message": message}
        return render(request, "error.html", context, status=404)
    if saved.ending:
        return redirect(saved)
    if not warmup.is_ready(GAME.slug):
        response = render(request, "conquest/warming.html", {"game": GAME, "war": saved})
        response["Refresh"] = LOOK_AGAIN_IN
        return response
    setting = {name: reverse(f"war-{name}", args=[id]) for name in ("odds", "open", "report")}
    setting["socket"] = f"/ws{saved.get_absolute_url()}"
    return render(request, "conquest/war.html", {"game": GAME, "war": saved, "setting": setting})


@require_safe
def report(request: HttpRequest, id: str) -> HttpResponse:
    saved = owned(request, SavedWar, id)
    if not saved.ending:
        return redirect(saved)
    return render(request, "conquest/report.html", {"game": GAME, "war": saved})
