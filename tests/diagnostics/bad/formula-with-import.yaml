title: T
calculators:
  sums:
    title: Sums
    inputs:
      n: {type: integer, min: 0, max: 9}
    outputs:
      # expect unknown-name: no function or calculator `__import__`
      answer: __import__('os')
