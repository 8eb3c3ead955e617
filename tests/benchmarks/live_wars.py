"""Edits beside twelve live wars. `make stress` has the same run, at any seed."""

from tests.stress.wars import measure

__all__ = ["measure"]
