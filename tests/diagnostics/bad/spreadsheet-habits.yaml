title: T
calculators:
  sums:
    title: Sums
    inputs:
      n: {type: integer, min: 0, max: 9}
    outputs:
      # expect formula-syntax: leave out the `=`
      twice: =2 * n
      # expect formula-syntax: write 50% as 0.5
      half: n * 50%
      # expect formula-syntax: multiply with `*`
      thrice: 3 x n
      # expect unknown-name: `a if condition else b`
      least: IF(n > 1, n, 1)
