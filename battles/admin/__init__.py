"""Django's admin, with a table for each catalogue."""

from django.contrib import admin

from battles.admin.units import UnitAdmin, model_for
from battles.tables.catalogues import all_catalogues

admin.site.site_header = "Sandtable"
admin.site.site_title = "Sandtable admin"
admin.site.index_title = "Unit tables"
admin.site.enable_nav_sidebar = False  # the tables need the width, and the bar links to them

for catalogue in all_catalogues():
    admin.site.register(model_for(catalogue), UnitAdmin)
