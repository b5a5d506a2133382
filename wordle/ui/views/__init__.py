"""Pure functions from a state to lines of text. They know only `core`."""
