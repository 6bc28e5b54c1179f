title: T
tables:
  # expect missing-key: has no `title`
  things:
    rows: [{id: a, name: A}]
