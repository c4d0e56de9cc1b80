"""One file a question, and the statistics that they share."""
