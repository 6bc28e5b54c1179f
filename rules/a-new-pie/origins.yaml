title: Building an Origin
aliases: [Origins, Talent, Creating a Talent]
source: {section: "Chapter 1, Origins, Assemble!"}
text: |-
  An Origin gives a character a background, and most abilities that do not come from a class. It is a Talent (for a
  human) or a [[species|Species]] (for anyone else), plus a [[undefined_terms/specialty]]. A Talent describes
  personality or descent; a Specialty, schooling or an earlier career.

  A setting usually lists its Origins. With the GM's approval, players may build a Talent or Species of their own from
  design points.
notes:
  - kind: assumption
    text: >-
      No rule breaks a tie when an [[attribute_adjustments|adjustment]] goes to your lowest attribute, your highest or
      the lower of a pair. The player picks.
  - kind: gap
    text: An attribute adjustment that Table 1.A does not list has no price, and nor has a speed missing from Table 1.B.
procedures:
  building_an_origin:
    title: Building a Talent or Species
    source: {section: "Chapter 1, Creating a Talent"}
    steps:
      - id: kind
        name: Is the character human?
        branches: [{label: "Yes", to: talent}, {label: "No", to: species}]
      - id: talent
        name: Set a Talent's attributes
        next: body
        text: Take one of the [[attribute_adjustments|adjustments]] that is not for Species only.
      - id: species
        name: Set a Species' attributes
        text: Take any one [[attribute_adjustments|adjustment]].
      - id: body
        name: Set size, type and speed
        text: >-
          Take a [[sizes|size]], a [[character_types|type]] and your [[mobility|movement]]. Talents are usually
          [[sizes/medium]] [[character_types/folk]] with [[mobility/ground-30]], but may vary.
      - id: benefits
        name: Select benefits
        text: Look through the dearest [[benefits|benefits]] first.
      - id: drawbacks
        name: Add drawbacks if needed
        text: >-
          [[drawbacks]] bring the cost down. Their number is [[origin_limits/drawbacks|limited]].
      - id: total
        name: Is it exactly on budget?
        text: The costs must add up to the [[origin_limits/budget|budget]]. The [[origin]] keeps count.
        branches: [{label: "Yes", to: done}, {label: "No", to: benefits}]
      - id: done
        name: Pair it with a Specialty
        end: true
        text: With a [[undefined_terms/specialty]] and the GM's approval, the Origin is complete.
