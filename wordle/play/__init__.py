"""Playing: the modes, the loops that run them, the boards and the home screen."""
