title: Foes
aliases: [NPCs]
source: {section: "Chapter 5, Health & Morale"}
text: Standard NPCs have [[pools/morale]] in place of Mastercraft's damage saves.
tables:
  npc_rules:
    title: Standard NPCs and mooks
    layout: cards
    rows:
      - id: morale
        name: Standard NPC Morale
        aliases: [standard character, standard NPC]
        text: >-
          Multiply the NPC's [[undefined_terms/morale-grade|Morale grade]] by the scene's
          [[undefined_terms/threat-level|threat level]].
      - id: criticals
        name: Critical hits on standard NPCs
        text: >-
          Any [[critical_effects|critical hit]] defeats a standard NPC, unless [[undefined_terms/tough]] absorbs it.
          Losing the last Morale is a critical hit, so track [[pools/health]] only for those with Tough.
      - id: mooks
        name: Mooks
        aliases: [mook]
        text: One successful attack leaves a mook [[conditions/defeated]].
  npc_qualities:
    title: NPC qualities
    layout: cards
    source: {section: "Chapter 6, Foes"}
    columns:
      xp: {type: integer, label: XP}
    rows:
      - id: all-terrain
        name: All-terrain
        xp: 1
        text: >-
          Works as the [[benefits/all-terrain]] benefit does: [[difficult_ground|difficult ground]] costs just 5 ft. a
          square, and the NPC can [[actions/run]] over it.
calculators:
  npc_morale:
    title: NPC Morale
    beside: npc_rules
    text: The [[pools/morale]] of a standard NPC.
    notes:
      - kind: gap
        text: The game does not say how an NPC gets its Morale grade, or a scene its threat level.
    inputs:
      grade: {type: integer, min: 1, max: 20, default: 3, label: Morale grade}
      threat_level: {type: integer, min: 1, max: 40, default: 1, label: Threat level, remember: threat-level}
    outputs:
      morale: {formula: grade * threat_level, label: Morale}
    sheet:
      noun: NPC
      starts:
        damage_tracker: {morale: morale, maximum_morale: morale, kind: standard}
    examples:
      - {title: Grade 3 at threat level 5, given: {grade: 3, threat_level: 5}, expect: {morale: 15}}
      - {title: Grade 7 at threat level 12, given: {grade: 7, threat_level: 12}, expect: {morale: 84}}