calculators:
  origin:
    title: Origin builder
    aliases: [Talent builder, Species builder]
    source: {section: "Chapter 1, Creating a Talent"}
    beside: origin_limits
    text: >-
      Prices a Talent or Species and names each limit that it breaks. Start from nothing, or from one of the
      [[species|11 species]].
    notes:
      - kind: assumption
        when: len(chosen_drawbacks) > 0 and min(adjustment.cost, character_type.cost, speed.cost) < 0
        text: >-
          An adjustment, type or speed with a negative cost is not counted as a drawback. The game does not say either
          way.
      - kind: gap
        when: len(repeated) + len(included) > 0 or flights > 1 or swims > 1 or favored_classes > 1
        text: >-
          The game neither forbids an Origin to double up nor says what that would do. Each entry is priced as listed,
          and the GM decides.
    inputs:
      kind: {type: choice, options: [talent, species], default: talent, label: Talent or Species}
      adjustment: {type: row, table: attribute_adjustments, default: plus-1, label: Attribute adjustment}
      size: {type: row, table: sizes, default: medium, group: Body}
      character_type: {type: row, table: character_types, default: folk, label: Type, group: Body}
      speed: {type: row, table: mobility, where: {mode: [immobile, ground]}, default: ground-30, group: Body}
      other_movement:
        type: list
        of: row
        table: mobility
        where: {mode: [swim, flight]}
        unique: true
        label: Swimming and flight
        group: Body
      chosen_benefits: {type: list, of: row, table: benefits, label: Benefits, group: Benefits and drawbacks}
      chosen_drawbacks: {type: list, of: row, table: drawbacks, label: Drawbacks, group: Benefits and drawbacks}
      other_feats: {type: integer, min: 0, max: 5, default: 0, label: First-tier feats, group: Not in the lists}
      other_proficiencies:
        {type: integer, min: 0, max: 10, default: 0, label: Proficiencies and tricks, group: Not in the lists}
    values:
      budget: {formula: "origin_limits['budget'].value", label: Design point budget}
      drawback_limit: {formula: "origin_limits['drawbacks'].value", label: Most drawbacks allowed}
      advised_entries: {formula: "origin_limits['entries'].value", label: Most entries advised}
      entries:
        label: Benefits and drawbacks taken
        formula: len(chosen_benefits) + drawback_count + other_feats + other_proficiencies
      repeated:
        label: Entries taken again with no rule for it
        formula: >-
          [benefit.name for benefit in unique(chosen_benefits)
          if not benefit.repeatable and len([other for other in chosen_benefits if other == benefit]) > 1]
          + [drawback.name for drawback in unique(chosen_drawbacks)
          if not drawback.repeatable and len([other for other in chosen_drawbacks if other == drawback]) > 1]
      included:
        label: Benefits that another entry already gives
        formula: >-
          [benefit for benefit in unique(chosen_benefits)
          if any(benefit in other.includes for other in chosen_benefits)
          or any(benefit in drawback.includes for drawback in chosen_drawbacks)]
      flights:
        label: Flight speeds taken
        formula: len([movement for movement in other_movement if movement.mode == 'flight'])
      swims:
        label: Swim speeds taken
        formula: len([movement for movement in other_movement if movement.mode == 'swim'])
      favored_classes:
        label: Favored Class benefits taken
        formula: len([benefit for benefit in chosen_benefits if benefit.group == 'favored-class'])
      wrong_adjustment:
        label: Species-only adjustment on a Talent
        formula: kind == 'talent' and adjustment.species_only
      wrong_flight:
        label: Flight that needs the Beast type
        formula: >-
          [movement.name for movement in other_movement if movement.beast_only and character_type != 'beast']
      non_human:
        label: Entries marked non-human
        formula: >-
          [benefit.name for benefit in chosen_benefits if benefit.non_human]
          + [drawback.name for drawback in chosen_drawbacks if drawback.non_human]
    outputs:
      total:
        label: Points spent
        formula: adjustment.cost + body_cost + benefit_cost + drawback_cost
      remaining: {formula: budget - total, label: Points left}
      legal:
        label: Within the rules
        formula: >-
          total == budget and drawback_count <= drawback_limit and not wrong_adjustment and len(wrong_flight) == 0
      body_cost:
        label: Cost of size, type and movement
        group: Where the points go
        formula: size.cost + character_type.cost + speed.cost + sum(movement.cost for movement in other_movement)
      benefit_cost:
        label: Cost of benefits
        group: Where the points go
        formula: >-
          sum(benefit.cost for benefit in chosen_benefits)
          + other_feats * origin_limits['feat'].value
          + other_proficiencies * origin_limits['proficiency-or-trick'].value
      drawback_cost:
        label: Cost of drawbacks
        group: Where the points go
        formula: sum(drawback.cost for drawback in chosen_drawbacks)
      drawback_count: {formula: len(chosen_drawbacks), label: Drawbacks taken, group: Where the points go}
    warnings:
      - when: total > budget
        message: "{total - budget} over budget: an Origin must cost exactly {budget}."
      - when: total < budget
        message: "{remaining} still to spend: an Origin must cost exactly {budget}."
      - when: drawback_count > drawback_limit
        message: "{drawback_count} drawbacks: the limit is {drawback_limit}."
      - when: wrong_adjustment
        message: Only a Species may take the adjustment “{adjustment.name}”.
      - when: len(wrong_flight) > 0
        message: Only a Beast may take {wrong_flight}, as Table 1.B is read here.
      - when: len(repeated) > 0
        message: "Taken more than once, with no rule for a second copy: {repeated}."
      - when: len(included) > 0
        message: "Another entry already gives all that this does: {included}."
      - when: flights > 1
        message: "{flights} flight speeds: each is paid for, but only one is needed."
      - when: swims > 1
        message: "{swims} swim speeds: each is paid for, but only one is needed."
      - when: favored_classes > 1
        message: "{favored_classes} Favored Class benefits: the game does not say how they combine."
      - when: kind == 'talent' and len(non_human) > 0
        message: >-
          Unlikely in a human Talent, short of cybernetics, gene tweaks or extreme training: {non_human}.
      - when: kind == 'talent' and entries > advised_entries
        message: "{entries} benefits and drawbacks: a Talent is best kept to {advised_entries} or fewer."
    sheet:
      noun: Origin
      shows: [total, remaining, legal]
      starts:
        character:
          size: size
          character_type: character_type
          speed: speed
          other_movement: other_movement
          chosen_benefits: chosen_benefits
          chosen_drawbacks: chosen_drawbacks
          other_feats: other_feats
    presets:
      table: species
      inputs:
        kind: "'species'"
        adjustment: row.adjustment
        size: row.size
        character_type: row.character_type
        speed: row.speed
        other_movement: row.other_movement
        chosen_benefits: >-
          [benefit.row for benefit in row.benefits]
          + ([] if row.options is None else row.options.options[:row.options.choose])
        chosen_drawbacks: "[drawback.row for drawback in row.drawbacks]"
    examples:
      - title: A scholar's Talent
        given: {adjustment: plus-1-to-two, chosen_benefits: [educated, if-i-recall]}
        expect: {total: 6, remaining: 0, legal: true}
        warns: []
      - title: A cyborg Talent
        given: {adjustment: plus-1-to-two, chosen_benefits: [darkvision-i, linguist], other_feats: 1}
        expect: {total: 6, legal: true}
        warns: [Darkvision I]
      - title: A Talent that breaks the limits
        given:
          adjustment: plus-3
          other_movement: [flight-30]
          chosen_benefits: [destiny, always-ready]
          chosen_drawbacks: [insular, naive, lumbering, reviled]
        expect: {total: 7, remaining: -1, legal: false, drawback_count: 4}
        warns: [1 over budget, 4 drawbacks, Only a Species, Only a Beast, best kept to 5]
      - title: A wingless Drake
        given:
          kind: species
          adjustment: plus-2-minus-2
          size: large-reach-2
          character_type: beast
          chosen_benefits: [fire-breather, natural-attacks]
        expect: {total: 3, body_cost: -0.5, benefit_cost: 3.5, legal: false}
        warns: [3 still to spend]
      - title: Educated twice
        given: {chosen_benefits: [educated, educated]}
        expect: {total: 6}
        warns: ["second copy: Educated"]
      - title: Reviled three times, with two flight speeds
        given:
          kind: species
          other_movement: [flight-40, flight-60]
          chosen_benefits: [destiny, cat-fall]
          chosen_drawbacks: [reviled, reviled, reviled]
        expect: {total: 6}
        warns: ["second copy: Reviled", 2 flight speeds]
      - title: Two Thick Hides, which stack
        given: {kind: species, chosen_benefits: [thick-hide-3, thick-hide-3, no-pain]}
        expect: {total: 6, legal: true}
        warns: []
      - title: Cold Acclimation beside Cold Tolerance
        given: {kind: species, chosen_benefits: [cold-tolerance, cold-acclimation, destiny]}
        expect: {total: 6}
        warns: ["this does: Cold Acclimation"]
  max_health:
    title: Maximum Health
    source: {section: "Chapter 1, Table 1.B"}
    text: Your [[attributes/fitness]] score, scaled by your [[sizes|size]], is your maximum [[pools/health]].
    inputs:
      fitness: {type: integer, min: 1, max: 50, default: 10, label: Fitness score}
      size: {type: row, table: sizes, default: medium}
      cling_to_life: {type: boolean, default: false, label: Cling to Life feat}
      rock_solid: {type: boolean, default: false, label: Rock-Solid benefit}
      level: {type: integer, min: 1, max: 60, default: 1, label: Career Level, shown_for: {rock_solid: [true]}}
    values:
      scaled: {formula: fitness * size.health_factor, label: Fitness scaled by size}
      feat_bonus: {formula: "feats['cling-to-life'].health_bonus if cling_to_life else None", label: Health from Cling to Life}
      origin_bonus:
        label: Health from Rock-Solid
        formula: level * benefits['rock-solid'].health_bonus if rock_solid else 0
    outputs:
      health:
        label: Maximum Health
        type: integer
        formula: >-
          (ceil(scaled) if size.rounding == 'up' else floor(scaled))
          + (0 if feat_bonus is None else feat_bonus) + origin_bonus
    examples:
      - {title: "Small, Fitness 13", given: {fitness: 13, size: small}, expect: {health: 9}}
      - {title: "Hulking, Fitness 13", given: {fitness: 13, size: hulking}, expect: {health: 19}}
      - {title: "Large, Fitness 15", given: {fitness: 15, size: large}, expect: {health: 22}}
      - {title: Clinging to life, given: {fitness: 12, size: medium, cling_to_life: true}, expect: {health: 17}}
      - {title: Rock-Solid at Level 4, given: {fitness: 13, size: small, rock_solid: true, level: 4}, expect: {health: 13}}
