"""Conquest on the web: saved wars, their pages and their socket. The rules are the game's."""
