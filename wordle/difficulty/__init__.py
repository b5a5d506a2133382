"""Par: an estimate of how many guesses people need for a word."""
