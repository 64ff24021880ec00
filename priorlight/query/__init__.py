"""From query text to a checked tree: `lexer`, `syntax`, `check`. `render` shows a tree; `matching` runs it on text.

Nothing here knows the engine.
"""
