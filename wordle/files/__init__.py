"""Access to the outside world: the terminal, the clipboard, enchant, and files of text."""
