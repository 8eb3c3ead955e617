"""Saved things belong to a browser, which is known by a random key in a cookie."""

import hashlib
import re
import secrets
from collections.abc import Callable, Mapping
from datetime import timedelta
from typing import Any, TypeVar

from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.utils.cache import patch_cache_control

from battles.models.saved import Saved

COOKIE = "sandtable_owner"
KEPT_FOR = timedelta(days=400)  # the most that browsers allow, so each visit renews it
_KEY_IN_USE = "sandtable.owner"
_KEY = re.compile(r"[\w-]{43}", re.ASCII)

Thing = TypeVar("Thing", bound=Saved)
View = Callable[[HttpRequest], HttpResponseBase]


def owner_of(request: HttpRequest) -> str:
    """Only the key's digest is stored, so a copy of the database lets nobody act as an owner."""
    if _KEY_IN_USE not in request.META:
        sent = request.COOKIES.get(COOKIE, "")
        request.META[_KEY_IN_USE] = sent if _KEY.fullmatch(sent) else secrets.token_urlsafe(32)
    return owner_with({COOKIE: request.META[_KEY_IN_USE]})


def owner_with(cookies: Mapping[str, str]) -> str:
    """Empty if they hold no key."""
    key = cookies.get(COOKIE, "")
    return hashlib.sha256(key.encode()).hexdigest() if _KEY.fullmatch(key) else ""


def owner_of_socket(scope: Mapping[str, Any]) -> str:
    """Empty for a stranger to the site. It may read the database, so call it in a thread."""
    return owner_with(scope.get("cookies", {}))


def owned(request: HttpRequest, model: type[Thing], id: str) -> Thing:
    return get_object_or_404(model, id=id, owner=owner_of(request))


def owner_cookie_middleware(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if key := request.META.get(_KEY_IN_USE):
            response.set_cookie(
                COOKIE, key, KEPT_FOR, secure=request.is_secure(), httponly=True, samesite="Lax"
            )
            patch_cache_control(response, private=True, no_cache=True)
        return response

    return middleware
