"""What the player sees and does: loops, over pure views."""
