"""The report of the `cards` study."""
