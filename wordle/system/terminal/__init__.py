"""The terminal: lines for any stream, and a full screen on each system."""
