"""Battlefields: their document, their generator, and the ground that the rules ask about."""
