title: T
calculators:
  sums:
    title: Sums
    inputs:
      n: {type: integer, min: 0, max: 9}
    outputs: {answer: n}
  outer:
    title: Outer
    inputs: {m: {type: integer, min: 0, max: 10}}
    outputs:
      # expect no-answer: from 0 to 9, not 10
      answer: sums(n=m).answer
