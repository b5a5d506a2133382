"""Where the player's files are, and reading and replacing them safely."""
