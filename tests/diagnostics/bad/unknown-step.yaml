title: T
procedures:
  turn:
    title: Turn
    steps:
      # expect unknown-id: did you mean `rest`?
      - {id: act, name: Act, next: rset}
      - {id: rest, name: Rest}
