"""Battles in Twilight Imperium, 3rd edition."""
