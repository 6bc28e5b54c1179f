"""Turns a grid into a table: finds its headings, its rolls, the ids of its rows and the types of its columns."""
