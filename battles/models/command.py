"""A fight that players are commanding. Replaying its orders brings it back to where it stood."""

from typing import Any

from django.db import models
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.urls import reverse

from battles.models.saved import SavedBattle
from battles.models.seated import Seated


class CommandedFight(Seated):
    battle = models.JSONField()  # its document
    units = models.JSONField()  # the unit table as it was at the start
    rules_version = models.PositiveIntegerField()
    side = models.PositiveSmallIntegerField()  # the host's
    opponent = models.CharField(max_length=32)  # by name
    seed = models.PositiveBigIntegerField()
    tick = models.PositiveIntegerField(default=0)
    orders = models.JSONField(default=list)
    stem = models.JSONField(null=True, blank=True)  # of a stored fight that the player took over
    # Each player has a replay of their own. `_forget_replay` deletes the row with the last.
    result = models.OneToOneField(SavedBattle, null=True, blank=True, on_delete=models.DO_NOTHING)
    guest_result = models.OneToOneField(
        SavedBattle, null=True, blank=True, on_delete=models.DO_NOTHING, related_name="+"
    )

    UNDER_WAY = models.Q(result=None)

    def get_absolute_url(self) -> str:
        return reverse("command", args=[self.id])

    @property
    def host_seat(self) -> int:
        return self.side

    def replay_for(self, seat: int | None) -> SavedBattle | None:
        """None while it is under way. Whoever has no replay of their own is shown the first."""
        return (self.guest_result if seat == 1 - self.side else None) or self.result


@receiver(pre_delete, sender=SavedBattle)
def _forget_replay(instance: SavedBattle, **_: Any) -> None:
    """Its player leaves the fight, whose links then lead to the other's replay."""
    fights = CommandedFight.objects
    if not fights.filter(models.Q(result=instance) | models.Q(guest_result=instance)).exists():
        return
    fights.filter(guest_result=instance).update(guest_result=None, guest="")
    fights.filter(result=instance, guest_result__isnull=False).update(
        result=models.F("guest_result"), guest_result=None, owner=""
    )
    fights.filter(result=instance).only("pk").delete()
