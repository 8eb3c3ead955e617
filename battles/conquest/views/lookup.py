"""Finds a war for one of its players."""

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from battles.accounts.owners import owner_of
from battles.conquest import saving
from battles.models import SavedWar


def war_and_side(request: HttpRequest, id: str) -> tuple[SavedWar, int]:
    owner = owner_of(request)
    saved = get_object_or_404(SavedWar.of_player(owner), id=id)
    return saved, saving.side_of(saved, owner)
