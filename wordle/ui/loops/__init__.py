"""The loops that take input, call a session or a solver, and show views."""
