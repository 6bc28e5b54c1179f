title: Status effects
source: {page: 94}
tables:
  status_effects:
    title: Status effects
    aliases: [statuses, conditions]
    text: |-
      A status shrinks [[attributes|Attribute]] dice, but never below d6.

      [[terms/immunity]] to a status keeps it off you, and ends it at once if you already have it.
    name_label: Status
    columns:
      reduces: {type: list, of: row, table: attributes, label: Reduces, backlink: Reduced by}
    rows:
      - {id: dazed, name: Dazed, reduces: [ins]}
      - {id: enraged, name: Enraged, reduces: [dex, ins]}
      - {id: poisoned, name: Poisoned, reduces: [mig, wlp]}
      - {id: shaken, name: Shaken, reduces: [wlp]}
      - {id: slow, name: Slow, reduces: [dex]}
      - {id: weak, name: Weak, reduces: [mig]}
    notes:
      - kind: assumption
        column: reduces
        text: >-
          The GM screen does not say how far a die shrinks, or whether statuses add up.
          We take off one die size for each different status on an Attribute.

  attributes:
    title: Attributes
    aliases: [Attribute, die size]
    source: {page: 302}
    text: "Each Attribute is a die: d6, d8, d10 or d12. Its base size is the one without [[status_effects|status effects]], its current size the one with them."
    name_label: Attribute
    rows:
      - {id: dex, name: DEX, aliases: [Dexterity]}
      - {id: ins, name: INS, aliases: [Insight]}
      - {id: mig, name: MIG, aliases: [Might]}
      - {id: wlp, name: WLP, aliases: [Willpower]}
    notes:
      - {kind: supplement, credit: Project FU, text: The GM screen gives the Attributes' abbreviations and not their full names.}

calculators:
  attribute_dice:
    title: Dice under status effects
    aliases: [current die size]
    text: Give the base dice and tick the [[status_effects|statuses]] to get the dice to roll.
    beside: status_effects
    inputs:
      dex: {type: integer, options: [6, 8, 10, 12], prefix: d, label: Base DEX}
      ins: {type: integer, options: [6, 8, 10, 12], prefix: d, label: Base INS}
      mig: {type: integer, options: [6, 8, 10, 12], prefix: d, label: Base MIG}
      wlp: {type: integer, options: [6, 8, 10, 12], prefix: d, label: Base WLP}
      statuses: {type: list, of: row, table: status_effects, unique: true, label: Statuses}
      immune_to: {type: list, of: row, table: status_effects, unique: true, label: Immune to}
    values:
      suffered: {formula: "[status for status in statuses if status not in immune_to]", label: Statuses suffered}
      smallest: {formula: 6, prefix: d, label: Smallest die}
      step: {formula: 2, unit: sides, label: One die size}
    outputs:
      current_dex:
        label: Current DEX
        prefix: d
        formula: max(smallest, dex - sum(step if 'dex' in status.reduces else 0 for status in suffered))
      current_ins:
        label: Current INS
        prefix: d
        formula: max(smallest, ins - sum(step if 'ins' in status.reduces else 0 for status in suffered))
      current_mig:
        label: Current MIG
        prefix: d
        formula: max(smallest, mig - sum(step if 'mig' in status.reduces else 0 for status in suffered))
      current_wlp:
        label: Current WLP
        prefix: d
        formula: max(smallest, wlp - sum(step if 'wlp' in status.reduces else 0 for status in suffered))
    examples:
      - title: Unharmed
        given: {dex: 10, ins: 8, mig: 8, wlp: 6}
        expect: {current_dex: 10, current_ins: 8, current_mig: 8, current_wlp: 6}
      - title: Slow, enraged and shaken
        given: {dex: 10, ins: 8, mig: 8, wlp: 6, statuses: [slow, enraged, shaken]}
        expect: {current_dex: 6, current_ins: 6, current_mig: 8, current_wlp: 6}
      - title: Weak, immune to poisoned
        given: {dex: 6, ins: 6, mig: 12, wlp: 8, statuses: [weak, poisoned], immune_to: [poisoned]}
        expect: {current_dex: 6, current_ins: 6, current_mig: 10, current_wlp: 8}