tables:
  origin_limits:
    title: Limits and standard prices
    name_label: Limit or price
    source: {section: "Chapter 1, Species & Talents Benefits"}
    columns:
      value: {type: integer}
    rows:
      - id: budget
        name: Design point budget
        aliases: [design points]
        value: 6
        source: {section: "Chapter 1, Creating a Talent"}
        text: A finished Talent or Species costs exactly this much.
      - id: drawbacks
        name: Most drawbacks
        value: 3
        text: A Talent or Species may have no more [[drawbacks|drawbacks]] than this.
      - id: entries
        name: Most entries advised
        value: 5
        text: Advice for a Talent, counting benefits and drawbacks together. Three is better still.
      - id: feat
        name: Price of a feat
        value: 3
        text: For any first-tier feat, which is one with no other feat among its prerequisites.
      - id: proficiency-or-trick
        name: Price of a proficiency or trick
        value: 1
        text: For a specific one that the [[benefits|benefit list]] does not name.
  attribute_adjustments:
    title: Attribute adjustments
    name_label: Adjustment
    source: {section: "Chapter 1, Table 1.A"}
    text: >-
      “One”, “two” and “three” count the [[attributes|attributes]] that change. The designer names them, and both
      halves of a pair.
    columns:
      cost: {type: number}
      species_only: {type: boolean, default: false, label: Species only}
      example: {type: text, optional: true}
    rows:
      - id: no-adjustment
        name: No adjustment
        cost: -1
      - id: plus-1
        name: +1 to one
        cost: 0
        example: +1 Guile
      - id: plus-2-minus-2
        name: +2 to one, −2 to one
        cost: 0
        example: +2 Grace, −2 Precision
      - id: plus-1-lowest-then-lowest
        name: +1 to your lowest, then +1 to your lowest
        cost: 0.5
      - id: plus-1-lowest-then-highest
        name: +1 to your lowest, then +1 to your highest
        cost: 1
      - id: plus-2-lower-of-pair
        name: +2 to the lower of a pair
        cost: 1
        example: +2 to the lower of Fitness and Determination
      - id: plus-1-to-two
        name: +1 to two
        cost: 1
        example: +1 Awareness and Guile
      - id: plus-2
        name: +2 to one
        cost: 1.5
        example: +2 Determination
      - id: minus-2
        name: −2 to one
        cost: -2
        species_only: true
        example: −2 Fitness
      - id: minus-1
        name: −1 to one
        cost: -1.5
        species_only: true
        example: −1 Precision
      - id: plus-2-minus-4
        name: +2 to one, −4 to one
        cost: -1
        species_only: true
        example: +2 Precision, −4 Fitness
      - id: plus-2-minus-2-to-two
        name: +2 to one, −2 to two
        cost: -1
        species_only: true
        example: +2 Awareness, −2 Determination and Grace
      - id: plus-1-minus-1
        name: +1 to one, −1 to one
        cost: -0.5
        species_only: true
        example: +1 Precision, −1 Determination
      - id: plus-2-lower-of-pair-minus-2
        name: +2 to the lower of a pair, −2 to one
        cost: -0.5
        species_only: true
        example: +2 to the lower of Fitness and Guile, −2 Grace
      - id: plus-3-lower-of-pair-minus-3
        name: +3 to the lower of a pair, −3 to one
        cost: 0
        species_only: true
        example: +3 to the lower of Grace and Guile, −3 Determination
      - id: plus-4-minus-6
        name: +4 to one, −6 to one
        cost: 0.5
        species_only: true
        example: +4 Grace, −6 Determination
      - id: plus-2-to-two-minus-4
        name: +2 to two, −4 to one
        cost: 0.5
        species_only: true
        example: +2 Awareness and Determination, −4 Guile
        notes:
          - kind: erratum
            column: example
            printed: –Guile
            text: The example has lost its number.
      - id: plus-4-minus-2-to-three
        name: +4 to one, −2 to three
        cost: 1
        species_only: true
        example: +4 Guile, −2 Grace, Fitness and Precision
      - id: plus-3-minus-3
        name: +3 to one, −3 to one
        cost: 1
        species_only: true
        example: +3 Grace, −3 Awareness
      - id: plus-2-to-two-minus-2-to-two
        name: +2 to two, −2 to two
        cost: 1
        species_only: true
        example: +2 Fitness and Guile, −2 Determination and Precision
      - id: plus-3-lower-of-pair-minus-1
        name: +3 to the lower of a pair, −1 to one
        cost: 1
        species_only: true
        example: +3 to the lower of Grace and Guile, −1 Determination
      - id: plus-4-minus-4
        name: +4 to one, −4 to one
        cost: 1.5
        species_only: true
        example: +4 Fitness, −4 Precision
      - id: plus-3-lower-of-pair
        name: +3 to the lower of a pair
        cost: 2
        species_only: true
        example: +3 to the lower of Determination and Fitness
      - id: plus-4-minus-2-to-two
        name: +4 to one, −2 to two
        cost: 2
        species_only: true
        example: +4 Precision, −2 Guile and Grace
      - id: plus-4-lower-of-pair-minus-2
        name: +4 to the lower of a pair, −2 to one
        cost: 2
        species_only: true
        example: +4 to the lower of Awareness and Guile, −2 Fitness
      - id: plus-3-minus-1
        name: +3 to one, −1 to one
        cost: 2
        species_only: true
        example: +3 Determination, −1 Grace
      - id: plus-2-to-two-minus-2
        name: +2 to two, −2 to one
        cost: 2
        species_only: true
        example: +2 Grace and Precision, −2 Awareness
      - id: plus-3-to-two-minus-3-to-two
        name: +3 to two, −3 to two
        cost: 2.5
        species_only: true
        example: +3 Awareness and Fitness, −3 Guile and Grace
      - id: plus-4-minus-2
        name: +4 to one, −2 to one
        cost: 2.5
        species_only: true
        example: +4 Grace, −2 Determination
      - id: plus-3
        name: +3 to one
        cost: 3
        species_only: true
        example: +3 Precision
      - id: plus-2-to-two
        name: +2 to two
        cost: 3
        species_only: true
        example: +2 Grace and Fitness
      - id: plus-4-lower-of-pair
        name: +4 to the lower of a pair
        cost: 3
        species_only: true
        example: +4 to the lower of Grace and Guile
      - id: plus-2-to-three-minus-2
        name: +2 to three, −2 to one
        cost: 3
        species_only: true
        example: +2 Determination, Fitness and Grace, −2 Guile
      - id: plus-3-to-two-minus-3
        name: +3 to two, −3 to one
        cost: 3
        species_only: true
        example: +3 Grace and Fitness, −3 Determination
  sizes:
    title: Sizes
    name_label: Size
    aliases: [Size category]
    source: {section: "Chapter 1, Table 1.B"}
    columns:
      cost: {type: number}
      reach: {type: integer, default: 1}
      health_factor: {type: number, label: Health per point of Fitness, prefix: ×}
      rounding: {type: choice, options: [up, down], optional: true, label: Rounded}
    rows:
      - {id: small, name: Small, cost: 0, health_factor: 2/3, rounding: up}
      - {id: medium, name: Medium, cost: 0, health_factor: 1}
      - {id: hulking, name: Hulking, cost: 1, health_factor: 1.5, rounding: down, text: Wields Medium-scale weapons.}
      - {id: large, name: Large (reach 1), cost: 1, health_factor: 1.5, rounding: down}
      - {id: large-reach-2, name: Large (reach 2), cost: 1.5, reach: 2, health_factor: 1.5, rounding: down}
  character_types:
    title: Character types
    name_label: Type
    source: {section: "Chapter 1, Table 1.B"}
    columns:
      cost: {type: number}
    rows:
      - id: beast
        name: Beast
        cost: -2
        text: >-
          With no hands, you cannot do fine handiwork. You can ready armor, handheld gear or a weapon other than a
          natural one only once it has been adapted for you.
      - id: fey
        name: Fey
        cost: 0
        text: >-
          Bystanding animals will not attack you unless trained against fey. Only diseases that specifically affect
          fey can touch you. Age never changes your attributes.
      - {id: folk, name: Folk, cost: 0}
      - id: plant
        name: Plant
        cost: 2
        text: >-
          Disease, poison and [[undefined_terms/sneak-attack-damage|sneak attack damage]] harm you only if they
          specifically affect plants.
        notes:
          - kind: assumption
            column: cost
            printed: 2.5
            text: >-
              The [[species/rootwalker]] pays half a point more for this type, and only so reaches 6. New builds pay
              the table's price, at which the Rootwalker comes to 5.5.
      - id: outsider-folk
        name: Outsider/Folk
        cost: 2.5
        notes:
          - kind: gap
            text: Outsider/Folk has a price but no rules.
      - id: outsider
        name: Outsider
        cost: 3
        notes:
          - kind: gap
            text: Outsider has a price but no rules.
      - id: horror
        name: Horror
        cost: 4
        notes:
          - kind: gap
            text: Horror has a price but no rules.
      - id: construct-folk
        name: Construct/Folk
        cost: 4
        text: |-
          Disease, poison and [[undefined_terms/sneak-attack-damage|sneak attack damage]] harm you only if they
          specifically affect constructs. [[damage_types/stress|Stress damage]] is halved, rounding up.

          You regain [[pools/health]] through repair, not healing, which takes a [[fields|field]] suited to what you
          are made of, never [[fields/medicine]].
      - id: construct
        name: Construct
        cost: 6
        text: >-
          As [[character_types/construct-folk]], and time alone restores no [[pools/health]]. Unless you gain the
          [[character_types/folk]] type, age never changes your attributes and you need no food, sleep or air.
  mobility:
    title: Mobility
    name_label: Movement
    aliases: [Speed, Base Speed, Swim Speed, Winged Flight]
    source: {section: "Chapter 1, Table 1.B"}
    notes:
      - kind: assumption
        column: beast_only
        text: >-
          The table tags three flight speeds “beast” without explaining it. They are taken to need the
          [[character_types/beast]] type.
      - kind: assumption
        column: mode
        printed: increases by 2 or 4 while hovering
        text: Flight's error range has two figures and one condition. It is read as 2 aloft and 4 hovering.
    columns:
      mode: {type: choice, options: [immobile, ground, swim, flight]}
      feet: {type: integer, label: Speed, unit: ft.}
      cost: {type: number}
      beast_only: {type: boolean, default: false, label: Beast only}
    rows:
      - {id: immobile, name: Immobile, mode: immobile, feet: 0, cost: -2}
      - {id: ground-10, name: Base Speed 10 ft., mode: ground, feet: 10, cost: -1}
      - {id: ground-20, name: Base Speed 20 ft., mode: ground, feet: 20, cost: -0.5}
      - {id: ground-30, name: Base Speed 30 ft., mode: ground, feet: 30, cost: 0}
      - {id: ground-40, name: Base Speed 40 ft., mode: ground, feet: 40, cost: 1}
      - {id: ground-50, name: Base Speed 50 ft., mode: ground, feet: 50, cost: 2}
      - {id: ground-60, name: Base Speed 60 ft., mode: ground, feet: 60, cost: 2.5}
      - {id: ground-75, name: Base Speed 75 ft., mode: ground, feet: 75, cost: 3}
      - {id: swim-30, name: Swim Speed 30 ft., mode: swim, feet: 30, cost: 1.5}
      - {id: swim-40, name: Swim Speed 40 ft., mode: swim, feet: 40, cost: 2}
      - id: flight-30
        name: Winged Flight 30 ft.
        mode: flight
        feet: 30
        cost: 2
        beast_only: true
        text: &flight >-
          In the air, you count as 1 [[sizes|size]] larger for [[undefined_terms/defense]], [[skill_checks/blend]] and
          [[undefined_terms/sneak]]. The [[undefined_terms/error|error range]] of your attacks and
          [[undefined_terms/spellcasting]] is 2 wider, or 4 when you hover.
      - {id: flight-40, name: Winged Flight 40 ft., mode: flight, feet: 40, cost: 2.5, text: *flight}
      - {id: flight-50, name: Winged Flight 50 ft., mode: flight, feet: 50, cost: 2.5, beast_only: true, text: *flight}
      - {id: flight-60, name: Winged Flight 60 ft., mode: flight, feet: 60, cost: 3, text: *flight}
      - {id: flight-75, name: Winged Flight 75 ft., mode: flight, feet: 75, cost: 3, beast_only: true, text: *flight}
