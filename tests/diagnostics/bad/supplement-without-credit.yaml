title: T
notes:
  # expect missing-key: no `credit`
  - {kind: supplement, text: Elsewhere.}
