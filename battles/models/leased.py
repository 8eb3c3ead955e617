"""A row that one server process at a time may run. Its times are by the database's clock."""

import secrets
from datetime import timedelta
from typing import Any, Self

from django.db import models
from django.db.models.functions import Now

from battles.models.saved import Saved

LEASE = timedelta(seconds=4)  # how long a killed process holds up its games


class LeaseLostError(Exception):
    """Another process has taken the row, or it has been deleted."""


class Leased(Saved):
    lease = models.CharField(max_length=32, blank=True, default="", editable=False)
    lease_until = models.DateTimeField(null=True, blank=True, editable=False)

    class Meta(Saved.Meta):
        abstract = True

    @classmethod
    def free(cls) -> models.QuerySet[Self]:
        return cls._default_manager.exclude(lease_until__gt=Now())

    @classmethod
    def claim(cls, id: str) -> Self | None:
        """The row as it was last kept, unless another process holds it."""
        lease = secrets.token_hex(16)
        cls.free().filter(id=id).update(lease=lease, lease_until=Now() + LEASE)
        return cls._default_manager.filter(id=id, lease=lease).first()

    def keep(self, **columns: Any) -> None:
        """Writes only if nobody has claimed the row since this copy was read."""
        rows = type(self)._default_manager.filter(id=self.id, lease=self.lease)
        if not rows.update(**columns):
            raise LeaseLostError

    def renew(self) -> None:
        self.keep(lease_until=Now() + LEASE)

    def release(self) -> None:
        self.keep(lease="", lease_until=None)
