"""Grapevine's exchange and game files. Both forms are read into one `Character`, so they cannot disagree."""
