title: T
tables:
  things:
    title: Things
    checks:
      # expect check-failed: Too few. correct the table
      - {that: len(things) > 2, message: Too few.}
    rows:
      - {id: rope, name: Rope}
      - {id: hook, name: Hook}
