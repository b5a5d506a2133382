"""The saved settings, and the `config` command."""
