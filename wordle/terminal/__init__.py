"""The terminal: keys, drawing, themes, the clipboard, and the options that commands share.

Sizes on the terminal are measured in *columns* and *lines*. A *row* is a row of tiles, of keys or
of a table. One row of large tiles takes several lines.
"""
