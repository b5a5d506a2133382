"""The player's games: storing, merging, exporting and importing them, and their stats."""
