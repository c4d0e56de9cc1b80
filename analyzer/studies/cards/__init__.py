"""The `cards` study: what each card is worth, which are out of line, and what would bring them into it."""
