"""The outside world, one module for each thing that can be missing or broken."""
