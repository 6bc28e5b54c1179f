title: T
tables:
  things:
    title: Things
    columns:
      # expect unknown-name: did you mean `things`?
      needs: {type: row, table: thing}
    rows:
      - {id: rope, name: Rope, needs: rope}
