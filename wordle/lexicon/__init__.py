"""The interactive parts: loops that read the player's input and draw the views."""
