"""A table as another tool's file, which `import` reads back to the same table."""
