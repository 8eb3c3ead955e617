"""The top bar and the welcome band under it."""

from typing import Any

from django import template
from django.urls import reverse

from battles.builder.remembered import WELCOMED_COOKIE, last_system
from battles.games import all_games, game_named

register = template.Library()

PAGES = {"builder": "Battle", "matchups": "Matchups", "units": "Units", "rules": "Rules"}
BUILDER_ROUTES = ("home", "builder")
MOD_ROUTES = ("mod", "new-mod", "edit-mod", "write-mod-back")


@register.inclusion_tag("base/top_bar.html", takes_context=True)
def top_bar(context: template.Context) -> dict[str, Any]:
    request = context.get("request")  # an error page may have none, and no route
    cookies = getattr(request, "COOKIES", {})
    route = getattr(getattr(request, "resolver_match", None), "view_name", "")
    own_game = context.get("game")
    game = own_game or game_named(last_system(cookies))

    pages = [(name, title, reverse(name, args=[game.slug])) for name, title in PAGES.items()]
    if campaign := game.campaign:
        pages.append((campaign.url_name, campaign.title, reverse(campaign.url_name)))
    if campaign and (route in campaign.routes or context.get("war")):
        section = campaign.url_name
    elif route in PAGES:
        section = route
    elif route in MOD_ROUTES:
        section = "units"
    else:
        section = "builder" if own_game else ""

    return {
        "request": request,
        "games": all_games(),
        "game": game,
        "own_game": own_game,
        "pages": pages,
        "opens_on_setup": campaign.url_name if campaign and campaign.carries_setup else "",
        "section": section,
        "mod": context.get("under_mod") or getattr(context.get("form"), "mod", None),
        "take_mods": [
            *PAGES,
            *([campaign.url_name] if campaign and campaign.carries_setup else []),
        ],
        # Another game opens on the same page, if every game has it.
        "same_page": route if route in (*PAGES, "examples") else "builder",
        "welcome": route in BUILDER_ROUTES and WELCOMED_COOKIE not in cookies,
    }
