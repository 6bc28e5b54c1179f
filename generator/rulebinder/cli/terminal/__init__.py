"""Draws entries, texts, tables and odds for the terminal."""
