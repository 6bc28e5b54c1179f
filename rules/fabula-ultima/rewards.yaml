title: Rewards
source: {page: 264}
notes:
  - {kind: erratum, printed: Maximum Average Reward, text: "Our copy repeats a word of the heading beside it. The rewards are averages, not limits."}
tables:
  rewards:
    title: Rewards
    aliases: [treasure, loot]
    text: The average reward for a party of each size, and the most that one item may be worth, in [[terms/zenit|zenit]]. Go by the highest level among the PCs.
    name_label: Tier
    columns:
      level: {type: range, label: Levels}
      max_item_value: {type: integer, optional: true, empty: any, unit: z, label: Item limit}
      two_pcs: {type: integer, unit: z, label: 2 PCs}
      three_pcs: {type: integer, unit: z, label: 3 PCs}
      four_pcs: {type: integer, unit: z, label: 4+ PCs}
    rows:
      - {id: level-5, name: Level 5+, level: 5-9, max_item_value: 500, two_pcs: 500, three_pcs: 750, four_pcs: 1000}
      - id: level-10
        name: Level 10+
        level: 10-19
        max_item_value: 1000
        two_pcs: 800
        three_pcs: 1200
        four_pcs: 1800
        notes:
          - kind: assumption
            column: four_pcs
            printed: 1800 z
            text: Every other reward is a sum per PC times 2, 3 or 4, which would make this one 1600 z. It may be a misprint, but we keep it.
      - {id: level-20, name: Level 20+, level: 20-29, max_item_value: 1500, two_pcs: 1000, three_pcs: 1500, four_pcs: 2000}
      - {id: level-30, name: Level 30+, level: 30-39, max_item_value: 2000, two_pcs: 1600, three_pcs: 2400, four_pcs: 3200}
      - {id: level-40, name: Level 40+, level: 40+, two_pcs: 2000, three_pcs: 3000, four_pcs: 4000}
    gaps:
      - {level: ..4, text: The table has no row for so low a level.}

calculators:
  reward:
    title: Reward
    text: What to hand out to this party.
    inputs:
      level: {type: integer, min: 1, max: 60, label: Highest PC level, remember: highest-pc-level}
      pcs: {type: integer, min: 1, max: 12, label: PCs, remember: party-size}
    requires:
      - {that: pcs >= 2, input: pcs, gap: true, message: The table has no reward for a party of one.}
    values:
      tier: {formula: rewards.at(level), label: Level tier}
    outputs:
      zenit:
        label: Average reward
        unit: z
        formula: tier.two_pcs if pcs == 2 else tier.three_pcs if pcs == 3 else tier.four_pcs
      max_item_value: {formula: tier.max_item_value, label: Item limit, unit: z, empty: any}
    examples:
      - {title: "Level 5, 4 PCs", given: {level: 5, pcs: 4}, expect: {zenit: 1000, max_item_value: 500}}
      - {title: "Level 23, 3 PCs", given: {level: 23, pcs: 3}, expect: {zenit: 1500, max_item_value: 1500}}
      - {title: "Level 39, 2 PCs", given: {level: 39, pcs: 2}, expect: {zenit: 1600, max_item_value: 2000}}
      - {title: "Level 45, 6 PCs", given: {level: 45, pcs: 6}, expect: {zenit: 4000, max_item_value: null}}
      - {title: A party of one, given: {level: 10, pcs: 1}, raises: NotInSource}
      - {title: Below the table, given: {level: 4, pcs: 4}, raises: NotInSource}
