title: T
procedures:
  turn:
    title: Turn
    steps:
      - {id: act, name: Act, end: true}
      # expect unreachable-step: no step leads to `rest`
      - {id: rest, name: Rest}
