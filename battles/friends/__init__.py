"""The pages that a link to a game for two leads to: the invitation, and the spectator's."""
