"""Trains the `learned` players by self-play, and keeps what they learn."""
