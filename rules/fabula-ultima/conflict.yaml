title: Conflict
source: {title: Fabula Ultima GM screen, section: Actions}
text: What a character can do on their turn, and what it costs to give up the fight.
tables:
  actions:
    title: Actions
    aliases: [conflict actions]
    name_label: Action
    text_label: Effect
    rows:
      - id: attack
        name: Attack
        text: Make one attack, melee or ranged. Page 69 covers [[terms/multi|multi]] and [[terms/two-weapon-fighting|two-weapon fighting]].
      - id: equipment
        name: Equipment
        text: Swap as many items as you like between your backpack and what you have equipped. Armor cannot be swapped.
      - id: guard
        name: Guard
        aliases: [cover]
        text: You have [[terms/resistance]] to every [[damage_types|damage type]] and +2 on [[terms/opposed-check|Opposed Checks]], and may cover an ally. It lasts until your next turn begins.
        notes:
          - {kind: gap, text: "Our copy breaks off here, and does not say what covering an ally does."}
      - id: hinder
        name: Hinder
        text: Make a DL 10 [[check|Check]] against one opponent. Success leaves them [[status_effects/dazed|dazed]], [[status_effects/shaken|shaken]], [[status_effects/slow|slow]] or [[status_effects/weak|weak]].
      - id: inventory
        name: Inventory
        text: Pay [[terms/inventory-points]] for a consumable item, and use it at once.
      - id: objective
        name: Objective
        text: Make headway on a goal, which may need a [[objective_clocks|Clock]] of 4 sections if it is minor, 6 to 8 if major, or 10 to 12 if resolutive.
      - id: spell
        name: Spell
        text: Cast a spell that you know.
      - id: study
        name: Study
        text: Try to [[study_results|learn about]] a creature or thing, usually by an [[terms/open-check]] of [[attributes/ins|INS]] + INS.
      - id: skill
        name: Skill
        text: Use a Skill that says it takes an action.

  objective_clocks:
    title: Objective Clocks
    text: The size of the [[terms/clock]] for an [[actions/objective]].
    name_label: Objective
    columns:
      min_sections: {type: integer, label: Fewest sections}
      max_sections: {type: integer, label: Most sections}
    rows:
      - {id: minor, name: Minor, min_sections: 4, max_sections: 4}
      - {id: major, name: Major, min_sections: 6, max_sections: 8}
      - {id: resolutive, name: Resolutive, min_sections: 10, max_sections: 12}

  surrender_consequences:
    title: Surrendering
    aliases: [surrender]
    source: {page: 89}
    text: A PC who surrenders gains 2 [[terms/fabula-points]]. In the next scene they get back as many [[terms/hit-points|HP]] as their [[crisis|Crisis score]], which is half their maximum.
    name_label: Consequence
    text_label: Effect
    rows:
      - id: darkness
        name: Darkness
        text: "Your [[terms/theme]] must change. Pick the new one: Anger, Doubt, Guilt or Vengeance."
      - id: despair
        name: Despair
        text: Either the enemy takes a decisive step, or a person or group that matters stops trusting and approving of the heroes.
      - id: loss
        name: Loss
        text: "You are robbed of something you treasure: a magical artifact, say, or a loved one, or a prized heirloom."
      - id: resentment
        name: Resentment
        text: "Erase one [[terms/bond]]. In its place goes a Bond with a character whom the GM names. You pick its emotion: hatred, inferiority or mistrust."
      - id: separated
        name: Separated
        text: "You are parted from your allies: taken captive, hauled off, lost or marooned somewhere unknown."
        notes:
          - {kind: erratum, text: Our copy prints this name and its effect apart. They are joined here.}

calculators:
  crisis:
    title: Crisis
    aliases: [Crisis score]
    source: {title: Project FU}
    text: A creature is in Crisis while its HP are at or below its Crisis score. A PC also recovers that many HP after [[surrender_consequences|surrendering]].
    beside: surrender_consequences
    inputs:
      max_hp: {type: integer, min: 1, max: 99999, label: Maximum HP}
    outputs:
      score: {formula: floor(max_hp / 2), label: Crisis score, unit: HP}
    notes:
      - kind: supplement
        credit: Project FU
        text: The GM screen uses Crisis without defining it. The score is half of maximum HP, rounded down.
    examples:
      - {title: 45 HP, given: {max_hp: 45}, expect: {score: 22}}
      - {title: 60 HP, given: {max_hp: 60}, expect: {score: 30}}
