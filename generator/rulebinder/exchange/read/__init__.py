"""Turns a file into a grid of text cells. Each format has one reader, and `formats` chooses among them."""
