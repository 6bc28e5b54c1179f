# Names and notation that a later format may want for itself. A format-1 game keeps them.
title: Own names
tables:
  parts:
    title: Parts
    die: d66
    columns:
      roll: {type: range}
      count: {type: integer}
      round: {type: integer}
      parts: {type: integer}
      df: {type: dice}
      clamp: {type: integer}
      mean: {type: number}
    rows:
      - {id: count, name: Count, roll: 1-10, count: 1, round: 2, parts: 3, df: d66, clamp: 5, mean: 0.5}
      - {id: parts, name: Parts, roll: 11-66, count: 6, round: 7, parts: 8, df: 2d6, clamp: 9, mean: 1.5}
  df:
    title: Df
    columns:
      markdown: {type: text}
      pool: {type: integer}
    rows:
      - {id: mean, name: Mean, markdown: "*plain*", pool: 4}
calculators:
  round:
    title: Round
    inputs:
      number: {type: number, min: 0, max: 5, step: 0.5}
    outputs:
      whole: floor(number)
  count:
    title: Count
    inputs:
      up_to: {type: integer, min: 0, max: 3}
    outputs:
      count: up_to + 100
  clamp:
    title: Clamp
    inputs:
      low: {type: integer, min: 0, max: 3}
    outputs:
      clamp: low * 2
  mean:
    title: Mean
    inputs:
      of: {type: integer, min: 0, max: 3}
    outputs:
      mean: of / 2
  calls:
    title: Calls
    inputs:
      n: {type: integer, min: 0, max: 3}
    rolls:
      big: d66
    outputs:
      called: round(number=n + 0.5).whole + count(up_to=n).count + clamp(low=n).clamp + mean(of=n).mean
      cells: parts.at(big).count + parts.at(big).round + parts.at(big).parts + df['mean'].pool
      sides: parts['count'].df.sides
  as_inputs:
    title: As inputs
    inputs:
      count: {type: integer, min: 1, max: 2}
      round: {type: integer, min: 0, max: 2}
      parts: {type: integer, min: 0, max: 2}
      df: {type: row, table: parts}
      clamp: {type: boolean}
      mean: {type: integer, min: 0, max: 2}
    rolls:
      cast: df.df
    outputs:
      total: count + round + parts + cast + (mean if clamp else 0)
  as_rolls:
    title: As rolls
    rolls: {count: d2, round: d2, parts: d2, df: d3, clamp: d2, mean: d2}
    outputs:
      total: count + round + parts + df + clamp + mean
  as_values:
    title: As values
    inputs:
      n: {type: integer, min: 1, max: 3}
    rolls:
      cast: df
    values: {count: n + 1, round: count * 2, parts: round - 1, df: "dice(n, 4)", clamp: parts + 1, mean: clamp / 4}
    outputs:
      total: mean + cast
  as_outputs:
    title: As outputs
    inputs:
      n: {type: integer, min: 1, max: 3}
    outputs: {count: n + 1, round: count * 2, parts: round - 1, df: parts + 1, clamp: df + 1, mean: clamp / 4}
