"""What players keep. `owner` is an account's key, a browser key's digest, or empty for nobody."""

import hashlib
import json
import secrets
import zlib
from contextlib import suppress
from datetime import timedelta
from functools import cached_property
from typing import Any

from django.db import OperationalError, models, transaction
from django.urls import reverse
from django.utils import timezone

from battles.engine.document import MAX_MOD_NAME, MAX_NAME

RECORD_FORMAT = 1
UNSAVED_DAYS = 30  # since its owner last opened it


def new_id() -> str:
    """Twelve letters and digits: 71 bits, too many to guess."""
    alphabet = "abcdefghijkmnopqrstuvwxyzABCDEFGHIJKLMNPQRSTUVWXYZ0123456789"
    return "".join(secrets.choice(alphabet) for _ in range(12))


def fingerprint_of(record: dict[str, Any]) -> str:
    """A digest of all that decides a fight: its set-up, table, rules, dice and orders."""
    fight = record["fight"]
    course = [fight["seed"], fight.get("command"), fight.get("forks") or None]
    decided_by = [record["battle"], record["units"], record["rules_version"], course]
    return hashlib.sha256(json.dumps(decided_by, sort_keys=True).encode()).hexdigest()


class Saved(models.Model):
    id = models.CharField(primary_key=True, max_length=16, default=new_id, editable=False)
    owner = models.CharField(max_length=64, blank=True, db_index=True)
    system = models.CharField(max_length=32)
    name = models.CharField(max_length=MAX_NAME)  # in the owner's list
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        abstract = True
        ordering = ["-created"]

    def __str__(self) -> str:
        return self.name

    def rename(self, name: str) -> None:
        self.name = name
        self.save(update_fields=["name"])


class Army(Saved):
    side = models.JSONField()  # as in a battle's document
    # Of one saved under a mod: the `mod`, `mod_name` and `units` that a battle would carry for it.
    modded = models.JSONField(null=True, blank=True)

    class Meta(Saved.Meta):
        verbose_name_plural = "armies"

    def as_side(self) -> dict[str, Any]:
        stacks = [{"stats": {}, **stack} for stack in self.side["stacks"]]
        return {**self.side, "name": self.name, "stacks": stacks}


class SavedBattle(Saved):
    """A fought battle. Once charted its record never changes, and playing it needs no rules."""

    listed = models.BooleanField(default=False)  # kept for good, rather than only watched
    headline = models.TextField()  # its odds in a line, for lists and link previews
    # As in its record, which a list does not unpack.
    mod_name = models.CharField(max_length=MAX_MOD_NAME, blank=True, db_default="")
    packed = models.BinaryField()
    fingerprint = models.CharField(max_length=64, blank=True, db_default="", db_index=True)
    refight_of = models.ForeignKey("self", null=True, blank=True, on_delete=models.SET_NULL)
    # Set only on a fight that is not listed.
    expires = models.DateTimeField(null=True, blank=True, db_index=True)

    def get_absolute_url(self) -> str:
        return reverse("battle", args=[self.id])

    def keep_for_good(self) -> None:
        """Lists it, with the earlier battles that its page leads to, even if the list is full."""
        if self.expires:
            with transaction.atomic():
                self._keep_earlier()
                SavedBattle.objects.filter(id=self.id).update(expires=None, listed=True)
            self.expires, self.listed = None, True

    def opened_by(self, owner: str) -> None:
        """Puts off its expiry, or keeps it for good if its link has reached anybody else."""
        if owner != self.owner:
            self.keep_for_good()
        elif self.expires:
            self.put_off_expiry()
            unsaved = SavedBattle.objects.filter(id=self.id, expires__isnull=False)
            with suppress(OperationalError):  # a full disk must not stop it from being watched
                unsaved.update(expires=self.expires)

    def put_off_expiry(self) -> None:
        self.expires = timezone.now() + timedelta(days=UNSAVED_DAYS)

    def _keep_earlier(self) -> None:
        earlier: SavedBattle | None = self
        while earlier:
            id = earlier.refight_of_id or earlier.record.get("branch", {}).get("parent")
            unsaved = SavedBattle.objects.filter(id=id, expires__isnull=False)
            earlier = unsaved.first()
            unsaved.update(expires=None, listed=True)

    @cached_property
    def record(self) -> dict[str, Any]:
        return json.loads(zlib.decompress(self.packed))

    @staticmethod
    def pack(record: dict[str, Any]) -> bytes:
        text = json.dumps({"format": RECORD_FORMAT, **record}, separators=(",", ":"))
        return zlib.compress(text.encode())
