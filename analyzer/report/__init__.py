"""Words, charts and templates, made from the results alone."""
