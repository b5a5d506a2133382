"""Word files as people keep them: bytes to text, text to a table, a table to its words."""
