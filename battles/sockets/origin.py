"""Only this site's own pages may open a socket.

Cookies go to every port of a host, so a page on another port is another site.
"""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.http.request import validate_host

USUAL_PORTS = {"http": 80, "https": 443}


def is_own_page(scope: Mapping[str, Any]) -> bool:
    headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
    try:
        origin = urlsplit(headers.get(b"origin", ""))
        # Browsers always send a Host. Without one, only the usual port will do.
        host = urlsplit(f"//{headers.get(b'host', origin.hostname)}")
        usual = USUAL_PORTS[origin.scheme]  # a proxy may have hidden the scheme from us
        same = (origin.hostname, origin.port or usual) == (host.hostname, host.port or usual)
    except (KeyError, ValueError):
        return False
    name = origin.hostname or ""
    return same and validate_host(f"[{name}]" if ":" in name else name, settings.ALLOWED_HOSTS)
