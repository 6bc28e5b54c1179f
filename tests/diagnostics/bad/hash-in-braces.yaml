title: T
tables:
  things:
    title: T
    rows:
      # expect needs-quotes: holds `#`
      - {id: rope, name: Rope #1}
      - {id: axe, name: Axe}
