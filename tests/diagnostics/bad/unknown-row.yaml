title: T
tables:
  things:
    title: Things
    columns:
      needs: {type: row, table: things}
    rows:
      - {id: rope, name: Rope, needs: axe}
      # expect unknown-id: did you mean `rope`?
      - {id: axe, name: Axe, needs: roep}
