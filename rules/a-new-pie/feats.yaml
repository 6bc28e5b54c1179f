title: Feats
source: {section: "Chapter 2, from Melee Combat Feats to Terrain Feats"}
text: The feats that this game adds or rewrites. You [[play_rules/starting-feats|choose your own]] from Level 1.
tables:
  feats:
    title: New and changed feats
    layout: cards
    columns:
      group: {type: choice, options: [melee-combat, ranged-combat, chance, gear, skill, species, style, terrain]}
      required_feats: {type: list, of: row, table: feats, label: Needs the feat, backlink: Opens}
      prerequisites: {type: text, optional: true, backlink: Prerequisite of}
      health_bonus: {type: integer, optional: true, label: Maximum Health, signed: true}
      impairment: {type: integer, optional: true, label: Impairment per grade}
    rows:
      - id: combined-melee-attacks
        name: Combined Melee Attacks
        group: melee-combat
        text: |-
          Once a round, help an adjacent ally's melee attack if you have the same weapon readied. Their attack check,
          damage roll and [[undefined_terms/keen]] each get a +1 [[keywords/teamwork|teamwork bonus]], or +3 if you
          are a [[undefined_terms/special-character|special character]].

          Weapons are the same if their stat line and any craftsmanship upgrade match. Materials, customizations,
          essences and charms may differ.
      - id: combined-ranged-attacks
        name: Combined Ranged Attacks
        group: ranged-combat
        text: |-
          Once a round, help an adjacent ally's ranged attack if you have the same weapon readied. Their attack check,
          damage roll and [[undefined_terms/keen]] each get a +1 [[keywords/teamwork|teamwork bonus]], or +3 if you
          are a [[undefined_terms/special-character|special character]]. It costs 1 shot if the weapon is hurled or
          takes ammunition.

          Weapons are the same if their stat line and any craftsmanship upgrade match. Materials, customizations,
          essences and charms may differ.
      - id: fortunate
        name: Fortunate
        group: chance
        text: >-
          Roll a d20 whenever you spend an [[undefined_terms/action-dice|action die]]. An even number earns a bonus
          action die when the round ends. Each session, this can earn one die per Chance feat that you have.
      - id: on-a-roll
        name: On a Roll
        group: chance
        prerequisites: A [[undefined_terms/special-character|special character]]
        text: >-
          Every bonus [[undefined_terms/action-dice|action die]] that you gain comes with 1 [[undefined_terms/edge]].
      - id: not-as-bad-as-it-looks
        name: Not as Bad as It Looks…
        group: chance
        prerequisites: The [[undefined_terms/lucky-break]] feat
        text: >-
          Spending an [[undefined_terms/action-dice|action die]] also removes 1 grade from one of
          [[conditions/exhausted]], [[conditions/injured]] and [[conditions/shaken]]. Your last die removes 1 grade
          from all three.
        notes:
          - kind: gap
            column: prerequisites
            text: Lucky Break appears nowhere else in the game. Nothing says that it is [[feats/fortunate]].
      - id: bandage
        name: Bandage
        group: gear
        prerequisites: At least 1 rank in [[skills/expertise]]
        text: >-
          Gain the [[fields/medicine]] field. Without a [[action_rules/kits|doctor's bag]], your medical Expertise
          checks still count as trained. With one, you can [[actions/mend]] each character once more per session.
        notes:
          - kind: assumption
            text: Mend is limited per scene, but this extra use is per session. Both are kept as printed.
      - id: crafting-basics
        name: Crafting Basics
        group: gear
        prerequisites: At least 1 rank in [[skills/profession]]
        text: >-
          Each crafting check yields 2 times the item value. Your maximum [[undefined_terms/crafting-complexity]]
          rises by 1 per Gear feat that you have.
      - id: crafting-mastery
        name: Crafting Mastery
        group: gear
        required_feats: [crafting-basics]
        text: >-
          Each crafting check now yields 3 times the item value. To speed the work, you can put in coin and raw
          materials worth up to twice that value.
      - id: crafting-supremacy
        name: Crafting Supremacy
        group: gear
        required_feats: [crafting-mastery]
        text: >-
          Each crafting check now yields 4 times the item value. You can shorten the making time one step along years,
          months, weeks, days, hours.
      - id: basic-skill-mastery
        name: Basic Skill Mastery
        group: skill
        text: |-
          Pick two [[skills|skills]], at most one of them a key skill. With both, your
          [[undefined_terms/threat|threat range]] is 19–20 and you add +2 as an
          [[undefined_terms/bonus-types|insight bonus]].

          You can take it again for other skills. Each copy is a separate feat, named for its pair.
        notes:
          - kind: gap
            printed: page XX
            text: The page reference for key skills was never filled in.
      - id: cling-to-life
        name: Cling to Life
        group: species
        prerequisites: The [[campaign_qualities/big-damn-heroes]] campaign quality
        health_bonus: 5
        text: >-
          +5 maximum [[pools/health]]. On [[desperation/becoming-desperate|becoming desperate]], you at once
          stop being [[undefined_terms/baffled]], [[undefined_terms/enraged]], [[undefined_terms/fixated]],
          [[undefined_terms/frightened]] and [[undefined_terms/stunned]].
      - id: guts
        name: Guts
        group: species
        impairment: 1
        text: >-
          +4 on [[skill_checks/push-limit]] checks. Each grade of [[conditions/exhausted]], [[conditions/injured]] or
          [[conditions/shaken]] [[undefined_terms/impairment|impairs]] you by 1, not the [[condition_grades|usual 2]].
      - id: true-grit
        name: True Grit
        group: species
        required_feats: [guts]
        text: >-
          Whenever damage would leave you [[conditions/defeated]], roll one d20. On an even number, take just 1 damage
          instead. For the rest of the scene, your maximum [[pools/morale]] then drops by the original damage or by
          your [[undefined_terms/career-level]], whichever is more.
      - id: too-pretty-to-die
        name: Too Pretty to Die
        group: style
        prerequisites: >-
          The [[campaign_qualities/big-damn-heroes]] campaign quality, and 17 or more in [[attributes/grace]] or
          [[attributes/guile]]
        text: |-
          Within 15 ft. of a teammate whose [[undefined_terms/base-attack-bonus]] beats yours, you can add your Grace
          or Guile modifier to melee and unarmed [[undefined_terms/defense]], as a
          [[undefined_terms/second-attribute-bonus|second attribute bonus]].

          When you [[desperation/becoming-desperate|become desperate]], every teammate who can see and hear you at
          once regains [[pools/morale]] as from a [[actions/refresh]].
      - id: the-extra-mile
        name: The Extra Mile
        group: terrain
        prerequisites: The [[fields/medicine]] field, and at least 1 rank in [[skills/expertise]]
        text: |-
          Your [[undefined_terms/threat|threat range]] is 4 wider on [[actions/stabilize]] checks to rally someone
          [[conditions/defeated]].

          Once an adventure, when the party [[defeat_rules/wipe|wipes]] and you escape
          [[rally_setbacks/capture|capture]], you can save one character you choose from capture too.
        notes:
          - kind: gap
            printed: page XX
            text: The page reference for rallying was never filled in.
