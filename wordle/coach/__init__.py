"""The commands that use the solver: `solve`, `review`, `progress`, `openers` and `bench`."""
