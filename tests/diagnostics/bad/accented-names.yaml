title: Topic
tables:
  weapons:
    title: Weapons
    columns:
      # expect bad-name: call it `dano_maximo`
      daño máximo: {type: integer, default: 1}
    rows:
      # expect bad-value: write `epee`
      - {id: épée, name: Épée}
