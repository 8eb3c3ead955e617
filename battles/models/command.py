"""A fight that a player is commanding. Replaying its orders brings it back to where it stood."""

from django.db import models
from django.urls import reverse

from battles.models.leased import Leased
from battles.models.saved import SavedBattle


class CommandedFight(Leased):
    battle = models.JSONField()  # its document
    units = models.JSONField()  # the unit table as it was at the start
    rules_version = models.PositiveIntegerField()
    side = models.PositiveSmallIntegerField()  # the player's
    opponent = models.CharField(max_length=32)  # by name
    seed = models.PositiveBigIntegerField()
    tick = models.PositiveIntegerField(default=0)
    orders = models.JSONField(default=list)
    stem = models.JSONField(null=True, blank=True)  # of a stored fight that the player took over
    result = models.OneToOneField(SavedBattle, null=True, blank=True, on_delete=models.CASCADE)

    def get_absolute_url(self) -> str:
        return reverse("command", args=[self.id])
