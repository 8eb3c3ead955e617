import json
import zlib
from typing import Any

from django.db import models


class MapCopy(models.Model):
    """A map as it once stood, named by its content, so that the builder's address can hold it."""

    digest = models.CharField(primary_key=True, max_length=64)
    packed = models.BinaryField()

    def __str__(self) -> str:
        return self.digest

    @property
    def document(self) -> dict[str, Any]:
        return json.loads(zlib.decompress(self.packed))

    @staticmethod
    def pack(document: dict[str, Any]) -> bytes:
        return zlib.compress(json.dumps(document, separators=(",", ":")).encode())
