from django import template
from django.http import HttpRequest

register = template.Library()


@register.filter
def has_session(request: HttpRequest | str) -> bool:
    """Without a query, so that the menu can be drawn while the database is away."""
    session = getattr(request, "session", None)
    if session is None:
        return False
    session.accessed = True  # the page now differs by visitor
    return bool(session.session_key)
