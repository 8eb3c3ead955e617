"""The stored battle that a request names."""

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from battles.accounts.owners import owner_of
from battles.fights.charting import charted
from battles.models import SavedBattle


def battle_or_404(request: HttpRequest, id: str) -> SavedBattle:
    return charted(opened_or_404(request, id))


def opened_or_404(request: HttpRequest, id: str) -> SavedBattle:
    """It may still lack its chart."""
    saved = get_object_or_404(SavedBattle, id=id)
    saved.opened_by(owner_of(request))
    return saved
