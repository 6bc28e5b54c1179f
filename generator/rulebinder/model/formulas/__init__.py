"""Formulas as the model holds them, and what can be told of one without running it."""
