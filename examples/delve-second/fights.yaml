tables:
  weapons:
    rows:
      - id: pike
        weight: 3
        notes:
          - {kind: erratum, column: weight, printed: 8, text: The 3 was misread., credit: "Errata, item 1"}
