title: T
tables:
  things:
    title: Things
    columns:
      # expect reserved-name: Python reserves it
      class: {type: integer}
    rows:
      - {id: rope, name: Rope, class: 1}
