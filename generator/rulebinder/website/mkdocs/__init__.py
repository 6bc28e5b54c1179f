"""Hands the pages to MkDocs, together with what the project wrote for its own site."""
