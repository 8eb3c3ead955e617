"""The game interface and the three drivers that every game shares: exact, sampled, played."""
