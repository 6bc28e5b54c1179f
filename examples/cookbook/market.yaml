title: Prices and packs
constants:
  delivery: {value: 1 sp 5 cp, unit: coins}
tables:
  goods:
    title: Goods
    columns:
      price: {type: integer, unit: coins}
      weight: {type: number, unit: lb.}
      in_stock: {type: percent}
    rows:
      - {id: candle, name: Candle, price: 1 cp, weight: 1/8, in_stock: 100%}
      - {id: torch, name: Torch, price: 2 cp, weight: 1, in_stock: 95%}
      - {id: ration, name: Ration, price: 5 sp, weight: 1 1/2, in_stock: 80%}
      - {id: rope, name: Rope, price: 15 sp, weight: 10, in_stock: 60%}
      - {id: lantern, name: Lantern, price: 2 gp, weight: 2, in_stock: 35%}
      - {id: spyglass, name: Spyglass, price: 12 pp, weight: 0.5, in_stock: 5%}
  packs:
    title: Packs
    columns:
      contents: {type: list, of: row, table: goods, quantities: true}
      price: {formula: sum(item.price for item in row.contents), unit: coins}
      weight: {formula: sum(item.weight for item in row.contents), unit: lb.}
    rows:
      - {id: delver, name: Delver's pack, contents: [10 torch, 4 ration, rope]}
      - {id: scholar, name: Scholar's pack, contents: [12 candle, lantern]}
calculators:
  shopping:
    title: Shopping
    inputs:
      basket: {type: list, of: row, table: goods, quantities: true, max_items: 40}
      purse: {type: integer, unit: coins, min: 0, max: 1000 gp, default: 10 gp}
      discount: {type: percent, default: 0%}
      delivered: {type: boolean, default: false}
    values:
      full: {formula: sum(item.price for item in basket), unit: coins, label: Full price}
    outputs:
      cost: {formula: ceil(full * (100 - discount) / 100) + (delivery if delivered else 0), unit: coins}
      left: {formula: purse - cost, unit: coins}
      load: {formula: sum(item.weight for item in basket), unit: lb.}
    examples:
      - {given: {basket: [ration, lantern]}, expect: {cost: 2 gp 5 sp, left: 7 gp 5 sp, load: 3 1/2}}
      - given: {basket: [10 torch, 4 ration, rope], purse: 3 gp, discount: 10%, delivered: true}
        expect: {cost: 3 gp 4 sp 8 cp, left: -4 sp 8 cp, load: 26}
  stock:
    title: Is it in stock?
    inputs: {item: {type: row, table: goods}}
    rolls: {roll: d100}
    outputs: {found: roll <= item.in_stock}
    examples:
      - {given: {item: lantern}, odds: {found: {true: 35%}}}
