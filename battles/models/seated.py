"""A live game's players. A seat is a side, 0 or 1. The `owner` is the host."""

import secrets
from typing import Any, ClassVar, Self

from django.apps import apps
from django.db import models, transaction
from django.db.models import Q
from django.db.models.functions import Now

from battles.models.leased import Leased

SEATS = (0, 1)
TOKEN_PATTERN = "[0-9a-f]{32}"


def new_tokens() -> dict[str, Any]:
    """The columns that make a new row a game for two."""
    return {"invitation": secrets.token_hex(16), "watch_token": secrets.token_hex(16)}


class Seated(Leased):
    # The other player, as an `owner`. Either column is emptied when its player leaves for good.
    guest = models.CharField(max_length=64, blank=True, default="", db_default="", db_index=True)
    accepted = models.BooleanField(default=False, db_default=False)  # the invitation is spent
    invitation = models.CharField(
        max_length=32, blank=True, default="", db_default="", db_index=True
    )
    watch_token = models.CharField(
        max_length=32, blank=True, default="", db_default="", db_index=True
    )
    seating = models.JSONField(null=True, blank=True)  # as battles.sockets.seating keeps it

    UNDER_WAY: ClassVar[Q]

    class Meta(Leased.Meta):
        abstract = True

    @property
    def host_seat(self) -> int:
        return 0

    @property
    def for_two(self) -> bool:
        return bool(self.invitation)

    @property
    def players(self) -> dict[int, str]:
        """The owner in each seat, or empty. A side that a commander had from the start has none."""
        guest = {1 - self.host_seat: self.guest} if self.for_two else {}
        return dict(sorted(({self.host_seat: self.owner} | guest).items()))

    def seat_of(self, owner: str) -> int | None:
        return next((seat for seat, who in self.players.items() if owner and who == owner), None)

    def has_left(self, seat: int) -> bool:
        return self.accepted and not self.players[seat]

    @classmethod
    def of_player(cls, owner: str) -> models.QuerySet[Self]:
        rows = cls._default_manager
        return rows.filter(Q(owner=owner) | Q(guest=owner)) if owner else rows.none()

    @classmethod
    def invited_by(cls, token: str) -> Self | None:
        return cls._default_manager.filter(invitation=token).first() if token else None

    @classmethod
    def watched_by(cls, token: str) -> Self | None:
        return cls._default_manager.filter(watch_token=token).first() if token else None

    @classmethod
    def seat_in(cls, id: str, owner: str) -> int | None:
        """As `seat_of`, without reading the game itself."""
        large = [
            field.name
            for field in cls._meta.fields
            if isinstance(field, models.JSONField | models.BinaryField)
        ]
        row = cls.of_player(owner).filter(id=id).defer(*large).first()
        return row.seat_of(owner) if row else None

    def read_players(self) -> None:
        """Takes in who has accepted or left since this copy was read."""
        names = ("owner", "guest", "accepted")
        if now := type(self)._default_manager.filter(id=self.id).values_list(*names).first():
            self.owner, self.guest, self.accepted = now

    def accept(self, owner: str) -> bool:
        """Seats the first to ask, unless it is the host. True if `owner` is now the guest."""
        if not (owner and self.for_two):
            return False
        vacant = type(self)._default_manager.filter(self.UNDER_WAY, id=self.id, accepted=False)
        vacant.exclude(owner=owner).update(guest=owner, accepted=True)
        self.read_players()
        return self.guest == owner

    def leave(self, owner: str) -> None:
        """Gives up a seat for good. The row goes with the last of its players."""
        row = type(self)._default_manager.filter(id=self.id)
        with transaction.atomic():
            row.filter(owner=owner).update(owner="")
            row.filter(guest=owner).update(guest="")
            row.filter(owner="", guest="").only("pk").delete()


def running_for(owner: str) -> int:
    """Live games of every kind, in either seat, on every server."""
    return sum(
        model.of_player(owner).filter(lease_until__gt=Now()).count()
        for model in apps.get_models()
        if issubclass(model, Seated)
    )
