"""Musket."""
