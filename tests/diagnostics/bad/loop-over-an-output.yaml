title: T
calculators:
  sums:
    title: Sums
    inputs:
      n: {type: integer, min: 0, max: 9}
    outputs:
      # expect duplicate-name: `cost` already means something here
      total: cost + sum(cost for cost in range(n))
      cost: n + 1
