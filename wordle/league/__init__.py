"""The league table of a group chat."""
