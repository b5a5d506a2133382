"""The commands: options in, wiring, exit status out."""
