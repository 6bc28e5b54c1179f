title: Species
source: {section: "Chapter 1, The Usual Suspects"}
text: >-
  Fantasy Craft's 11 non-human species, rebuilt from the [[topic:origins|Origin tables]]. Any of them loads into the
  [[origin]] as a starting point.
tables:
  species:
    title: The 11 species
    aliases: [races]
    layout: cards
    notes:
      - kind: assumption
        column: total
        text: >-
          The tables put no price on a footprint, or on letting the player pick which attribute is adjusted. Both
          count as free.
    columns:
      size: {type: row, table: sizes, backlink: Species of this size}
      character_type: {type: row, table: character_types, label: Type, backlink: Species of this type}
      body: {type: text, default: Biped}
      reach: {formula: row.size.reach}
      health_factor: {formula: row.size.health_factor, label: Health per point of Fitness, prefix: ×}
      attribute_changes: {type: text, label: Attributes, backlink: Species that adjust it}
      adjustment: {type: row, table: attribute_adjustments, label: Priced as, backlink: Species that have it}
      speed: {type: row, table: mobility, backlink: Species that have it}
      other_movement: {type: list, of: row, table: mobility, label: Other movement, backlink: Species that have it}
      benefits: {type: list, of: reference, table: benefits, backlink: Species that have it}
      options: {type: pick, table: benefits, optional: true, backlink: Species that may choose it}
      drawbacks: {type: list, of: reference, table: drawbacks, backlink: Species that have it}
      total:
        label: Design points
        formula: >-
          row.size.cost
          + row.character_type.cost
          + row.adjustment.cost
          + row.speed.cost
          + sum(movement.cost for movement in row.other_movement)
          + sum(benefit.row.cost for benefit in row.benefits)
          + sum(drawback.row.cost for drawback in row.drawbacks)
          + (0 if row.options is None else row.options.choose * max(option.cost for option in row.options.options))
    checks:
      - that: row.total == origin_limits['budget'].value
        message: "{row.name} costs {row.total} design points, not {origin_limits['budget'].value}."
        except: [drake, rootwalker]
      - that: len(row.drawbacks) <= origin_limits['drawbacks'].value
        message: "{row.name} has too many drawbacks."
    rows:
      - id: drake
        name: Drake
        size: large-reach-2
        character_type: beast
        body: Quadruped, 2×3
        attribute_changes: +2 [[attributes/fitness]] or [[attributes/guile]], −2 [[attributes/precision]]
        adjustment: plus-2-minus-2
        speed: ground-30
        other_movement: [flight-50]
        benefits:
          - fire-breather
          - {row: natural-attacks, with: [Bite II, Claw II]}
        notes:
          - kind: assumption
            column: total
            printed: 6
            text: >-
              The Drake's entry charges 2.5 for [[benefits/fire-breather]], which the benefit list prices at 2. At
              list prices it falls half a point short. It is kept as printed.
      - id: dwarf
        name: Dwarf
        aliases: [Dwarves]
        size: medium
        character_type: folk
        attribute_changes: +4 [[attributes/determination]], −2 [[attributes/grace]]
        adjustment: plus-4-minus-2
        speed: ground-20
        benefits: [call-of-the-clans, darkvision-i, improved-stability, long-practice]
        drawbacks:
          - {row: banned-actions, with: ["[[undefined_terms/kick]]", "[[skill_checks/jump]]", "[[skill_checks/swim]]"]}
          - {row: insular, with: [non-Dwarves]}
      - id: elf
        name: Elf
        aliases: [Elves]
        size: medium
        character_type: fey
        attribute_changes: +4 [[attributes/awareness]], −2 [[attributes/determination]]
        adjustment: plus-4-minus-2
        speed: ground-40
        benefits: [light-sleeper]
        options: {choose: 2, from: [all-terrain, eagle-eyes, overwhelming-presence, sharp-hearing]}
        drawbacks: [burden-of-ages]
      - id: giant
        name: Giant
        size: large-reach-2
        character_type: folk
        body: Biped, 1×1
        attribute_changes: No adjustment
        adjustment: no-adjustment
        speed: ground-50
        benefits:
          - hurled-proficiency
          - improved-stability
          - sterner-stuff
          - {row: natural-attack, name: Trample, with: [grade II]}
        notes:
          - kind: assumption
            column: benefits
            text: >-
              Trample is not in the benefit lists. It is taken as a [[benefits/natural-attack]], which costs the same.
      - id: goblin
        name: Goblin
        size: small
        character_type: folk
        attribute_changes: +2 [[attributes/fitness]] and [[attributes/determination]], −2 [[attributes/grace]] and [[attributes/guile]]
        adjustment: plus-2-to-two-minus-2-to-two
        speed: ground-20
        benefits:
          - darkvision-i
          - row: favored-class
            name: Fear the Warg-Riders
            with: ["[[classes/lancer]]", "[[classes/priest]]", "[[classes/scout]]", "otherwise [[undefined_terms/ambush-basics]]"]
          - untouchable
        drawbacks: [light-sensitive]
        text: >-
          The extra [[undefined_terms/class-level]] from Fear the Warg-Riders also counts toward
          [[undefined_terms/casting-level]].
        notes:
          - kind: assumption
            column: benefits
            text: Fear the Warg-Riders is not in the benefit lists. It is taken as a [[benefits/favored-class]].
      - id: ogre
        name: Ogre
        size: large
        character_type: folk
        body: Biped, 1×1
        attribute_changes: +2 [[attributes/fitness]] and [[attributes/determination]], −2 [[attributes/guile]]
        adjustment: plus-2-to-two-minus-2
        speed: ground-30
        benefits:
          - adaptable-diet
          - no-pain
          - row: favored-class
            name: Terrors of Blood and Bone
            with:
              - "[[classes/mage]]"
              - "[[classes/priest]]"
              - "[[classes/soldier]]"
              - otherwise [[feats/basic-skill-mastery]] in [[skills/athletics]] and [[skills/intimidate]]
        drawbacks:
          - row: banned-actions
            with: ["[[skill_checks/influence]]", "[[skill_checks/outmaneuver]]", "[[skill_checks/tumble]]"]
          - {row: reviled, with: [non-Ogres]}
        text: >-
          The extra [[undefined_terms/class-level]] from Terrors of Blood and Bone also counts toward
          [[undefined_terms/casting-level]], but brings no spell points.
        notes:
          - kind: assumption
            column: benefits
            printed: fatigued or shaken
            text: >-
              The Ogre's [[benefits/no-pain]] names other conditions than the listed benefit, and this game has no
              fatigued condition. The listed benefit is used.
          - kind: assumption
            column: benefits
            text: Terrors of Blood and Bone is not in the benefit lists. It is taken as a [[benefits/favored-class]].
      - id: orc
        name: Orc
        size: medium
        character_type: folk
        attribute_changes: +3 [[attributes/determination]] and [[attributes/fitness]], −3 [[attributes/guile]]
        adjustment: plus-3-to-two-minus-3
        speed: ground-30
        benefits:
          - always-ready
          - row: favored-class
            name: Black Hand, Black Heart
            with:
              - "[[classes/burglar]]"
              - "[[classes/priest]]"
              - "[[classes/soldier]]"
              - otherwise [[feats/basic-skill-mastery]] in [[skills/intimidate]] and [[skills/survival]]
        drawbacks:
          - {row: banned-actions, with: ["[[skill_checks/calm]]", "[[skill_checks/influence]]"]}
          - light-sensitive
        text: >-
          The extra [[undefined_terms/class-level]] from Black Hand, Black Heart also counts toward
          [[undefined_terms/casting-level]], but brings no spell points.
        notes:
          - kind: assumption
            column: benefits
            text: Black Hand, Black Heart is not in the benefit lists. It is taken as a [[benefits/favored-class]].
          - kind: assumption
            column: drawbacks
            text: >-
              The Orc bans 2 checks where [[drawbacks/banned-actions]] asks for 3, at the same price. It is kept as
              printed.
      - id: pech
        name: Pech
        size: small
        character_type: folk
        attribute_changes: +3 [[attributes/grace]]
        adjustment: plus-3
        speed: ground-30
        benefits: [enlightened-focus, hearty-appetite, hurled-proficiency]
        notes:
          - kind: erratum
            column: total
            text: >-
              The Pech's entry leaves out the price of [[benefits/enlightened-focus]], so its printed prices add up to
              only 5.
      - id: rootwalker
        name: Rootwalker
        size: large
        character_type: plant
        body: Biped, 1×1
        attribute_changes: No adjustment
        adjustment: no-adjustment
        speed: ground-30
        benefits:
          - {row: camouflage, with: [Desert, Forest/Jungle, Swamp]}
          - light-sleeper
          - thick-hide-2
          - row: favored-class
            name: Warders of the Wood
            with: ["[[classes/explorer]]", "[[classes/keeper]]", "[[classes/priest]]", "otherwise [[undefined_terms/iron-will]]"]
        drawbacks: [achilles-heel-fire, lumbering]
        text: >-
          The extra [[undefined_terms/class-level]] from Warders of the Wood also counts toward
          [[undefined_terms/casting-level]].
        notes:
          - kind: assumption
            column: total
            printed: 6
            text: >-
              The Rootwalker's entry charges 2.5 for the [[character_types/plant]] type, which Table 1.B prices at 2.
              At table prices it falls half a point short. It is kept as printed.
          - kind: assumption
            column: benefits
            text: Warders of the Wood is not in the benefit lists. It is taken as a [[benefits/favored-class]].
      - id: saurian
        name: Saurian
        size: medium
        character_type: folk
        attribute_changes: +2 [[attributes/grace]], +2 to an attribute you pick, −2 to an attribute you pick
        adjustment: plus-2-to-two-minus-2
        speed: ground-30
        benefits:
          - darkvision-i
          - {row: natural-attacks, with: [Bite II, Tail Slap II]}
          - untouchable
        drawbacks: [cold-blooded]
      - id: unborn
        name: Unborn
        size: medium
        character_type: construct
        attribute_changes: +2 to an attribute you pick, −2 [[attributes/grace]]
        adjustment: plus-2-minus-2
        speed: ground-30
        benefits: [thick-hide-3]
        drawbacks: [achilles-heel-electricity, limited-proficiencies, lumbering]
