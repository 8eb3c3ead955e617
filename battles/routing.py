from channels.sessions import CookieMiddleware
from django.urls import re_path

from battles.accounts.sockets import while_owning, while_signed_in
from battles.command.consumer import CommandConsumer
from battles.conquest.consumer import WarConsumer
from battles.fights.playback.consumer import PlaybackConsumer
from battles.models import CommandedFight, SavedWar
from battles.models.seated import TOKEN_PATTERN

WATCHING = {"watching": True}

playback = while_signed_in(PlaybackConsumer.as_asgi())
command = while_owning(CommandedFight, CommandConsumer.as_asgi())
war = while_owning(SavedWar, WarConsumer.as_asgi())

socket_patterns = [
    re_path(r"^ws/b/(?P<id>[A-Za-z0-9]{1,16})/$", CookieMiddleware(playback)),
    re_path(r"^ws/c/(?P<id>[A-Za-z0-9]{1,16})/$", CookieMiddleware(command)),
    re_path(r"^ws/w/(?P<id>[A-Za-z0-9]{1,16})/$", CookieMiddleware(war)),
    re_path(rf"^ws/c/watch/(?P<id>{TOKEN_PATTERN})/$", CommandConsumer.as_asgi(), WATCHING),
    re_path(rf"^ws/w/watch/(?P<id>{TOKEN_PATTERN})/$", WarConsumer.as_asgi(), WATCHING),
    re_path("", PlaybackConsumer.as_asgi(), {"id": ""}),  # closes, where no route would raise
]
