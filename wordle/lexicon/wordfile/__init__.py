"""Reading word lists in the forms in which people keep them.

A file goes through four steps: `reader` opens it, `tables` splits it into rows and cells, `columns`
decides which column holds the words, and `selection` keeps the words that can be played.

A *cell* is the text between two of a row's separators. An *entry* is a word or a phrase in a cell.
A *label* is a cell of the header, such as "Word" or "Meaning".
"""
