title: Conventions and terms
source: {title: Fabula Ultima GM screen}
tables:
  conventions:
    title: General conventions
    name_label: Convention
    rows:
      - {id: rounding, name: Rounding, aliases: [round down], text: Every fraction is rounded down.}
      - {id: order-of-operations, name: Order of operations, text: "First add, then subtract, then multiply, and divide last."}
      - {id: specific-over-general, name: Specific over general, text: "Where two rules clash, the more specific one wins."}
      - {id: timing, name: Timing, aliases: [priority], text: "When timing is in question, PCs come before NPCs."}

  terms:
    title: Terms left to the book
    aliases: [glossary]
    text: The GM screen uses these words without defining them. Each entry says what little it does tell, and marks what comes from elsewhere.
    layout: cards
    rows:
      - id: absorption
        name: Absorption
        aliases: [Absorbs]
        text: An [[terms/affinity]] that turns the damage into as many [[terms/hit-points|HP]] regained. NPCs get it from [[npc_skills/damage-absorption]].
        notes: [{kind: supplement, credit: Project FU, text: The GM screen does not give its effect on damage.}]
      - id: accuracy-check
        name: Accuracy Check
        text: The [[check|Check]] that an attack uses. NPCs add their [[npc_scores/check-bonus]].
        notes: [{kind: gap, text: How an attack is settled is not given.}]
      - id: affinity
        name: Affinity
        aliases: [Affinities]
        text: "How a creature takes a [[damage_types|damage type]]: with [[terms/vulnerability]], [[terms/resistance]], [[terms/immunity]] or [[terms/absorption]]. These [[affinities|double, halve, stop or absorb]] the damage."
        notes: [{kind: supplement, credit: Project FU, text: The GM screen neither lists the Affinities as such nor gives their effects.}]
      - id: bond
        name: Bond
        text: A tie to a person or thing that holds one or more emotions, such as hatred, inferiority or mistrust.
        notes: [{kind: gap, text: What a Bond does is not given.}]
      - id: clock
        name: Clock
        text: A track of sections that are filled or erased. [[objective_clocks|Objectives]] and [[ritual_potencies|Rituals]] have one, which the [[clock_tracker]] keeps.
        notes: [{kind: gap, text: How Checks fill a Clock is not given.}]
      - id: fabula-points
        name: Fabula Points
        aliases: [FP]
        text: A PC gains some by [[surrender_consequences|surrendering]].
        notes: [{kind: gap, text: What they buy is not given.}]
      - id: hit-points
        name: Hit Points
        text: HP, which damage wears down. At half its maximum or less, a creature is in [[crisis]].
        notes: [{kind: gap, text: "The GM screen has a formula for [[npc_scores/hp|an NPC's maximum]], and none for a PC's."}]
      - id: hr
        name: HR
        aliases: [High Roll]
        text: The higher of a [[check|Check's]] two dice. It is the variable part of a [[npc_scores/attack-damage|basic attack's damage]].
        notes:
          - {kind: supplement, credit: A public Foundry VTT system for the game, text: The GM screen does not say how to find it.}
      - id: immunity
        name: Immunity
        aliases: [Immune]
        text: An [[terms/affinity]] that stops all the damage. NPCs get it from [[npc_skills/damage-immunity]]. One can also be immune to a [[status_effects|status effect]].
        notes: [{kind: supplement, credit: Project FU, text: The GM screen does not give its effect on damage.}]
      - id: inventory-points
        name: Inventory Points
        aliases: [IP]
        text: They pay for consumable items in the [[actions/inventory]] action.
        notes: [{kind: gap, text: "How many a character has, and what items cost, is not given."}]
      - id: magic-check
        name: Magic Check
        text: A kind of [[check|Check]] to which NPCs add their [[npc_scores/check-bonus]].
        notes: [{kind: gap, text: How a spell is settled is not given.}]
      - id: mind-points
        name: Mind Points
        text: MP, which pay for [[ritual|Rituals]] among other things.
        notes: [{kind: gap, text: "The GM screen has a formula for [[npc_scores/mp|an NPC's maximum]], and none for a PC's."}]
      - id: multi
        name: Multi
        source: {page: 69}
        text: A rule for the [[actions/attack]] action.
        notes: [{kind: gap, text: The GM screen gives only the page.}]
      - id: open-check
        name: Open Check
        text: The kind of [[check|Check]] used to [[actions/study]].
        notes: [{kind: gap, text: How it differs from other Checks is not given.}]
      - id: opposed-check
        name: Opposed Check
        text: A kind of [[check|Check]] that [[actions/guard]] improves.
        notes: [{kind: gap, text: How it is settled is not given.}]
      - id: party-level
        name: Party Level
        text: The level that an [[enemy_levels|enemy's level]] is measured against.
        notes: [{kind: gap, text: How to find it when the PCs differ in level is not given.}]
      - id: resistance
        name: Resistance
        aliases: [Resistant]
        text: An [[terms/affinity]] that halves the damage, rounding down. It comes from [[npc_skills/damage-resistance]] and from [[actions/guard]].
        notes: [{kind: supplement, credit: Project FU, text: The GM screen does not give its effect on damage.}]
      - id: theme
        name: Theme
        text: Something each PC has, such as Anger, Doubt, Guilt or Vengeance.
        notes: [{kind: gap, text: What a Theme does is not given.}]
      - id: trait
        name: Trait
        text: One of the things that set an NPC apart. A Villain can [[ultima_uses/invoke-trait|invoke one]].
        notes: [{kind: gap, text: No other rule for Traits is given.}]
      - id: two-weapon-fighting
        name: Two-weapon fighting
        source: {page: 69}
        text: A rule for the [[actions/attack]] action.
        notes: [{kind: gap, text: The GM screen gives only the page.}]
      - id: vulnerability
        name: Vulnerability
        aliases: [Vulnerable]
        text: An [[terms/affinity]] that doubles the damage. Giving an NPC one earns it [[damage_types|1 more Skill]], or 2 if it is physical.
        notes: [{kind: supplement, credit: Project FU, text: The GM screen does not give its effect on damage.}]
      - id: zenit
        name: Zenit
        aliases: [z, money]
        text: The money in which [[rewards|rewards]] are counted.
        notes: [{kind: supplement, credit: Project FU, text: The GM screen writes only “z”.}]
