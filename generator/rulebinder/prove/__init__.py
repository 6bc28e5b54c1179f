"""Reasons about a calculator for all of its inputs at once.

Its formulas are worked out on unknowns, which gives the condition under which each operation fails. Bounds settle most
conditions as they are built, and a solver is asked about the rest. Nothing here runs a game or reports a problem.
"""
