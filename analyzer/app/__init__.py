"""The analyser in a browser. It knows the analyser only by the names in `analyzer.__all__`."""
