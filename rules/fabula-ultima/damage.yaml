title: Damage
source: {page: 93}
tables:
  improvised_damage:
    title: Improvising damage
    text: The same figures serve when an effect restores or drains [[terms/hit-points]] or [[terms/mind-points]]. Damage has one of the [[damage_types|damage types]].
    name_label: Tier
    columns:
      level: {type: range, label: Levels}
      minor: {type: integer, label: Minor}
      heavy: {type: integer, label: Heavy}
      massive: {type: integer, label: Massive}
    rows:
      - {id: level-5, name: Level 5+, level: 5-19, minor: 10, heavy: 30, massive: 40}
      - {id: level-20, name: Level 20+, level: 20-39, minor: 20, heavy: 40, massive: 60}
      - {id: level-40, name: Level 40+, level: 40+, minor: 30, heavy: 50, massive: 80}
    gaps:
      - {level: ..4, text: The table has no row for so low a level.}

  damage_types:
    title: Damage types
    name_label: Type
    columns:
      vulnerability_skills:
        type: integer
        signed: true
        label: Skills if Vulnerable
        text: The [[npc_skills|Skills]] that an NPC earns when you give it this [[terms/vulnerability]] (page 302).
    rows:
      - id: physical
        name: Physical
        vulnerability_skills: 2
        notes:
          - kind: assumption
            column: vulnerability_skills
            text: The GM screen does not say whether the Skills for a physical Vulnerability replace the usual one or come on top of it. We let them replace it.
      - {id: air, name: Air, vulnerability_skills: 1}
      - {id: bolt, name: Bolt, vulnerability_skills: 1}
      - {id: dark, name: Dark, vulnerability_skills: 1}
      - {id: earth, name: Earth, vulnerability_skills: 1}
      - {id: fire, name: Fire, vulnerability_skills: 1}
      - {id: ice, name: Ice, vulnerability_skills: 1}
      - {id: light, name: Light, vulnerability_skills: 1}
      - {id: poison, name: Poison, vulnerability_skills: 1}

calculators:
  improvise_damage:
    title: Improvised damage
    aliases: [improvised healing]
    text: How much a trap, a fall or a stunt should hurt, or a remedy heal.
    inputs:
      level: {type: integer, min: 1, max: 60, label: Level, remember: improvised-damage-level}
      severity: {type: choice, options: [minor, heavy, massive], label: Severity}
    values:
      tier: {formula: improvised_damage.at(level), label: Level tier}
    outputs:
      damage:
        label: Damage
        formula: tier.minor if severity == 'minor' else tier.heavy if severity == 'heavy' else tier.massive
    examples:
      - {title: "Minor, level 5", given: {level: 5, severity: minor}, expect: {damage: 10}}
      - {title: "Heavy, level 22", given: {level: 22, severity: heavy}, expect: {damage: 40}}
      - {title: "Massive, level 40", given: {level: 40, severity: massive}, expect: {damage: 80}}
      - {title: Below the table, given: {level: 4, severity: minor}, raises: NotInSource}
