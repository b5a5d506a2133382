"""Reading word lists in the forms in which people keep them.

A file goes through four steps: `reader` opens it, `tables` splits it into rows and cells, `columns`
decides which column holds the words, and `selection` keeps the words that can be played.
"""
