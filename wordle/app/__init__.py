"""The game put together: its words, opening it, a session, and advice."""
