title: Grids
tables:
  wide:
    title: Wide
    grid:
      down: Level
      across: Armour
      # expect range-hole: no column holds 4
      heads: [2-3, 5-6]
      rows: {1-3: [1, 2]}
  short:
    title: Short
    grid:
      down: Level
      across: Armour
      heads: [2-3, 4-6]
      rows:
        # expect missing-cell: 1 cell, under 2 heads
        1-3: [1]
        # expect bad-value: range
        high: [1, 2]
  tall:
    title: Tall
    grid:
      down: Level
      across: Armour
      heads: [2-3, 4-6]
      rows:
        1-3: [1, 2]
        # expect range-hole: no row holds 4
        5+: [1, 2]
  typed:
    title: Typed
    grid:
      down: Level
      across: Armour
      heads: [2-3, 4-6]
      rows:
        1-3: [1, 2]
        # expect bad-value: `l2`
        4+: [1, l2]
  # expect missing-key: has no `rows`
  empty: {title: Empty}
calculators:
  hit:
    title: Hit
    outputs:
      unreported: wide.cell(1, 2) + short.cell(1, 2)
      # expect bad-call: tall.cell(down, across)
      needed: tall.at(1, 2)
