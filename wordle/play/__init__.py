"""The application layer, which connects the rules to the word lists, the history and the solver."""
