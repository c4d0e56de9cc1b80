"""The alliance of the Emirates of Hacan mod: bribes, foils, Empire and mistrust. The Hacan games share it."""
