"""Setting up a war, playing it and reading its report."""

from datetime import datetime

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from battles.accounts.owners import owner_of
from battles.base.problems import Refusal, printable
from battles.base.words import LONGEST_FILE_NAME
from battles.conquest import files, saving
from battles.conquest.reference import sections_of
from battles.conquest.report import Report, standing_of
from battles.conquest.setup import SetUp
from battles.conquest.tables import offered_rows
from battles.conquest.views.lookup import war_and_side
from battles.games import warmup
from battles.games.musket.conquest.public import GAME, GOODS, survey
from battles.limits.saves import Full
from battles.maps.model import write_map
from battles.models import SavedWar

PACKED = ("beginning", "progress")
LOOK_AGAIN_IN = "3"  # seconds, while the game warms up
MAX_FILES = 40  # in one import
MOST_CAUSES = 3


@require_http_methods(["GET", "HEAD", "POST"])
def wars(request: HttpRequest) -> HttpResponse:
    posted, owner = request.method == "POST", owner_of(request)
    form, warming = SetUp(request.POST if posted else request.GET), not warmup.is_ready(GAME.slug)
    if posted and not (form.problems or warming):
        try:
            return redirect(saving.begin(form.options, owner, form.for_two))
        except Full as full:
            form.problems += full.problems
    mine = SavedWar.of_player(owner).defer(*PACKED)
    listed = [(saved, standing_of(saved, saving.side_of(saved, owner))) for saved in mine]
    context = {"game": GAME, "form": form, "warming": warming, "wars": listed}
    context["shared"] = any(saved.accepted for saved in mine)
    status = 400 if form.problems else 503 if posted else 200
    return render(request, "conquest/wars.html", context, status=status)


@require_POST
def import_files(request: HttpRequest) -> HttpResponse:
    uploads = request.FILES.getlist("file")
    if not 0 < len(uploads) <= MAX_FILES:
        messages.warning(request, f"Choose from 1 to {MAX_FILES} files to import.")
        return redirect("wars")
    chosen = {upload.name or "": upload.read(files.MAX_SAVE_BYTES + 1) for upload in uploads}
    began = timezone.now()
    _report_imports(request, files.import_wars(chosen, owner_of(request)), began)
    return redirect("wars")


def _report_imports(
    request: HttpRequest, outcomes: dict[str, SavedWar | Refusal], began: datetime
) -> None:
    """Says what became of the files, briefly, since messages travel in a cookie."""
    wars = {each for each in outcomes.values() if isinstance(each, SavedWar)}
    new = {each for each in wars if each.created >= began}
    for group, words in ((new, "Imported {}."), (wars - new, "Among your wars already: {}.")):
        if group:
            what = f"“{next(iter(group)).name}”" if len(group) == 1 else f"{len(group)} wars"
            messages.success(request, words.format(what))
    refused = [(name, each) for name, each in outcomes.items() if isinstance(each, Refusal)]
    for name, refusal in refused[:MOST_CAUSES]:
        cause = refusal.problems[0].message
        messages.warning(request, f"“{printable(name)}” was not imported. {cause}")
    if rest := len(refused[MOST_CAUSES:]):
        messages.warning(request, f"And {rest} more could not be imported.")


@require_safe
def download(request: HttpRequest, id: str) -> HttpResponse:
    saved, side = war_and_side(request, id)
    if not files.can_download(saved):
        message = "Its save would show your friend’s side. Download it once the war is over."
        context = {"game": GAME, "heading": "This war is still under way", "message": message}
        return render(request, "base/error.html", context, status=403)
    stem = slugify(saved.name)[:LONGEST_FILE_NAME].strip("-_") or "war"
    headers = {"Content-Disposition": content_disposition_header(True, stem + files.SAVE)}
    save = files.write_save(saved, side)
    return HttpResponse(save, content_type="application/json", headers=headers)


@require_safe
def country(request: HttpRequest) -> HttpResponse:
    """The set-up page's picture. Given no seed, it draws one."""
    form = SetUp(request.GET)
    if form.problems:
        return JsonResponse({"errors": [each._asdict() for each in form.problems]}, status=400)
    land = survey(form.options)
    marks = {
        name: [place._asdict() for place in getattr(land, name)]
        for name in ("homes", "hamlets", "deposits")
    }
    return JsonResponse({"map": write_map(land.map), "seed": form.options.seed, **marks})


@require_safe
def buildings(request: HttpRequest) -> HttpResponse:
    context = {"game": GAME, "goods": GOODS, "sections": sections_of(offered_rows())}
    return render(request, "conquest/buildings.html", context)


@require_safe
def war(request: HttpRequest, id: str) -> HttpResponse:
    owner = owner_of(request)
    saved = SavedWar.of_player(owner).filter(id=id).defer(*PACKED).first()
    if not saved:
        message = (
            "A war opens only for the browser or the account that began it, or that accepted "
            "its invitation."
        )
        context = {"game": GAME, "heading": "You are not in command here", "message": message}
        return render(request, "base/error.html", context, status=404)
    if saved.ending:
        return redirect(saved)
    setting = {name: reverse(f"war-{name}", args=[id]) for name in ("odds", "open", "report")}
    setting["socket"] = f"/ws{saved.get_absolute_url()}"
    return _screen(request, saved, saved.seat_of(owner), setting)


def spectators_page(request: HttpRequest, saved: SavedWar) -> HttpResponse:
    if saved.ending:
        return _report(request, saved, None)
    return _screen(request, saved, None, {"socket": f"/ws/w/watch/{saved.watch_token}/"})


def _screen(
    request: HttpRequest, saved: SavedWar, seat: int | None, setting: dict[str, str]
) -> HttpResponse:
    context = {"game": GAME, "war": saved}
    if not warmup.is_ready(GAME.slug):
        response = render(request, "conquest/warming.html", context)
        response["Refresh"] = LOOK_AGAIN_IN
        return response
    context |= {"seat": seat, "setting": setting, "options": saving.options_of(saved)}
    return render(request, "conquest/war.html", context)


@require_safe
def report(request: HttpRequest, id: str) -> HttpResponse:
    saved, side = war_and_side(request, id)
    return _report(request, saved, side) if saved.ending else redirect(saved)


def _report(request: HttpRequest, saved: SavedWar, side: int | None) -> HttpResponse:
    context = {"game": GAME, "war": saved, "report": Report(saved, side)}
    return render(request, "conquest/report.html", context)
