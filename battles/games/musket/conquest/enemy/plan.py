"""What a commander keeps in mind between one thought and the next. It is saved with the war."""

from dataclasses import dataclass


@dataclass
class Plan:
    pass
