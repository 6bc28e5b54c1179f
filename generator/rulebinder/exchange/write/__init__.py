"""Turns a table into the YAML of a rule file, or into the file of another tool."""
