"""Turns what a person typed into a checked `Scenario`, or into every problem with its line."""
