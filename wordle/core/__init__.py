"""The rules of the game, as pure functions and values that need only the standard library."""
