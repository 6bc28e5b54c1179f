title: T
calculators:
  sums:
    title: Sums
    inputs:
      n: {type: integer, min: 0, max: 9}
    outputs:
      # expect no-answer: n=0
      answer: 10 // n
  outer:
    title: Outer
    inputs: {m: {type: integer, min: 0, max: 9}}
    outputs: {answer: sums(n=m).answer}
