title: Topic
tables:
  finds:
    title: Finds
    rows:
      - {id: dust, name: Dust}
    # expect indentation: start it in the same column as `finds`
    traps:
      title: Traps
      rows:
        - {id: pit, name: Pit}
calculators:
  spring:
    title: Spring
    inputs: {trap: {type: row, table: traps}}
    outputs: {what: trap.name}
