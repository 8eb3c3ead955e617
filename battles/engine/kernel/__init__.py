"""The compiled half of the engine: all that a game's rules may call, and the drivers' loops."""
