from django.urls import path

from battles.friends import views

urlpatterns = [
    path("join/<slug:token>/", views.invitation, name="invitation"),
    path("spectate/<slug:token>/", views.spectate, name="spectate"),
]
