"""Figures made ready for a page."""
