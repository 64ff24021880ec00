"""One reader for each format that a patent office ships."""
