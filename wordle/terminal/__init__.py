"""Views are pure functions from a state to lines of text. They import only from `wordle.core`.

Sizes on the terminal are measured in *columns* and *lines*. A *row* is a row of tiles, of keys or
of a table. One row of large tiles takes several lines.
"""
