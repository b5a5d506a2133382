"""The solver: pure, on numpy. It is given clues and word lists, never the answer."""
