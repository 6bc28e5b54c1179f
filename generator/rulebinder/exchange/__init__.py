"""Brings tables in from spreadsheets and data files, and hands them out again.

`read` turns a file into a `Sheet` of text cells. `rolls` and `roles` say what its columns are for. Then `create` infers
a new table, or `update` works out what changed in an existing one; `importer` checks the result before it is saved.
"""
