"""Training: positions from the player's own games in which a better guess was to be had."""
