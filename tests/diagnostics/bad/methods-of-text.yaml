title: Topic
calculators:
  words:
    title: Words
    inputs: {sizes: {type: list, of: integer, min: 1, max: 3, max_items: 3}}
    outputs:
      # expect bad-call: joins its items with commas: f'{items}'
      joined: "', '.join(sizes)"
      # expect bad-call: text has no method `upper`
      loud: "'a, b'.upper()"
