"""The words of a game: the bundled lists, enchant, and the player's own word files."""
