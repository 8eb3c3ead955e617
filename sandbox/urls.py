from django.contrib import admin
from django.urls import path

from battles.first_admin import create_first_admin

urlpatterns = [
    path("admin/setup/<str:token>/", create_first_admin, name="first-admin"),
    path("admin/", admin.site.urls),
]
