from channels.sessions import CookieMiddleware
from django.urls import re_path

from battles.command_consumer import CommandConsumer
from battles.consumers import PlaybackConsumer

socket_patterns = [
    re_path(r"^ws/b/(?P<id>[A-Za-z0-9]{1,16})/$", CookieMiddleware(PlaybackConsumer.as_asgi())),
    re_path(r"^ws/c/(?P<id>[A-Za-z0-9]{1,16})/$", CookieMiddleware(CommandConsumer.as_asgi())),
    re_path("", PlaybackConsumer.as_asgi(), {"id": ""}),  # closes, where no route would raise
]
