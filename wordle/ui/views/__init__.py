"""Views are pure functions from a state to lines of text. They import only from `wordle.core`."""
