title: Named but not defined
source: {section: Throughout}
text: >-
  A New Pie changes Fantasy Craft and does not repeat it. Its rules use these terms without explaining them, so look
  for them in that rulebook. Each entry lists the rules here that depend on it.
tables:
  undefined_terms:
    title: Undefined terms
    layout: cards
    columns:
      kind: {type: choice, options: [feat, trick, class, campaign-quality, condition, action, rule]}
      page: {type: integer, optional: true, label: Fantasy Craft page}
    rows:
      - id: ambush-basics
        name: Ambush Basics
        kind: feat
        notes:
          - kind: gap
            text: This feat is named, but its rules are not given.
      - id: armor-basics
        name: Armor Basics
        kind: feat
        notes:
          - kind: gap
            text: This feat is named, but its rules are not given.
      - id: armor-mastery
        name: Armor Mastery
        kind: feat
        notes:
          - kind: gap
            text: This feat is named, but its rules are not given.
      - id: armor-supremacy
        name: Armor Supremacy
        kind: feat
        notes:
          - kind: gap
            text: This feat is named, but its rules are not given.
      - id: combat-focus
        name: Combat Focus
        kind: feat
        notes:
          - kind: gap
            text: This feat is named, but its rules are not given.
      - id: expert-skill
        name: Expert Skill
        kind: feat
        notes:
          - kind: gap
            text: This feat is named, but its rules are not given.
      - id: great-fortitude
        name: Great Fortitude
        kind: feat
        page: 86
        notes:
          - kind: gap
            text: This feat is named, but its rules are not given.
      - id: iron-will
        name: Iron Will
        kind: feat
        page: 86
        notes:
          - kind: gap
            text: This feat is named, but its rules are not given.
      - id: lightning-reflexes
        name: Lightning Reflexes
        kind: feat
        page: 86
        notes:
          - kind: gap
            text: This feat is named, but its rules are not given.
      - id: lucky-break
        name: Lucky Break
        kind: feat
        notes:
          - kind: gap
            text: Named once, as a prerequisite. Nothing says that it is [[feats/fortunate]].
      - id: yeomans-work
        name: Yeoman's Work
        kind: feat
        page: 98
        notes:
          - kind: gap
            text: This feat is named, but its rules are not given.
      - id: called-shot
        name: Called Shot
        kind: trick
        notes:
          - kind: gap
            text: This trick is named, but its rules are not given.
      - id: cheap-shot
        name: Cheap Shot
        kind: trick
        notes:
          - kind: gap
            text: This trick is named, but its rules are not given.
      - id: mix-up
        name: Mix-up
        kind: trick
        notes:
          - kind: gap
            text: This trick is named, but its rules are not given.
      - id: relentless-attack
        name: Relentless Attack
        kind: trick
        notes:
          - kind: gap
            text: This trick is named, but its rules are not given.
      - id: triumphant-swing
        name: Triumphant Swing
        kind: trick
        page: 222
        notes:
          - kind: gap
            text: This trick is named, but its rules are not given.
      - id: stormbringer
        name: Stormbringer
        kind: class
        notes:
          - kind: gap
            text: This class is named, but not described.
      - id: strategist
        name: Strategist
        kind: class
        notes:
          - kind: gap
            text: This class is named, but not described.
      - id: expert-class
        name: Expert class
        kind: class
        notes:
          - kind: gap
            text: No expert class is described.
      - id: miracles
        name: Miracles
        kind: campaign-quality
        notes:
          - kind: gap
            text: A class needs this quality, but it is not described.
      - id: sorcery
        name: Sorcery
        kind: campaign-quality
        notes:
          - kind: gap
            text: A class needs this quality, but it is not described.
      - id: baffled
        name: Baffled
        kind: condition
        notes:
          - kind: gap
            text: This is not among the game's conditions.
      - id: bleeding
        name: Bleeding
        kind: condition
        notes:
          - kind: gap
            text: This is not among the game's conditions.
      - id: deafened
        name: Deafened
        kind: condition
        notes:
          - kind: gap
            text: This is not among the game's conditions.
      - id: enraged
        name: Enraged
        kind: condition
        notes:
          - kind: gap
            text: This is not among the game's conditions.
      - id: fixated
        name: Fixated
        kind: condition
        notes:
          - kind: gap
            text: This is not among the game's conditions.
      - id: flanked
        name: Flanked
        kind: condition
        notes:
          - kind: gap
            text: This is not among the game's conditions.
      - id: flat-footed
        name: Flat-footed
        kind: condition
        notes:
          - kind: gap
            text: This is not among the game's conditions.
      - id: frightened
        name: Frightened
        kind: condition
        notes:
          - kind: gap
            text: This is not among the game's conditions.
      - id: poisoned
        name: Poisoned
        kind: condition
        notes:
          - kind: gap
            text: This is not among the game's conditions.
      - id: sickened
        name: Sickened
        kind: condition
        notes:
          - kind: gap
            text: This is not among the game's conditions.
      - id: sprawled
        name: Sprawled
        kind: condition
        notes:
          - kind: gap
            text: This is not among the game's conditions.
      - id: stunned
        name: Stunned
        kind: condition
        notes:
          - kind: gap
            text: This is not among the game's conditions.
      - id: disarm
        name: Disarm
        kind: action
        notes:
          - kind: gap
            text: This action is named, but its rules are not given.
      - id: kick
        name: Kick
        kind: action
        notes:
          - kind: gap
            text: This action is named, but its rules are not given.
      - id: ready
        name: Ready
        kind: action
        notes:
          - kind: gap
            text: This action is named, but its rules are not given.
      - id: five-foot-step
        name: 5-ft. step
        aliases: [5-foot step]
        kind: action
        notes:
          - kind: gap
            text: Conditions allow or forbid it, but its rules are not given.
      - id: knowledge-check
        name: Knowledge check
        kind: action
        notes:
          - kind: gap
            text: Table 2 has no such check, and its rules are not given.
      - id: sneak
        name: Sneak
        kind: action
        notes:
          - kind: gap
            text: Table 2 has no such check. It is taken to belong to [[skills/stealth]].
      - id: spellcasting
        name: Spellcasting
        kind: action
        notes:
          - kind: gap
            text: An FX skill outside the 18. Its rules are not given.
      - id: taking-10-or-20
        name: Taking 10 or 20
        aliases: [take 10, take 20]
        kind: action
        notes:
          - kind: gap
            text: What these do, and how long they take, is not set out.
      - id: action-dice
        name: Action dice
        aliases: [action die, starting action dice]
        kind: rule
        notes:
          - kind: gap
            text: Many rules spend or grant them, but neither their use nor the starting number is given.
      - id: alignment
        name: Alignment
        kind: rule
        notes:
          - kind: gap
            text: No Alignments are listed, nor their skills.
      - id: appearance
        name: Appearance
        kind: rule
        page: 153
        notes:
          - kind: gap
            text: The rules use this term without defining it.
      - id: armor-check-penalty
        name: Armor check penalty
        aliases: [ACP]
        kind: rule
        notes:
          - kind: gap
            text: No armor is listed, so no penalties are given.
      - id: base-attack-bonus
        name: Base Attack Bonus
        aliases: [BAB]
        kind: rule
        notes:
          - kind: gap
            text: No class has a level table, so its values are not given.
      - id: bonus-types
        name: Bonus types
        aliases: [dodge bonus, gear bonus, insight bonus, morale bonus]
        kind: rule
        notes:
          - kind: gap
            text: Dodge, gear, insight and morale bonuses are named, but not how they stack.
      - id: career-level
        name: Career Level
        kind: rule
        notes:
          - kind: gap
            text: Advancement is not described. It is not the same as [[undefined_terms/class-level]].
      - id: casting-level
        name: Casting Level
        aliases: [Caster Level]
        kind: rule
        notes:
          - kind: gap
            text: What it does is not given. The game also calls it Caster Level, taken to be the same.
      - id: class-level
        name: Class Level
        kind: rule
        notes:
          - kind: gap
            text: Advancement is not described. It is not the same as [[undefined_terms/career-level]].
      - id: cover
        name: Cover
        kind: rule
        notes:
          - kind: gap
            text: The rules use this term without defining it.
      - id: crafting-complexity
        name: Crafting Complexity
        kind: rule
        notes:
          - kind: gap
            text: The rules use this term without defining it.
      - id: critical-failure
        name: Critical failure
        kind: rule
        notes:
          - kind: gap
            text: When a skill check fails critically is not given.
      - id: critical-success
        name: Critical success
        kind: rule
        notes:
          - kind: gap
            text: Action dice activate one, but when, and for how many, is not given.
      - id: damage-reduction
        name: Damage Reduction
        aliases: [DR]
        kind: rule
        notes:
          - kind: gap
            text: It comes off damage before Fervor does, as resistances do. No more is said.
      - id: damage-resistance
        name: Damage resistance
        aliases: [resistance]
        kind: rule
        notes:
          - kind: gap
            text: It applies alongside [[undefined_terms/damage-reduction]], but how much it stops is not given.
      - id: defense
        name: Defense
        kind: rule
        notes:
          - kind: gap
            text: Attributes modify it, but its base value is not given.
      - id: disposition
        name: Disposition
        kind: rule
        notes:
          - kind: gap
            text: The rules use this term without defining it.
      - id: downtime
        name: Downtime
        kind: rule
        notes:
          - kind: gap
            text: The rules use this term without defining it.
      - id: dramatic-scene
        name: Dramatic scene
        kind: rule
        notes:
          - kind: gap
            text: The rules use this term without defining it.
      - id: edge
        name: Edge
        kind: rule
        notes:
          - kind: gap
            text: The rules use this term without defining it.
      - id: encumbrance
        name: Encumbrance
        aliases: [carrying capacity]
        kind: rule
        notes:
          - kind: gap
            text: No loads or carrying capacities are given.
      - id: error
        name: Error
        aliases: [error range]
        kind: rule
        notes:
          - kind: gap
            text: The rules use this term without defining it.
      - id: heroism
        name: Heroism
        kind: rule
        notes:
          - kind: gap
            text: Cited as an Origin benefit, but in none of the lists.
      - id: impairment
        name: Impairment
        aliases: [attribute impairment]
        kind: rule
        notes:
          - kind: gap
            text: The rules use this term without defining it.
      - id: initiative
        name: Initiative
        aliases: [initiative count]
        kind: rule
        notes:
          - kind: gap
            text: Awareness modifies the roll, but the order of a round is not described.
      - id: interests
        name: Interests
        text: Studies and languages are kinds of Interest.
        kind: rule
        page: 61
        notes:
          - kind: gap
            text: The rules use this term without defining it.
      - id: keen
        name: Keen
        kind: rule
        notes:
          - kind: gap
            text: Attacks gain and lose this quality, but its effect is not given.
      - id: legend
        name: Legend
        kind: rule
        notes:
          - kind: gap
            text: The rules use this term without defining it.
      - id: lifestyle
        name: Lifestyle
        kind: rule
        notes:
          - kind: gap
            text: The rules use this term without defining it.
      - id: maximum-rank
        name: Maximum rank
        text: Benefits that raise it [[keywords/maximum-rank-benefits|do not stack]].
        kind: rule
        notes:
          - kind: gap
            text: Benefits raise it, but its base value is not given.
      - id: morale-grade
        name: Morale grade
        kind: rule
        notes:
          - kind: gap
            text: How an NPC gets its grade is not given.
      - id: natural-attack-grades
        name: Natural attack grades
        aliases: [Bite, Claw, Tail Slap, Trample]
        kind: rule
        page: 235
        notes:
          - kind: gap
            text: Bite, Claw, Tail Slap and Trample are named at grade II, with no figures.
      - id: origin-skills
        name: Origin Skills
        kind: rule
        notes:
          - kind: gap
            text: The game does away with them without saying what they were.
      - id: path
        name: Path
        kind: rule
        notes:
          - kind: gap
            text: No Paths or steps are listed.
      - id: prudence
        name: Prudence
        kind: rule
        notes:
          - kind: gap
            text: The rules use this term without defining it.
      - id: range-increment
        name: Range increment
        kind: rule
        notes:
          - kind: gap
            text: Neither the usual increments nor their penalties are given.
      - id: second-attribute-bonus
        name: Second attribute bonus
        kind: rule
        notes:
          - kind: gap
            text: Some options grant one, but no general rule for it is given.
      - id: sneak-attack-damage
        name: Sneak attack damage
        kind: rule
        notes:
          - kind: gap
            text: The rules use this term without defining it.
      - id: special-character
        name: Special character
        aliases: [special NPC]
        kind: rule
        notes:
          - kind: gap
            text: Rules tell special characters from standard ones, but never say who is which.
      - id: specialty
        name: Specialty
        kind: rule
        notes:
          - kind: gap
            text: Every Origin has one, but none is listed and none can be built.
      - id: surprise-round
        name: Surprise round
        kind: rule
        notes:
          - kind: gap
            text: The rules use this term without defining it.
      - id: table-of-ouch
        name: Table of Ouch
        kind: rule
        notes:
          - kind: gap
            text: This table of injuries is named, but not printed.
      - id: terminal-situation
        name: Terminal situation
        kind: rule
        notes:
          - kind: gap
            text: The rules use this term without defining it.
      - id: threat
        name: Threat
        aliases: [threat range]
        kind: rule
        notes:
          - kind: gap
            text: The rules use this term without defining it.
      - id: threat-level
        name: Threat level
        kind: rule
        notes:
          - kind: gap
            text: How a scene gets its threat level is not given.
      - id: tough
        name: Tough
        text: It lets a [[npc_rules/criticals|standard NPC]] outlast critical hits, and comes in grades.
        kind: rule
        notes:
          - kind: gap
            text: This NPC quality absorbs critical hits, but its grades are not explained.
      - id: unskilled
        name: Unskilled
        aliases: [untrained]
        kind: rule
        notes:
          - kind: gap
            text: The penalty for an unskilled check is not given.
      - id: weapon-proficiency
        name: Weapon proficiency
        kind: rule
        notes:
          - kind: gap
            text: Blunt, Bows, Edged and Hurled are named, but not what they do.
