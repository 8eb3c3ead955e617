"""A war of Conquest: its snapshot's two parts, as compressed JSON."""

from django.db import models
from django.urls import reverse

from battles.models.seated import Seated


class SavedWar(Seated):
    options = models.JSONField()  # for lists, which unpack neither part
    beginning = models.BinaryField()  # written once
    progress = models.BinaryField()
    tick = models.PositiveIntegerField(default=0)
    ending = models.JSONField(null=True, blank=True)  # `winner` and `by`, once it is over

    UNDER_WAY = models.Q(ending__isnull=True)

    def get_absolute_url(self) -> str:
        return reverse("war-report" if self.ending else "war", args=[self.id])
