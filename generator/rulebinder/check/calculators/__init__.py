"""Reads calculators: their inputs, rolls, formulas and examples."""
