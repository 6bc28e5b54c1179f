title: Books
tables:
  beasts:
    title: Beasts
    layout: pages
    # expect unknown-name: did you mean `level`
    listed: [levle]
    groups:
      Speed: [walk]
      # expect duplicate-name: already in the group `Speed`
      Gait: [w*]
    # expect bad-value: does not hold whole numbers
    added_to: {d20: [habit]}
    # expect bad-value: does not hold rows or references
    in_full: [level]
    # expect unknown-key: goes only with `belongs_to`
    order_by: level
    columns:
      level: {type: integer}
      walk: {type: integer}
      habit: {type: text}
    rows:
      - {id: hound, name: Hound, level: 1, walk: 40, habit: Howls}
  moves:
    title: Moves
    belongs_to: beast
    # expect bad-value: did you mean `attack`
    sections: {column: kind, titles: {atack: Attacks}}
    columns:
      beast: {type: row, table: beasts}
      kind: {type: choice, options: [attack]}
    rows:
      - {id: bite, name: Bite, beast: hound, kind: attack}
  quirks:
    title: Quirks
    # expect bad-value: give `moves` `layout: pages`
    belongs_to: move
    columns:
      move: {type: row, table: moves}
    rows:
      - {id: slow, name: Slow, move: bite}
  strays:
    title: Strays
    # expect bad-value: never absent
    belongs_to: beast
    columns:
      beast: {type: row, table: beasts, optional: true}
    rows:
      - {id: lost, name: Lost}
  plain:
    title: Plain
    # expect unknown-key: goes only with `layout: pages`
    groups: {All: [level]}
    columns:
      level: {type: integer}
    rows:
      - {id: one, name: One, level: 1}
