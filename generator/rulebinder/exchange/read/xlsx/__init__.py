"""Reads xlsx workbooks, with each cell as the spreadsheet shows it."""
