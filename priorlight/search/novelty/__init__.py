"""Finds prior art for a claim and charts it element by element. `docs/novelty.md` describes the method."""
