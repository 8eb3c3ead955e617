"""Conquest: the whole war, village against village. docs/conquest.md maps this package."""
