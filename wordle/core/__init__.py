"""The rules of the game: pure functions and values, on the standard library alone."""
