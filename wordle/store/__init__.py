"""What is kept between runs: the history file, its rows, and the ways in and out of it."""
