"""What the player sees: pure views that turn state into text, and the loops around them."""
