"""Query text to a checked tree: `lexer`, `syntax`, `check`. Then `render` shows the tree and `matching` runs it on text.

Nothing here knows the engine.
"""
