"""The second stage: turns documents into the typed model, resolving every name and type-checking every formula."""
