title: T
tables:
  things:
    title: Things
    rows:
      # expect needs-quotes: needs quotes
      - {id: a, name: >5 feet}
