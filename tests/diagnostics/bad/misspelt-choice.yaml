title: T
calculators:
  sums:
    title: Sums
    inputs:
      unit: {type: choice, options: [celsius, kelvin]}
    outputs:
      # expect unknown-name: did you mean `celsius`?
      answer: unit == 'celcius'
