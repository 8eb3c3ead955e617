"""Long work. The row, and not the queue, is the record of where it stands."""

from django.db import models
from django.db.models.functions import Now
from django.urls import reverse

from battles.models.saved import new_id


class Job(models.Model):
    class Status(models.TextChoices):
        WAITING = "waiting"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"
        CANCELLED = "cancelled"

    UNFINISHED = (Status.WAITING, Status.RUNNING)

    id = models.CharField(primary_key=True, max_length=16, default=new_id, editable=False)
    owner = models.CharField(max_length=64, blank=True)
    network = models.CharField(max_length=64, blank=True, db_default="")  # a digest of the asker's
    kind = models.CharField(max_length=32)
    payload = models.JSONField()
    digest = models.CharField(max_length=64, db_index=True)  # of its kind and payload
    status = models.CharField(max_length=16, choices=Status, default=Status.WAITING, db_index=True)
    attempts = models.PositiveSmallIntegerField(default=0)
    worker = models.CharField(max_length=32, blank=True, db_default="")  # the process that took it
    # Both go by the database's clock, since those of several machines may disagree.
    heartbeat = models.DateTimeField(db_default=Now())  # when its worker was last heard from
    asked = models.DateTimeField(db_default=Now())  # when somebody last wanted it
    done = models.PositiveBigIntegerField(default=0)
    total = models.PositiveBigIntegerField(default=0)
    partial = models.JSONField(null=True, blank=True)
    result = models.JSONField(null=True, blank=True)
    errors = models.JSONField(default=list, blank=True)
    created = models.DateTimeField(auto_now_add=True, db_index=True)

    def __str__(self) -> str:
        return f"{self.kind} {self.id}"

    def get_absolute_url(self) -> str:
        return reverse("api:job", args=[self.id])
