from django.urls import path

from battles.fights.views import branch, playback

urlpatterns = [
    path("b/<id:id>/", playback.battle, name="battle"),
    path("b/<id:id>/chances/", playback.chances, name="battle-chances"),
    path("b/<id:id>/refight/", playback.refight, name="refight"),
    path("b/<id:id>/branch/", branch.branch, name="branch"),
    path("b/<id:id>/share/", playback.share, name="share"),
    path("b/<id:id>/survivors/", playback.fight_on, name="fight-on"),
    path("<system:system>/fight/", playback.fight, name="fight"),
    path("<system:system>/save/", playback.save, name="save"),
]
