"""Questions asked of any game, beyond the odds of one battle."""
