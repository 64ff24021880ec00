"""Trains encoders, static and transformer alike, on label-free pairs and on examiners' citations."""
