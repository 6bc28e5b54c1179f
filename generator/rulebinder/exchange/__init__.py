"""Brings tables in from spreadsheets and data files, and hands them out again.

An import has three stages, which know nothing of each other:

    read/    a file's bytes   → a `Grid` of cells, or a `Sheet` if the format names its columns
    infer/   a grid or sheet  → a `Draft`: rows with ids and typed values, and the columns that are new
    write/   a draft          → the text of a rule file; also a table → another tool's file

`importer` runs them, checks the rules as they would then be, and only then saves.
"""
