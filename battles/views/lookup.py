from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from battles.builder.fields import document_from, fields_in
from battles.engine.document import Document
from battles.engine.game import Game
from battles.games import SYSTEMS, game_named
from battles.models import SavedBattle
from battles.owners import owner_of


def game_or_404(system: str) -> Game:
    if system not in SYSTEMS:
        raise Http404
    return game_named(system)


def battle_or_404(request: HttpRequest, id: str) -> SavedBattle:
    saved = get_object_or_404(SavedBattle, id=id)
    saved.opened_by(owner_of(request))
    return saved


def posted_document(request: HttpRequest, game: Game) -> Document:
    return document_from(game, fields_in(request.POST))
