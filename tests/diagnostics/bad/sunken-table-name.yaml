title: Topic
tables:
  finds:
    title: Finds
    rows:
      - {id: dust, name: Dust}
    # expect indentation: `traps` is indented
    traps:
    title: Traps
    rows:
      - {id: pit, name: Pit}
