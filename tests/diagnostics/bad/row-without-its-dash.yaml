title: T
tables:
  things:
    title: Things
    columns:
      part: {type: row, table: things, optional: true}
    rows:
      - id: rope
        name: Rope
        part: hook
        # expect duplicate-key: put `- ` before
        id: hook
        name: Hook
        part: rope
