title: Names that Python and JavaScript have their own use for
tables:
  range:
    title: Range
    columns:
      int: {type: integer}
      str: {type: text, default: x}
      type: {type: integer, default: 0}
      class_name: {type: list, of: integer}
      default: {type: boolean, default: false}
      rows: {type: integer, default: 1}
    rows:
      - {id: length, name: Length, int: 7}
      - {id: constructor, name: Constructor, int: 8}
  floor:
    title: Floor
    rows: [{id: one, name: One}]
  self:
    title: Self
    rows: [{id: one, name: One}]
calculators:
  abs_of:
    title: Names
    inputs:
      int: {type: integer, min: -3, max: 3}
      str: {type: choice, options: [a, __proto__]}
      type: {type: row, table: range}
      sum: {type: list, of: integer, min: 1, max: 2, max_items: 2}
      list: {type: boolean}
      self: {type: integer, min: 1, max: 1}
    outputs:
      bool: abs(int)
      tuple: "[new * 2 for new in sum]"
      max: max(type.int, floor(int * 0.5), range['length'].rows)
      dict: sum(1 for range in range(2))
      len: len(tuple)
    warnings: [{when: list, message: "{bool} {str}"}]
  hides:
    title: An input that hides its own table
    inputs:
      range: {type: row, table: range}
      abs_of: {type: integer, min: 0, max: 3}
    rolls: {odds: d4}
    outputs:
      values: range == 'length'
      keys: abs_of(int=abs_of, str='a', type=range, list=false, self=1).bool + odds
