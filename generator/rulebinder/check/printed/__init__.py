"""Tables as books print them: grids, amounts in mixed units, and lists with quantities."""
