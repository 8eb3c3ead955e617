from django.templatetags.static import static
from django.urls import include, path, register_converter
from django.urls.converters import StringConverter
from django.views.generic import RedirectView, TemplateView

from battles.api import api
from battles.games import SYSTEMS
from battles.limits.views import health

for name, regex in {
    "system": "|".join(SYSTEMS),
    "side": "attacker|defender",
    "army": "attacker|defender|w[1-9][0-9]?",
    "id": "[A-Za-z0-9]{1,16}",
}.items():
    register_converter(type(name, (StringConverter,), {"regex": regex}), name)

urlpatterns = [
    path("healthz", health),
    path("favicon.ico", RedirectView.as_view(url=static("img/favicon.ico")), name="favicon"),
    path(
        "robots.txt",
        TemplateView.as_view(template_name="base/robots.txt", content_type="text/plain"),
        name="robots",
    ),
    path("api/v1/", api.urls),
    path("account/", include("battles.accounts.urls")),
    path("", include("battles.builder.urls")),
    path("", include("battles.fights.urls")),
    path("", include("battles.sharing.urls")),
    path("", include("battles.questions.urls")),
    path("", include("battles.matchups.urls")),
    path("", include("battles.command.urls")),
    path("", include("battles.map_editor.urls")),
    path("", include("battles.reference.urls")),
    path("", include("battles.conquest.urls")),
    path("", include("battles.friends.urls")),
    path("", include("battles.empire.urls")),
    path("", include("battles.mods.urls")),
    path("", include("battles.game_files.urls")),
    path("", include("battles.saved.urls")),  # last, since it takes any action on a map or a war
]
