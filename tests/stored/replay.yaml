game: homejinks
rules:
  max_turns: 3
