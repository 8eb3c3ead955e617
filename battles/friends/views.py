"""Accepting an invitation to a battle or a war, and following one as a spectator."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from battles.accounts.owners import owner_of
from battles.base.problems import Refusal
from battles.command.views import spectators_page as battle_for_spectators
from battles.conquest.views.wars import spectators_page as war_for_spectators
from battles.friends.offers import accept, is_open, offer_of
from battles.games import game_named
from battles.models import CommandedFight, SavedWar

NO_SUCH_LINK = "The link may be cut short, or its battle or war has been deleted."
TAKEN = (
    "It seats only the first to accept. If that was you, open it in the browser or the account "
    "that you accepted with. If not, ask a player for the spectators’ link."
)
LAPSED = "It is over, or its host has left it. Ask them for a new invitation."


@require_http_methods(["GET", "HEAD", "POST"])
def invitation(request: HttpRequest, token: str) -> HttpResponse:
    """Only a POST accepts, so a chat's preview of the link takes no seat."""
    row = CommandedFight.invited_by(token) or SavedWar.invited_by(token)
    if not row:
        return _refused(request, "There is no such invitation", NO_SUCH_LINK, 404)
    owner, refusal = owner_of(request), ""
    seated = row.seat_of(owner) is not None
    if seated and not is_open(row):
        return redirect(row)
    if request.method == "POST" and not seated and is_open(row):
        try:
            if accept(row, owner):
                return redirect(row)
            row.refresh_from_db()
        except Refusal as refused:
            refusal = str(refused)
    if row.accepted:
        return _refused(request, "This invitation has been accepted", TAKEN, 410)
    if not is_open(row):
        return _refused(request, "This invitation has lapsed", LAPSED, 410)
    context: dict[str, object] = {
        "game": game_named(row.system),
        "row": row,
        "offer": offer_of(row),
    }
    context |= {"side": 1 - row.host_seat, "hosting": seated, "refusal": refusal}
    context["war"] = isinstance(row, SavedWar)  # for the top bar
    return render(request, "friends/invitation.html", context, status=400 if refusal else 200)


@require_safe
def spectate(request: HttpRequest, token: str) -> HttpResponse:
    if fight := CommandedFight.watched_by(token):
        return battle_for_spectators(request, fight)
    if war := SavedWar.watched_by(token):
        return war_for_spectators(request, war)
    return _refused(request, "There is nothing to watch here", NO_SUCH_LINK, 404)


def _refused(request: HttpRequest, heading: str, message: str, status: int) -> HttpResponse:
    context = {"heading": heading, "message": message}
    return render(request, "base/error.html", context, status=status)
