"""Trains the term tagger and the keyword model."""
