"""The shipped scenarios, as a package so that they are installed too."""
