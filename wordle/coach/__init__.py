"""The commands. Each turns its options into calls to `app` and `ui`, and holds no game rules."""
