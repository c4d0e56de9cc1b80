"""The rules of the board, a file for each chapter."""
