title: Sums
calculators:
  double:
    title: Double
    inputs:
      level: {type: integer, min: 1, max: 20, default: 1, remember: level}
    outputs:
      twice: level * 2
  clash:
    title: Names that a form has too
    inputs:
      elements: {type: integer, min: 0, max: 9, default: 1}
      dataset: {type: integer, min: 0, max: 9, default: 2}
      closest: {type: integer, min: 0, max: 9, default: 3}
      matches: {type: integer, min: 0, max: 9, default: 4}
    outputs:
      children: elements + dataset + closest + matches
