from django.urls import path

from battles.map_editor.views import battle, from_fights, maps

urlpatterns = [
    path("maps/", maps.maps, name="maps"),
    path("maps/new/", maps.new, name="new-map"),
    path("maps/open/", maps.open_file, name="open-map"),
    path("maps/odds/", battle.odds, name="map-odds"),
    path("maps/fight/", battle.fight, name="map-fight"),
    path("maps/command/", battle.command, name="map-command"),
    path("b/<id:id>/map/", from_fights.of_battle, name="battle-map"),
    path("c/<id:id>/map/", from_fights.of_commanded, name="commanded-map"),
    path("maps/<id:id>/", maps.editor, name="map"),
    path("maps/<id:id>/latest/", maps.latest, name="latest-map"),
    path("maps/<id:id>/save/", maps.save, name="save-map"),
    path("maps/<id:id>/borrow/", maps.copy, name="copy-map"),
]
