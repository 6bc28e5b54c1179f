tables:
  weapons:
    rows:
      - {id: dagger, damage: d6}
      - {id: pike, weight: 5}
calculators:
  strike:
    outputs:
      harm: max(1, blow - armour)
