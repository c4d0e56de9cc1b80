"""Plays any game: compiling, playouts, tallies and threads. It names no game."""
