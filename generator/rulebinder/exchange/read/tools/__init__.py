"""Readers for the places where game masters keep their tables.

Each gives a grid for every table in a file, with the headings first, and says what else it knows in the grid's `about`.
The other tool's markup is turned into ours. A roll on a table is written whether or not the game will have that table:
`infer` decides.
"""
