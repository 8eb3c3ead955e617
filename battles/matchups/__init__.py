"""Matchup tables on the live unit tables: asking for one, working it out, and saving it."""
