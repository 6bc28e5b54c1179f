title: A first-level character
aliases: [character creation, new character]
source: {section: "Chapter 1, Hero"}
text: >-
  A hero is an [[topic:origins|Origin]], six [[attributes|attributes]], a [[classes|class]] and
  [[play_rules/starting-feats|two feats]].
notes:
  - kind: gap
    text: >-
      The game gives no starting scores, no way to turn a score into a modifier, and no
      [[undefined_terms/specialty|Specialties]]. Take those from Fantasy Craft.
calculators:
  character:
    title: Character builder
    aliases: [hero builder, first-level character]
    text: >-
      Works out what a Level 1 hero starts with, ready for the [[damage_tracker]]. Take the Origin from one of the
      [[species|11 species]] or from the [[origin]]. Give scores and modifiers as they stand after the Origin's
      [[attribute_adjustments|adjustment]].
    notes:
      - kind: gap
        text: >-
          The game gives no base attack, Defense or save bonuses, and no effects for the feats that it leaves to
          Fantasy Craft. Those figures are only what your attributes and Origin add.
      - kind: gap
        when: any(benefit.group == 'favored-class' for benefit in chosen_benefits)
        text: >-
          What a [[benefits/favored-class]] benefit brings is not listed here, since no class has a level table.
    inputs:
      character_class: {type: row, table: classes, default: soldier, label: Class}
      fitness_score: {type: integer, min: 1, max: 50, default: 10, label: Fitness score, group: Scores}
      determination_score: {type: integer, min: 1, max: 50, default: 10, label: Determination score, group: Scores}
      awareness:
        {type: integer, min: -10, max: 20, default: 0, signed: true, label: Awareness modifier, group: Modifiers}
      determination:
        {type: integer, min: -10, max: 20, default: 0, signed: true, label: Determination modifier, group: Modifiers}
      fitness:
        {type: integer, min: -10, max: 20, default: 0, signed: true, label: Fitness modifier, group: Modifiers}
      grace:
        {type: integer, min: -10, max: 20, default: 0, signed: true, label: Grace modifier, group: Modifiers}
      guile:
        {type: integer, min: -10, max: 20, default: 0, signed: true, label: Guile modifier, group: Modifiers}
      precision:
        {type: integer, min: -10, max: 20, default: 0, signed: true, label: Precision modifier, group: Modifiers}
      size: {type: row, table: sizes, default: medium, group: Origin}
      character_type: {type: row, table: character_types, default: folk, label: Type, group: Origin}
      speed: {type: row, table: mobility, where: {mode: [immobile, ground]}, default: ground-30, group: Origin}
      other_movement:
        type: list
        of: row
        table: mobility
        where: {mode: [swim, flight]}
        unique: true
        label: Swimming and flight
        group: Origin
      chosen_benefits: {type: list, of: row, table: benefits, label: Benefits, group: Origin}
      chosen_drawbacks: {type: list, of: row, table: drawbacks, label: Drawbacks, group: Origin}
      other_feats: {type: integer, min: 0, max: 5, default: 0, label: Feats that the Origin pays for, group: Origin}
      chosen_feats:
        type: list
        of: row
        table: feats
        max_items: 12
        label: Feats
        text: Only this game's own are listed. Leave out any from Fantasy Craft.
        group: Feats
    values:
      from_class:
        label: Figures from the class
        formula: >-
          class_stats(character_class=character_class, guile=guile, determination=determination, precision=precision,
          educated='educated' in chosen_benefits, tenacious_spirit='tenacious-spirit' in chosen_benefits,
          extra_proficiency='extra-proficiency' in chosen_benefits,
          limited_proficiencies='limited-proficiencies' in chosen_drawbacks)
      hides:
        label: Damage Reduction of each Thick Hide
        formula: "[benefit.damage_reduction for benefit in chosen_benefits if benefit.damage_reduction > 0]"
      origin_defense:
        label: Defense from the Origin
        signed: true
        formula: benefits['untouchable'].defense_bonus if 'untouchable' in chosen_benefits else 0
      feats_allowed: {formula: 2 + other_feats, label: Feats allowed}
      unmet_feats:
        label: Feats that lack an earlier feat
        formula: >-
          [feat for feat in unique(chosen_feats) if any(needed not in chosen_feats for needed in feat.required_feats)]
      repeated:
        label: Entries taken again with no rule for it
        formula: >-
          [benefit.name for benefit in unique(chosen_benefits)
          if not benefit.repeatable and len([other for other in chosen_benefits if other == benefit]) > 1]
          + [drawback.name for drawback in unique(chosen_drawbacks)
          if not drawback.repeatable and len([other for other in chosen_drawbacks if other == drawback]) > 1]
          + [feat.name for feat in unique(chosen_feats)
          if feat != 'basic-skill-mastery' and len([other for other in chosen_feats if other == feat]) > 1]
    outputs:
      morale: {formula: from_class.morale, label: Morale}
      health:
        label: Health
        formula: >-
          max_health(fitness=fitness_score, size=size, cling_to_life='cling-to-life' in chosen_feats,
          rock_solid='rock-solid' in chosen_benefits, level=1).health
      skill_points: {formula: from_class.skill_points, label: Skill points}
      proficiencies: {formula: from_class.proficiencies, label: Proficiencies to choose}
      abilities:
        label: Level 1 abilities
        group: Class
        empty: See Fantasy Craft
        formula: >-
          [ability for ability in class_abilities
          if ability.character_class == character_class and (ability.core or 1 in ability.levels)]
      class_skills: {formula: character_class.class_skills, label: Class skills, group: Class}
      initiative: {formula: awareness, signed: true, label: Initiative, group: Add to attacks}
      melee_attack: {formula: fitness, signed: true, label: Melee and unarmed attacks, group: Add to attacks}
      ranged_attack: {formula: precision, signed: true, label: Ranged attacks, group: Add to attacks}
      social_attack: {formula: guile, signed: true, label: Social attacks, group: Add to attacks}
      melee_defense: {formula: grace + origin_defense, signed: true, label: Melee Defense, group: Add to Defense}
      ranged_defense: {formula: awareness + origin_defense, signed: true, label: Ranged Defense, group: Add to Defense}
      social_defense: {formula: determination + origin_defense, signed: true, label: Social Defense, group: Add to Defense}
      fortitude_save: {formula: fitness, signed: true, label: Fortitude save, group: Add to saves}
      reflex_save:
        label: Reflex save
        group: Add to saves
        signed: true
        formula: awareness - (drawbacks['lumbering'].reflex_penalty if 'lumbering' in chosen_drawbacks else 0)
      will_save: {formula: determination, signed: true, label: Will save, group: Add to saves}
      run_feet:
        label: Run, out of full armor
        group: Body
        unit: ft.
        formula: run(speed=speed.feet, sure_footed='sure-footed' in chosen_benefits).feet
      reach: {formula: size.reach, label: Reach, group: Body}
      damage_reduction:
        label: Damage Reduction
        group: Body
        formula: max(hides, default=0) + max(0, len(hides) - 1)
      cold_protection:
        label: Cold Protection
        group: Body
        formula: max([benefit.cold_protection for benefit in chosen_benefits if benefit.cold_protection > 0], default=0)
      heat_protection:
        label: Heat Protection
        group: Body
        formula: max([benefit.heat_protection for benefit in chosen_benefits if benefit.heat_protection > 0], default=0)
      true_grit: {formula: "'true-grit' in chosen_feats", label: True Grit, group: When hurt}
      no_pain: {formula: "'no-pain' in chosen_benefits", label: No Pain, group: When hurt}
      burden_of_ages: {formula: "'burden-of-ages' in chosen_drawbacks", label: Burden of Ages, group: When hurt}
      construct:
        label: Halves stress, as a construct
        group: When hurt
        formula: character_type == 'construct' or character_type == 'construct-folk'
    warnings:
      - when: morale < 1
        message: Morale is below 1. The game sets no minimum, so the GM must. The damage tracker needs at least 1.
      - when: min(skill_points, proficiencies) < 0
        message: Skill points or proficiencies are below 0. The game sets no minimum, so the GM must.
      - when: len(chosen_feats) > feats_allowed
        message: "{len(chosen_feats)} feats: at Level 1 this character has {feats_allowed}."
      - when: len(unmet_feats) > 0
        message: "Needs a feat that the character lacks: {unmet_feats}."
      - when: len(repeated) > 0
        message: "Taken more than once, with no rule for a second copy, and counted once: {repeated}."
    sheet:
      noun: Hero
      shows: [morale, health, skill_points, proficiencies]
      starts:
        damage_tracker:
          morale: morale
          maximum_morale: morale
          health: health
          maximum_health: health
          determination: determination_score
          true_grit: true_grit
          no_pain: no_pain
          burden_of_ages: burden_of_ages
          construct: construct
    presets:
      table: species
      inputs:
        size: row.size
        character_type: row.character_type
        speed: row.speed
        other_movement: row.other_movement
        chosen_benefits: >-
          [benefit.row for benefit in row.benefits]
          + ([] if row.options is None else row.options.options[:row.options.choose])
        chosen_drawbacks: "[drawback.row for drawback in row.drawbacks]"
        other_feats: "0"
    examples:
      - title: A gritty human Soldier
        given:
          {character_class: soldier, fitness_score: 14, determination_score: 14, fitness: 2, determination: 2, guile: -1,
           precision: 1, chosen_benefits: [rock-solid, tenacious-spirit, extra-proficiency], chosen_feats: [guts, true-grit]}
        expect:
          {morale: 15, health: 15, skill_points: 3, proficiencies: 8, abilities: [boot-camp], melee_attack: 2,
           will_save: 2, run_feet: 120, damage_reduction: 0, true_grit: true}
        warns: []
      - title: An Unborn Mage
        given:
          {character_class: mage, character_type: construct, fitness_score: 11, guile: 3, precision: -1, awareness: 1,
           chosen_benefits: [thick-hide-3], chosen_drawbacks: [achilles-heel-electricity, limited-proficiencies, lumbering]}
        expect: {morale: 6, health: 11, skill_points: 11, proficiencies: 0, reflex_save: -1, damage_reduction: 3, abilities: []}
        warns: []
      - title: A Goblin Scout who clings to life
        given:
          {character_class: scout, size: small, speed: ground-20, fitness_score: 13, grace: -1, awareness: 2,
           chosen_benefits: [darkvision-i, favored-class, untouchable], chosen_drawbacks: [light-sensitive],
           chosen_feats: [cling-to-life]}
        expect: {morale: 9, health: 14, melee_defense: 1, ranged_defense: 4, run_feet: 80, abilities: [stalker]}
      - title: Feats that break the rules
        given: {chosen_feats: [true-grit, fortunate, fortunate]}
        warns: [3 feats, "lacks: True Grit", "once: Fortunate"]
