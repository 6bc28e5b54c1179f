title: Designing NPCs
source: {page: 302}
text: Build every NPC as a [[ranks/soldier|soldier]] first, then raise its rank if you wish. The [[npc]] does the sums, and [[npc_design]] has the steps.
calculators:
  npc:
    title: NPC builder
    aliases: [NPC, monster builder, stat block]
    beside: attribute_arrays
    text: Works out an NPC's scores and keeps count of its [[npc_skills|Skills]]. Give the dice that it has at its level, [[npc_levels|increases]] included. Copy its Species' [[terms/affinity|Affinities]] from the book; those that you add earn or cost Skills.
    inputs:
      level: {type: integer, min: 5, max: 60, label: Level, group: Creature}
      species: {type: row, table: npc_species, default: monster, label: Species, group: Creature}
      rank: {type: row, table: ranks, default: soldier, label: Rank, group: Creature}
      replaces: {type: integer, min: 1, max: 20, default: 1, label: Soldiers replaced, group: Creature, shown_for: {rank: [champion]}}

      dex: {type: integer, options: [6, 8, 10, 12], prefix: d, label: DEX, group: Attributes}
      ins: {type: integer, options: [6, 8, 10, 12], prefix: d, label: INS, group: Attributes}
      mig: {type: integer, options: [6, 8, 10, 12], prefix: d, label: MIG, group: Attributes}
      wlp: {type: integer, options: [6, 8, 10, 12], prefix: d, label: WLP, group: Attributes}
      statuses: {type: list, of: row, table: status_effects, unique: true, label: Statuses, group: Attributes}
      status_immunities:
        {type: list, of: row, table: status_effects, unique: true, label: Immune to statuses, group: Attributes}

      species_vulnerabilities:
        {type: list, of: row, table: damage_types, unique: true, label: Species Vulnerabilities, group: Affinities from its Species}
      species_resistances:
        {type: list, of: row, table: damage_types, unique: true, label: Species Resistances, group: Affinities from its Species}
      species_immunities:
        {type: list, of: row, table: damage_types, unique: true, label: Species Immunities, group: Affinities from its Species}

      vulnerabilities:
        {type: list, of: row, table: damage_types, unique: true, label: Added Vulnerabilities, group: Affinities that you add}
      resistances:
        {type: list, of: row, table: damage_types, unique: true, label: Added Resistances, group: Affinities that you add}
      immunities:
        {type: list, of: row, table: damage_types, unique: true, label: Added Immunities, group: Affinities that you add}
      absorptions:
        {type: list, of: row, table: damage_types, unique: true, label: Added Absorptions, group: Affinities that you add}

      skills: {type: list, of: row, table: npc_skills, where: {has_choice: false}, max_items: 50, label: Skills taken, group: Skills}
      specialized: {type: list, of: choice, options: [accuracy, magic], unique: true, label: Specialized, group: Skills}
      improved_defense: {type: integer, min: 0, max: 12, default: 0, signed: true, label: Improved Defenses on Defense, group: Skills}
      improved_magic_defense:
        {type: integer, min: 0, max: 12, default: 0, signed: true, label: Improved Defenses on Magic Defense, group: Skills}
      spells: {type: integer, min: 0, max: 20, default: 0, label: Spellcaster spells, group: Skills}
      mp_increases: {type: integer, min: 0, max: 20, default: 0, label: Spellcaster MP increases, group: Skills}

      extra_hp: {type: integer, min: -30, max: 500, default: 0, signed: true, label: Extra HP, group: Flat bonuses}
      extra_mp: {type: integer, min: -30, max: 500, default: 0, signed: true, label: Extra MP, group: Flat bonuses}
      extra_initiative: {type: integer, min: -20, max: 20, default: 0, signed: true, label: Extra Initiative, group: Flat bonuses}
      extra_defense: {type: integer, min: -6, max: 20, default: 0, signed: true, label: Extra Defense, group: Flat bonuses}
      extra_magic_defense: {type: integer, min: -6, max: 20, default: 0, signed: true, label: Extra Magic Defense, group: Flat bonuses}
      extra_accuracy: {type: integer, min: -20, max: 20, default: 0, signed: true, label: Extra Accuracy, group: Flat bonuses}
      extra_magic: {type: integer, min: -20, max: 20, default: 0, signed: true, label: Extra on Magic Checks, group: Flat bonuses}
      extra_damage: {type: integer, min: -20, max: 50, default: 0, signed: true, label: Extra damage, group: Flat bonuses}

    values:
      tier: {formula: npc_levels.at(level), label: Level tier}
      base_dice: {formula: "[dex, ins, mig, wlp]", prefix: d, label: Base dice}
      rising_dice: {formula: sorted(base_dice), prefix: d, label: "Base dice, smallest first"}
      array_total: {formula: dex + ins + mig + wlp - 2 * tier.die_increases, label: Sides before the level's increases}
      legal_dice:
        label: Dice are legal for the level
        # An increase adds two sides to one die, and no die of the array may have shrunk.
        formula: >-
          len([array for array in attribute_arrays
          if rising_dice[0] >= array.sizes[3] and rising_dice[1] >= array.sizes[2]
          and rising_dice[2] >= array.sizes[1] and rising_dice[3] >= array.sizes[0]
          and array_total == sum(array.sizes)]) > 0
      current:
        label: Current dice
        formula: attribute_dice(dex=dex, ins=ins, mig=mig, wlp=wlp, statuses=statuses, immune_to=status_immunities)
      soldier_hp:
        label: HP as a soldier
        formula: >-
          mig * npc_scores['hp'].times + level * npc_scores['hp'].level_times
          + sum(skill.amount for skill in skills if skill == 'improved-hit-points') + extra_hp
      soldier_mp:
        label: MP as a soldier
        formula: >-
          wlp * npc_scores['mp'].times + level * npc_scores['mp'].level_times
          + (mp_increases * npc_skills['spellcaster'].amount if mp_increases > 0 else 0) + extra_mp
      check_bonus: {formula: "floor(level / npc_scores['check-bonus'].divided_by)", signed: true, label: Check bonus}
      level_skills: {formula: "floor(level / npc_scores['level-skills'].divided_by)", label: Skills from level}
      vulnerability_skills:
        label: Skills from Vulnerabilities
        formula: sum(kind.vulnerability_skills for kind in vulnerabilities if kind not in species_vulnerabilities)
      rank_skills: {formula: replaces if rank.skills is None else rank.skills, label: Skills from rank}
      defense_points: {formula: improved_defense + improved_magic_defense, label: Points of Improved Defenses}
      defense_skills:
        label: Improved Defenses taken
        formula: ceil(defense_points / npc_skills['improved-defenses'].amount) if defense_points > 0 else 0
      defense_points_left:
        label: Improved Defenses not yet shared out
        formula: defense_skills * npc_skills['improved-defenses'].amount - defense_points if defense_points > 0 else 0
      resistance_skills:
        label: Damage Resistance taken
        formula: ceil(len(resistances) / npc_skills['damage-resistance'].damage_types_covered)
      immunity_skills:
        label: Damage Immunity taken
        formula: ceil(len(immunities) / npc_skills['damage-immunity'].damage_types_covered)
      absorption_skills:
        label: Damage Absorption taken
        formula: ceil(len(absorptions) / npc_skills['damage-absorption'].damage_types_covered)
      # A choice that breaks a Skill's condition is paid for and warned of, but has no effect.
      all_resistances:
        label: Resistances gained
        formula: >-
          [kind for kind in damage_types
          if kind in species_resistances + resistances and kind not in vulnerable_to]
      all_immunities:
        label: Immunities gained
        formula: >-
          [kind for kind in damage_types
          if kind in species_immunities + immunities and kind not in vulnerable_to]
      resisted_in_vain:
        label: Resistances that cannot apply
        formula: "[kind for kind in resistances if kind in vulnerable_to]"
      immune_in_vain:
        label: Immunities that cannot apply
        formula: "[kind for kind in immunities if kind in vulnerable_to]"
      absorbed_in_vain:
        label: Absorptions that cannot apply
        formula: "[kind for kind in absorptions if kind not in absorbs]"
      overridden:
        label: Species Affinities overridden
        formula: "[kind for kind in vulnerable_to if kind in species_resistances + species_immunities]"
      bought_twice:
        label: Affinities paid for that add nothing
        formula: >-
          [kind for kind in damage_types
          if kind not in vulnerable_to and (kind in immunities and kind in species_immunities
          or kind in resistances and kind not in species_vulnerabilities and kind in species_resistances + all_immunities)]
      repeated:
        label: Limited Skills taken twice
        formula: "[skill for skill in unique(skills) if skill.limited and len([other for other in skills if other == skill]) > 1]"

    outputs:
      hp: {formula: soldier_hp * (replaces if rank.hp_factor is None else rank.hp_factor), label: HP, group: Scores}
      mp: {formula: soldier_mp * rank.mp_factor, label: MP, group: Scores}
      initiative:
        label: Initiative
        group: Scores
        formula: >-
          floor((dex + ins) / npc_scores['initiative'].divided_by)
          + (replaces if rank.initiative is None else rank.initiative)
          + (npc_skills['improved-initiative'].amount if 'improved-initiative' in skills else 0) + extra_initiative
      defense: {formula: current.current_dex + defense_bonus, label: Defense, group: Scores}
      magic_defense:
        label: Magic Defense
        group: Scores
        formula: current.current_ins + magic_defense_bonus
      skills_left: {formula: skill_budget - skills_spent, label: Skills left, group: Scores}
      crisis_score: {formula: crisis(max_hp=hp).score, label: Crisis score, group: Scores}

      turns: {formula: replaces if rank.turns is None else rank.turns, label: Turns per round, group: Offense}
      accuracy_bonus:
        label: Accuracy Checks
        group: Offense
        signed: true
        formula: check_bonus + (npc_skills['specialized'].amount if 'accuracy' in specialized else 0) + extra_accuracy
      magic_bonus:
        label: Magic Checks
        group: Offense
        signed: true
        formula: check_bonus + (npc_skills['specialized'].amount if 'magic' in specialized else 0) + extra_magic
      damage_bonus: {formula: tier.extra_damage + extra_damage, signed: true, label: Damage bonus, group: Offense}
      attack_damage:
        label: Basic attack damage
        group: Offense
        prefix: HR
        signed: true
        formula: npc_scores['attack-damage'].plus + damage_bonus
      improved_attack_damage:
        label: Attack with Improved Damage
        group: Offense
        prefix: HR
        signed: true
        empty: none
        formula: attack_damage + npc_skills['improved-damage'].amount if 'improved-damage' in skills else None

      vulnerable_to:
        label: Vulnerable to
        group: Affinities
        empty: none
        formula: >-
          [kind for kind in damage_types
          if (kind not in resistances if kind in species_vulnerabilities else kind in vulnerabilities)]
      resistant_to:
        label: Resistant to
        group: Affinities
        empty: none
        formula: "[kind for kind in all_resistances if kind not in all_immunities + absorbs]"
      immune_to:
        label: Immune to
        group: Affinities
        empty: none
        formula: "[kind for kind in all_immunities if kind not in absorbs]"
      absorbs:
        label: Absorbs
        group: Affinities
        empty: none
        formula: "[kind for kind in damage_types if kind in absorptions and kind in all_resistances + all_immunities]"

      defense_bonus:
        {formula: improved_defense + extra_defense, signed: true, label: Defense over the DEX die, group: Kept under statuses}
      magic_defense_bonus:
        label: Magic Defense over the INS die
        group: Kept under statuses
        signed: true
        formula: improved_magic_defense + extra_magic_defense

      skill_budget:
        label: Skills allowed
        group: Skill count
        formula: species.starting_skills + level_skills + vulnerability_skills + rank_skills
      skills_spent:
        label: Skills spent
        group: Skill count
        formula: >-
          sum(skill.cost for skill in skills if skill not in species.free_skills)
          + (len(specialized) * npc_skills['specialized'].cost if len(specialized) > 0 else 0)
          + (defense_skills * npc_skills['improved-defenses'].cost if defense_skills > 0 else 0)
          + resistance_skills * npc_skills['damage-resistance'].cost
          + immunity_skills * npc_skills['damage-immunity'].cost
          + absorption_skills * npc_skills['damage-absorption'].cost
          + ((spells + mp_increases) * npc_skills['spellcaster'].cost if spells + mp_increases > 0 else 0)

    warnings:
      - when: not legal_dice
        message: >-
          These dice are not legal at level {level}. Their sizes add up to {sum(base_dice)}; an Attribute array
          with the increases for that level adds up to {sum(attribute_arrays['even'].sizes) + 2 * tier.die_increases}.
      - when: skills_left < 0
        message: "The Skills are {skills_spent - skill_budget} over the budget of {skill_budget}."
      - when: len(repeated) > 0
        message: "A Limited Skill can be taken only once: {repeated}."
      - when: any(kind in species_vulnerabilities for kind in vulnerabilities)
        message: A Vulnerability that the Species already has earns no Skill.
      - when: len(resisted_in_vain) > 0
        message: "Damage Resistance cancels only a Vulnerability of the Species, not one that you add: {resisted_in_vain}."
      - when: len(immune_in_vain) > 0
        message: "Damage Immunity cannot cover a type to which the NPC is Vulnerable: {immune_in_vain}."
      - when: len(absorbed_in_vain) > 0
        message: "Damage Absorption needs a Resistance or an Immunity to build on: {absorbed_in_vain}."
      - when: len(overridden) > 0
        message: "The NPC is Vulnerable to a type that its Species withstands, and is shown as Vulnerable only: {overridden}."
      - when: len(resistances) % npc_skills['damage-resistance'].damage_types_covered > 0
        message: Damage Resistance has paid for one more damage type. Pick it.
      - when: defense_points_left > 0
        message: "Improved Defenses has {defense_points_left} left to share out."
      - when: len(bought_twice) > 0
        message: "The NPC pays for an Affinity that adds nothing to what it has: {bought_twice}."
      - when: len([skill for skill in skills if skill == 'flying']) > 1
        message: Flying is taken more than once, and a second one adds nothing.

    notes:
      - kind: supplement
        credit: Fultimator and Project FU
        when: rank != 'soldier' and (extra_hp != 0 or extra_mp != 0 or mp_increases > 0 or 'improved-hit-points' in skills)
        text: Bonuses to HP and MP are added before the rank multiplies them.
      - kind: assumption
        when: rank == 'champion' and (replaces == 1 or replaces > 6)
        text: The GM screen lets a champion replace any number of soldiers. Other tools offer 1 to 6, and double the MP even for 1.
      - kind: supplement
        credit: Project FU
        when: len(species_vulnerabilities) > 0
        text: A Vulnerability that comes with the Species earns no Skill.
      - kind: assumption
        when: len(resisted_in_vain + overridden) > 0 or any(kind in species_vulnerabilities for kind in resistances)
        text: >-
          The GM screen says little about two Affinities for one damage type. We let Damage Resistance turn a Vulnerability
          of the Species into a Resistance, and let every other Vulnerability stand.
      - kind: gap
        when: len(status_immunities) > 0
        text: >-
          Our copy does not say how many statuses one Status Effect Immunity covers, so the builder charges nothing for them.
          Add that Skill as often as the book asks.
      - kind: gap
        when: len([skill for skill in skills if skill == 'improved-damage']) > 1
        text: Our sources do not say whether Improved Damage adds up on one attack. The figure shown counts it once.

    sheet:
      noun: NPC
      shows: [hp, mp, initiative, defense, magic_defense, skills_left]
      starts:
        combatant_tracker:
          max_hp: hp
          max_mp: mp
          dex: dex
          ins: ins
          mig: mig
          wlp: wlp
          defense_bonus: defense_bonus
          magic_defense_bonus: magic_defense_bonus
          statuses: statuses
          status_immunities: status_immunities
          vulnerable_to: vulnerable_to
          resistant_to: resistant_to
          immune_to: immune_to
          absorbs: absorbs
          skills: skills
          turns: turns

    presets:
      table: attribute_arrays
      inputs: {dex: "row.sizes[0]", ins: "row.sizes[1]", mig: "row.sizes[2]", wlp: "row.sizes[3]"}

    examples:
      - title: Level 5 soldier
        given: {level: 5, dex: 8, ins: 8, mig: 8, wlp: 8}
        expect:
          {hp: 50, crisis_score: 25, mp: 45, initiative: 8, defense: 8, magic_defense: 8, turns: 1,
           accuracy_bonus: 0, magic_bonus: 0, damage_bonus: 0, attack_damage: 5, skill_budget: 4, skills_spent: 0}
        warns: []
      - title: Level 20 champion for three soldiers
        given: {level: 20, dex: 10, ins: 8, mig: 10, wlp: 6, rank: champion, replaces: 3}
        expect: {hp: 270, mp: 100, initiative: 12, accuracy_bonus: 2, damage_bonus: 5, turns: 3, skill_budget: 9}
        warns: []
      - title: Level 15 elite brute, slowed
        given:
          level: 15
          species: beast
          rank: elite
          dex: 8
          ins: 6
          mig: 12
          wlp: 6
          statuses: [slow]
          vulnerabilities: [fire]
          skills: [improved-hit-points, improved-hit-points, improved-damage, improved-initiative, final-act]
          specialized: [accuracy]
          improved_defense: 2
          improved_magic_defense: 1
        expect:
          {hp: 220, crisis_score: 110, mp: 45, initiative: 13, defense: 8, magic_defense: 7, turns: 2,
           accuracy_bonus: 4, magic_bonus: 1, attack_damage: 5, improved_attack_damage: 10,
           skill_budget: 7, skills_spent: 7, skills_left: 0}
        warns: []
      - title: Level 40 humanoid mage
        given:
          level: 40
          species: humanoid
          dex: 8
          ins: 10
          mig: 6
          wlp: 12
          vulnerabilities: [physical]
          skills: [use-equipment, flying]
          specialized: [magic]
          spells: 3
          mp_increases: 2
          extra_defense: 1
          extra_initiative: -2
        expect:
          {hp: 110, mp: 120, initiative: 7, defense: 9, magic_defense: 10, accuracy_bonus: 4, magic_bonus: 7,
           damage_bonus: 10, attack_damage: 15, skill_budget: 9, skills_spent: 4.5, skills_left: 4.5}
        warns: []
      - title: Level 60 undead champion for five soldiers
        given:
          {level: 60, species: undead, rank: champion, replaces: 5, dex: 8, ins: 8, mig: 12, wlp: 10,
           species_vulnerabilities: [light], extra_hp: 5, extra_mp: 10}
        expect:
          {hp: 925, crisis_score: 462, mp: 240, initiative: 13, turns: 5, accuracy_bonus: 6, damage_bonus: 15, skill_budget: 13}
        warns: []
      - title: Level 30 elemental that feeds on fire
        given:
          level: 30
          species: elemental
          dex: 10
          ins: 8
          mig: 8
          wlp: 8
          statuses: [poisoned, slow]
          status_immunities: [poisoned]
          species_immunities: [fire, poison]
          vulnerabilities: [ice]
          resistances: [physical, earth]
          immunities: [bolt]
          absorptions: [fire]
        expect:
          {vulnerable_to: [ice], resistant_to: [physical, earth], immune_to: [bolt, poison], absorbs: [fire],
           defense: 8, skill_budget: 6, skills_spent: 3}
        warns: []
      - title: Undead that has outgrown a Vulnerability
        given:
          {level: 10, species: undead, dex: 8, ins: 8, mig: 8, wlp: 8, statuses: [slow], status_immunities: [slow],
           species_vulnerabilities: [light], resistances: [light, ice], immunities: [light]}
        expect: {vulnerable_to: [], resistant_to: [ice], immune_to: [light], defense: 8, skill_budget: 3, skills_spent: 2}
        warns: []
      - title: Affinities that break the rules
        given:
          {level: 5, dex: 8, ins: 8, mig: 8, wlp: 8, species_resistances: [earth], vulnerabilities: [earth, fire, ice],
           resistances: [fire], immunities: [ice], absorptions: [dark], improved_defense: 2}
        expect:
          {vulnerable_to: [earth, fire, ice], resistant_to: [], immune_to: [], absorbs: [], skill_budget: 7, skills_spent: 4}
        warns:
          - "not one that you add: Fire"
          - "is Vulnerable: Ice"
          - "build on: Dark"
          - "Vulnerable only: Earth"
          - one more damage type
          - 1 left to share out
      - title: A construct that breaks the limits
        given: {level: 5, species: construct, dex: 10, ins: 8, mig: 10, wlp: 8, skills: [final-act, final-act, flying]}
        expect: {skill_budget: 2, skills_left: -1}
        warns: [not legal at level 5, 1 over the budget, only once]
      - title: Paying twice for the same thing
        given:
          {level: 5, dex: 8, ins: 8, mig: 8, wlp: 8, species_immunities: [poison], immunities: [poison], skills: [flying, flying]}
        expect: {immune_to: [poison], skills_spent: 3}
        warns: ["what it has: Poison", Flying is taken more than once]
      - title: Past the highest level
        given: {level: 61, dex: 8, ins: 8, mig: 8, wlp: 8}
        raises: BadInput

tables:
  attribute_arrays:
    title: Attribute arrays
    text: Pick one array and give its dice to the four [[attributes]].
    name_label: Array
    columns:
      sizes: {type: list, of: integer, prefix: d, label: Dice}
    checks:
      - {that: len(row.sizes) == 4, message: "{row.name} needs one die for each of the four Attributes."}
      - {that: "all(row.sizes[n] >= row.sizes[n + 1] for n in range(3))", message: "List the dice of {row.name} largest first."}
    rows:
      - {id: even, name: Even, sizes: [8, 8, 8, 8]}
      - {id: one-strength, name: One strength, sizes: [10, 8, 8, 6]}
      - {id: two-strengths, name: Two strengths, sizes: [10, 10, 6, 6]}
      - {id: one-extreme, name: One extreme, sizes: [12, 8, 6, 6]}
    notes:
      - kind: erratum
        text: Our copy prints the sixteen dice of the Attribute arrays in one run. Taken four at a time, they make arrays of equal total. The names are ours.

  npc_levels:
    title: NPC levels
    text: Each increase makes one [[attributes|Attribute]] a die size larger, up to d12. Extra damage applies to attacks and spells. Both columns are totals.
    name_label: Tier
    columns:
      level: {type: range, label: Levels}
      die_increases: {type: integer, label: Increases}
      extra_damage: {type: integer, signed: true, label: Extra damage}
    rows:
      - {id: level-5, name: Level 5+, level: 5-19, die_increases: 0, extra_damage: 0}
      - {id: level-20, name: Level 20+, level: 20-39, die_increases: 1, extra_damage: +5}
      - {id: level-40, name: Level 40+, level: 40-59, die_increases: 2, extra_damage: +10}
      - {id: level-60, name: Level 60, level: 60, die_increases: 3, extra_damage: +15}

  npc_scores:
    title: NPC scores
    aliases: [secondary scores]
    text: An [[attributes|Attribute]] stands for its die size. [[conventions/rounding|Round down]]. [[npc_skills|Skills]] and equipment may raise or lower a score.
    name_label: Score
    columns:
      # The builder reads these numbers, and the page shows them as one formula.
      basis: {type: text, hidden: true}
      times: {type: integer, default: 1, hidden: true, label: Multiplier}
      level_times: {type: integer, default: 0, hidden: true, label: Per level}
      divided_by: {type: integer, default: 1, hidden: true, label: Divisor}
      plus: {type: integer, default: 0, hidden: true, label: Fixed part}
      rule:
        label: Formula
        formula: >-
          f'({row.basis} × {row.times}) + (level × {row.level_times})' if row.level_times > 1
          else f'({row.basis} × {row.times}) + level' if row.level_times == 1
          else f'{row.basis} ÷ {row.divided_by}' if row.divided_by > 1
          else f'{row.basis} + {row.plus}' if row.plus > 0
          else row.basis
    rows:
      - {id: initiative, name: Initiative, aliases: [Init], basis: (base DEX + base INS), divided_by: 2}
      - {id: hp, name: Maximum HP, aliases: [HP, Hit Points], basis: base MIG, times: 5, level_times: 2}
      - {id: mp, name: Maximum MP, aliases: [MP, Mind Points], basis: base WLP, times: 5, level_times: 1}
      - {id: defense, name: Defense, aliases: [DEF], basis: current DEX}
      - {id: magic-defense, name: Magic Defense, aliases: [M.DEF], basis: current INS}
      - id: check-bonus
        name: Check bonus
        basis: level
        divided_by: 10
        text: For [[terms/accuracy-check|Accuracy Checks]] and [[terms/magic-check|Magic Checks]].
      - id: attack-damage
        name: Basic attack damage
        aliases: [basic attack]
        basis: HR
        plus: 5
        text: Add the [[npc_levels|extra damage]] for the level, which is 5 from level 20, 10 from 40 and 15 at 60.
      - id: level-skills
        name: Skills from level
        basis: level
        divided_by: 10
        text: Add those for [[npc_species|Species]], [[damage_types|added Vulnerabilities]] and [[ranks|rank]].

  ranks:
    title: Ranks
    aliases: [Rank]
    source: {title: Fabula Ultima GM screen, section: Soldier to Elite and Soldier to Champion}
    text: A higher rank takes the place of several soldiers in a [[challenges|battle]]. A champion replaces any number N of soldiers of its own level. Turns are per round.
    name_label: Rank
    columns:
      # A cell left out goes by the number of soldiers replaced.
      soldiers: {type: integer, optional: true, empty: "N", label: Soldiers}
      hp_factor: {type: integer, optional: true, empty: ×N, prefix: ×, label: HP}
      mp_factor: {type: integer, prefix: ×, label: MP}
      turns: {type: integer, optional: true, empty: "N", label: Turns}
      skills: {type: integer, optional: true, empty: +N, signed: true, label: Skills}
      initiative: {type: integer, optional: true, empty: +N, signed: true, label: Initiative}
    rows:
      - {id: soldier, name: Soldier, soldiers: 1, hp_factor: 1, mp_factor: 1, turns: 1, skills: 0, initiative: 0}
      - {id: elite, name: Elite, soldiers: 2, hp_factor: 2, mp_factor: 1, turns: 2, skills: +1, initiative: +2}
      - id: champion
        name: Champion
        mp_factor: 2
        notes:
          - {kind: assumption, column: soldiers, text: The GM screen sets no least number of soldiers for a champion. We ask for a whole number from 1.}
          - kind: supplement
            credit: Fultimator and Project FU
            column: soldiers
            text: Other tools offer champions for 1 to 6 soldiers, and double the MP even for 1.

procedures:
  npc_design:
    title: Designing an NPC
    text: The first six steps make a [[ranks/soldier|soldier]].
    steps:
      - id: concept
        name: Choose level, Traits and Species
        text: Pick a level from 5 to 60, a [[npc_species|Species]], and four [[terms/trait|Traits]] that set this NPC apart.
      - id: attributes
        name: Assign Attributes
        text: Take one of the [[attribute_arrays|arrays]], then apply the [[npc_levels|increases for its level]].
      - id: attacks
        name: Design basic attacks
        text: Each deals the [[npc_scores/attack-damage|standard damage]], which builds on [[terms/hr]]. You pick its [[damage_types|damage type]] and its [[terms/accuracy-check]].
      - id: skills
        name: Choose Skills
        text: Work out [[topic:npc-skills|how many it has]], and spend them on [[npc_skills]].
      - id: extra-damage
        name: Add extra damage
        text: Attacks and spells alike gain the [[npc_levels|extra damage for its level]].
      - id: scores
        name: Work out secondary scores
        text: Find [[npc_scores/initiative]], [[npc_scores/hp|HP]], [[npc_scores/mp|MP]], [[npc_scores/defense]], [[npc_scores/magic-defense]] and the [[npc_scores/check-bonus]], with any changes from Skills and equipment.
      - id: rank
        name: Which rank?
        branches:
          - {label: Soldier, to: ready}
          - {label: Elite, to: elite}
          - {label: Champion, to: champion}
      - id: elite
        name: Make it an elite
        source: {title: Fabula Ultima GM screen, section: Soldier to Elite}
        text: Raise its HP, turns, Skills and Initiative as for an [[ranks/elite|elite]].
        next: ready
      - id: champion
        name: Make it a champion
        source: {title: Fabula Ultima GM screen, section: Soldier to Champion}
        text: Decide how many soldiers of its level it replaces. Raise its HP, MP, turns, Skills and Initiative as for a [[ranks/champion|champion]].
      - id: ready
        name: Ready to play
        text: Put it into a [[battle_budget|battle]], and follow it in the [[combatant_tracker]].
        end: true
