"""The general exact solver. It replays a game's own `step` over every option and roll."""
