from django.urls import path, re_path, register_converter
from django.urls.converters import StringConverter

from battles.api import api
from battles.games import SYSTEMS
from battles.views import (
    branches,
    builder,
    builder_map,
    calibration,
    command,
    fights,
    files,
    map_battles,
    maps,
    matchups,
    reference,
    saved,
    status,
)

for name, regex in {
    "system": "|".join(SYSTEMS),
    "side": "attacker|defender",
    "id": "[A-Za-z0-9]{1,16}",
}.items():
    register_converter(type(name, (StringConverter,), {"regex": regex}), name)

urlpatterns = [
    path("", builder.builder, name="home"),
    path("healthz", status.health),
    path("api/v1/", api.urls),
    path("b/<id:id>/", fights.battle, name="battle"),
    path("b/<id:id>/refight/", fights.refight, name="refight"),
    path("b/<id:id>/branch/", branches.branch, name="branch"),
    path("b/<id:id>/share/", fights.share, name="share"),
    path("b/<id:id>/export/", files.export_battle, name="export-battle"),
    path("b/<id:id>/export/<side:side>/", files.export_battle, name="export-side"),
    path("c/<id:id>/", command.command, name="command"),
    path("battles/", saved.battles, name="battles"),
    path("armies/", saved.armies, name="armies"),
    path("armies/<id:id>/as/<side:side>/", saved.field_army, name="field-army"),
    path("armies/<id:id>/export/", files.export_army, name="export-army"),
    re_path(r"^(?P<shelf>battles|armies)/import/$", files.import_file, name="import"),
    path("maps/", maps.maps, name="maps"),
    path("maps/new/", maps.new, name="new-map"),
    path("maps/open/", maps.open_file, name="open-map"),
    path("maps/odds/", map_battles.odds, name="map-odds"),
    path("maps/fight/", map_battles.fight, name="map-fight"),
    path("maps/command/", map_battles.command, name="map-command"),
    path("maps/<id:id>/", maps.editor, name="map"),
    path("maps/<id:id>/latest/", maps.latest, name="latest-map"),
    path("maps/<id:id>/save/", maps.save, name="save-map"),
    path("maps/<id:id>/borrow/", maps.copy, name="copy-map"),
    re_path(
        r"^(?P<shelf>battles|armies|maps)/(?P<id>[A-Za-z0-9]{1,16})/(?P<action>[a-z]+)/$",
        saved.change,
        name="change",
    ),
    path("<system:system>/", builder.builder, name="builder"),
    path("<system:system>/odds/", builder.odds, name="odds"),
    path("<system:system>/edit/", builder.edit, name="edit"),
    path("<system:system>/map/", builder_map.whole_map, name="whole-map"),
    path("<system:system>/map/choose/", builder_map.choose, name="choose-map"),
    path("<system:system>/map/overlay/", builder_map.where_to_stand, name="overlay"),
    path("<system:system>/fight/", fights.fight, name="fight"),
    path("<system:system>/command/", command.choose, name="choose-command"),
    path("<system:system>/command/begin/", command.begin, name="begin-command"),
    path("<system:system>/save/", fights.save, name="save"),
    path("<system:system>/<side:side>/load/", saved.choose_army, name="choose-army"),
    path("<system:system>/<side:side>/save/", saved.save_army, name="save-army"),
    path("<system:system>/examples/", reference.examples, name="examples"),
    path("<system:system>/units/", reference.units, name="units"),
    path("<system:system>/matchups/", matchups.page, name="matchups"),
    path("<system:system>/matchups/cells/", matchups.cells, name="matchup-cells"),
    path("<system:system>/rules/", reference.rules, name="rules"),
    path("<system:system>/calibrate/", calibration.calibration, name="calibrate"),
]
