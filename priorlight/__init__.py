"""Patent search by words, numeric ranges, sections and claim elements."""

from pathlib import Path

SAMPLES = Path(__file__).parent / "samples"
"""Invented patents, for the demo, the examples in the docs and the tests."""
