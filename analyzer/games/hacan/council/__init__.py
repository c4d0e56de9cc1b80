"""The political cards, and the votes on them."""
