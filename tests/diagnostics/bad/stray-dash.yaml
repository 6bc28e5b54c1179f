title: Topic
tables:
  finds:
    title: Finds
    columns: {worth: {type: integer}}
    rows:
      - id: dust
      # expect stray-dash: the dash before `name`
      - name: Dust
      - worth: 0
      - id: coins
        name: Coins
      # expect stray-dash: the dash before `worth`
      - worth: 3
      - {id: gem, name: Gem, worth: 9}
      # expect missing-key: has no `id`
      - {name: Crown, worth: 90}
    notes:
      - kind: gap
      # expect stray-dash: the dash before `text`
      - text: The book stops here.
