title: Benefits and drawbacks
source: {section: "Chapter 1, Species & Talents Benefits"}
text: >-
  What a Talent or Species is made of, priced in design points. The [[origin]] adds them up. Feats, proficiencies and
  tricks that are not listed have [[origin_limits|standard prices]].
tables:
  benefits:
    title: Benefits
    layout: cards
    text: >-
      Half-point benefits are slight, and serve to round out a total. Free ones record a quirk or settle bookkeeping.
    columns:
      cost: {type: number}
      group:
        type: choice
        options:
          [general, actions, attribute, body, desperation, environment, favored-class, feats, inspiration, interests,
           proficiencies, retaliation, senses, skills, splatter, tricks]
      non_human:
        type: boolean
        default: false
        label: Non-human
        text: >-
          Marked ^ in the game: unlikely in a human Talent, unless it stands for cybernetics, slight genetic change or
          extreme training.
      run_bonus: {type: integer, optional: true, label: Run multiplier, signed: true}
      load_factor: {type: number, optional: true, label: Loads, prefix: ×}
      square_cost: {type: integer, optional: true, label: Difficult ground, unit: ft. a square}
      # For the builders. An entry is repeatable if its text has a rule for copies, or if each copy names something new.
      repeatable: {type: boolean, default: false, hidden: true}
      includes: {type: list, of: row, table: benefits, hidden: true, label: Benefits that it includes}
      # The figures in the entries' texts, for the calculators.
      health_bonus: {type: integer, default: 0, hidden: true, label: Health per level}
      morale_bonus: {type: integer, default: 0, hidden: true, label: Morale per level}
      skill_point_bonus: {type: integer, default: 0, hidden: true, label: Skill points per level}
      proficiency_bonus: {type: integer, default: 0, hidden: true, label: Extra proficiencies}
      damage_bonus: {type: integer, default: 0, hidden: true, label: Damage bonus}
      defense_bonus: {type: integer, default: 0, hidden: true, label: Defense bonus}
      damage_reduction: {type: integer, default: 0, hidden: true, label: Damage Reduction}
      impairment_relief: {type: integer, default: 0, hidden: true, label: Impairment avoided}
      cold_protection: {type: integer, default: 0, hidden: true, label: Cold Protection}
      heat_protection: {type: integer, default: 0, hidden: true, label: Heat Protection}
    checks:
      - {that: row.cost >= 0, message: "{row.name} has a negative cost, so it belongs among the drawbacks."}
    rows:
      # 3 points
      - id: charisma
        name: Charisma
        cost: 3
        group: general
        text: >-
          Once a scene, raise the [[undefined_terms/disposition]] of one ally or bystander NPC by 10. It never works
          twice on the same NPC.
      - id: destiny
        name: Destiny
        cost: 3
        group: general
        text: In a [[undefined_terms/dramatic-scene|dramatic scene]], add +4 to all your skill checks and damage rolls.
      - id: faiths-reward
        name: Faith's Reward
        cost: 3
        group: general
        text: >-
          Anyone of an opposing [[undefined_terms/alignment]] takes −4 on skill checks that target you or that you
          oppose.
      - id: intuitive-leaps
        name: Intuitive Leaps
        cost: 3
        group: general
        text: >-
          Once a scene, ask the GM for a free hint. A refusal earns you 2 bonus
          [[undefined_terms/action-dice|action dice]].
      - id: mark-of-a-path
        name: Mark of a Path
        cost: 3
        group: general
        repeatable: true
        text: |-
          The Origin names a [[undefined_terms/path]], and you have its first step. Whenever your
          [[undefined_terms/career-level]] grants a feat, you may take the next step instead, provided that, once
          class abilities are chosen, your step is at most half your Career Level, rounded up.

          For these steps, your Career Level serves as your [[undefined_terms/casting-level]]. A Path with no spells
          and nothing based on Casting Level can leave that out.
      - id: phalanx
        name: Phalanx
        cost: 3
        group: general
        text: >-
          With 2 or more characters of your [[undefined_terms/alignment]] adjacent, you have a +3
          [[undefined_terms/bonus-types|morale bonus]] to [[undefined_terms/defense]] and every [[saves|save]].
      # 3 points: actions
      - id: engaging-diversion
        name: Engaging Diversion
        cost: 3
        group: actions
        repeatable: true
        text: >-
          One [[opposed_actions/distract]] can target up to 3 opponents: you roll once and each resists separately.
          Each further copy of this benefit adds 1 target. See Fantasy Craft, page 219.
        notes:
          - kind: erratum
            printed: war of attrition
            text: >-
              The extra targets are said to come from copies of another benefit. Its three sister benefits each count
              their own copies.
      - id: menacing-threat
        name: Menacing Threat
        cost: 3
        group: actions
        repeatable: true
        text: >-
          One [[opposed_actions/threaten]] can target up to 3 opponents: you roll once and each resists separately.
          Each further copy of this benefit adds 1 target. See Fantasy Craft, page 220.
      - id: second-sight
        name: Second Sight
        cost: 3
        group: actions
        repeatable: true
        text: >-
          One [[opposed_actions/anticipate]] can target up to 3 opponents: you roll once and each resists separately.
          Each further copy of this benefit adds 1 target. See Fantasy Craft, page 218.
      - id: war-of-attrition
        name: War of Attrition
        cost: 3
        group: actions
        repeatable: true
        text: >-
          One [[opposed_actions/tire]] can target up to 3 opponents: you roll once and each resists separately. Each
          further copy of this benefit adds 1 target. See Fantasy Craft, page 221.
      # 3 points: attribute
      - id: educated
        name: Educated
        cost: 3
        group: attribute
        skill_point_bonus: 1
        text: +1 skill point per level.
      - id: rock-solid
        name: Rock-Solid
        cost: 3
        group: attribute
        health_bonus: 1
        text: +1 [[pools/health]] per [[undefined_terms/career-level]].
        notes:
          - kind: erratum
            printed: 1 additional wound
            text: >-
              [[campaign_qualities/one-track-damage]] replaces wounds with Health.
      # 3 points: favored class
      - id: favored-class
        name: Favored Class
        cost: 3
        group: favored-class
        repeatable: true
        text: |-
          The Origin names three base [[classes|classes]] and a feat. If your first [[undefined_terms/career-level]]
          is in one of the three, you get that class's abilities a level early, and they work as if your
          [[undefined_terms/class-level]] were 1 higher. Class features, table modifiers and other class benefits do
          not come early.

          If you start in another class, or reach level 20 in one of the three, you get the feat instead.
        notes:
          - kind: erratum
            printed: A, B, or B
            text: The text repeats the second class and then speaks of “either”. Any of the three classes counts.
      - id: battle-born
        name: Battle-Born
        cost: 3
        group: favored-class
        text: >-
          A [[benefits/favored-class]] benefit for [[classes/soldier]], [[undefined_terms/stormbringer]] and
          [[undefined_terms/strategist]]. Its feat is [[undefined_terms/combat-focus]].
      - id: call-of-the-clans
        name: Call of the Clans
        cost: 3
        group: favored-class
        text: >-
          A [[benefits/favored-class]] benefit for [[classes/explorer]], [[classes/keeper]] and [[classes/soldier]].
          Its feat is [[undefined_terms/great-fortitude]].
      # 3 points: feats
      - id: great-fortitude
        name: Great Fortitude
        cost: 3
        group: feats
        text: Grants the [[undefined_terms/great-fortitude]] feat. See Fantasy Craft, page 86.
      - id: iron-will
        name: Iron Will
        cost: 3
        group: feats
        text: Grants the [[undefined_terms/iron-will]] feat. See Fantasy Craft, page 86.
      - id: lightning-reflexes
        name: Lightning Reflexes
        cost: 3
        group: feats
        text: Grants the [[undefined_terms/lightning-reflexes]] feat. See Fantasy Craft, page 86.
      - id: yeomans-work
        name: Yeoman's Work
        cost: 3
        group: feats
        text: Grants the [[undefined_terms/yeomans-work]] feat. See Fantasy Craft, page 98.
      # 3 points: retaliation
      - id: grueling-retaliation
        name: Grueling Retaliation
        cost: 3
        group: retaliation
        text: An adjacent opponent who misses you with an attack takes 1d6 [[damage_types/subdual|subdual damage]].
      - id: harrowing-retaliation
        name: Harrowing Retaliation
        cost: 3
        group: retaliation
        text: An adjacent opponent who misses you with an attack takes 1d6 [[damage_types/stress|stress damage]].
      # 2 points
      - id: all-terrain
        name: All-Terrain
        cost: 2
        group: general
        repeatable: true
        square_cost: 5
        text: >-
          [[difficult_ground]] costs you just 5 ft. a square, and you can [[actions/run]] over it. With two or more
          sources of All-Terrain, their number is an [[undefined_terms/bonus-types|insight bonus]] on your
          [[skill_checks/balance]], [[skill_checks/climb]] and [[skill_checks/swim]] checks.
      - id: always-ready
        name: Always Ready
        cost: 2
        group: general
        text: You can act in every [[undefined_terms/surprise-round|surprise round]].
      - id: if-i-recall
        name: If I Recall…
        cost: 2
        group: general
        text: >-
          +5 on [[undefined_terms/knowledge-check|knowledge checks]] made with a skill in which you have at least 4
          ranks.
      - id: hard-core
        name: Hard Core
        cost: 2
        group: general
        impairment_relief: 2
        text: Whenever you take attribute [[undefined_terms/impairment]], take 2 less, but at least 1.
      - id: last-chance
        name: Last Chance
        cost: 2
        group: general
        text: You can boost any [[saves|save]] by spending and rolling 2 [[undefined_terms/action-dice|action dice]].
      - id: no-pain
        name: No Pain
        cost: 2
        group: general
        text: >-
          Each scene, you can ignore the first time that you would become [[conditions/exhausted]],
          [[conditions/injured]] or [[conditions/shaken]].
      - id: slow-and-steady
        name: Slow and Steady
        cost: 2
        group: general
        text: >-
          In [[undefined_terms/downtime]], activating an [[undefined_terms/error]] of yours or a teammate's costs 2
          more [[undefined_terms/action-dice|action dice]].
      - id: sneak-attack
        name: Sneak Attack
        cost: 2
        group: general
        text: Add 1 die of [[undefined_terms/sneak-attack-damage|sneak attack damage]] to your attacks.
      - id: split-decision
        name: Split Decision
        cost: 2
        group: general
        text: >-
          One full action sets up 2 [[undefined_terms/ready]] actions, each with its own trigger and reaction. When
          one triggers, you lose the other.
      - id: step-in
        name: Step In
        cost: 2
        group: general
        text: >-
          Once a scene, take the whole damage of one attack in place of an adjacent character. Your
          [[undefined_terms/damage-reduction]] and [[undefined_terms/damage-resistance|resistances]] apply as though
          you were the target.
      # 2 points: body
      - id: gullet
        name: Gullet
        cost: 2
        group: body
        includes: [hearty-appetite]
        non_human: true
        text: Each day, your first 3 foods and first 3 drinks all benefit you.
      - id: integrated-weapons
        name: Integrated Weapons
        cost: 2
        group: body
        repeatable: true
        non_human: true
        text: |-
          You are always armed with 2 of a one-handed melee weapon that the Origin names. They are readied without
          hands and cannot be thrown or disarmed. Broken ones grow back, one a day.

          Upgrades cost triple and must be made to both alike and at once, so 6 times the usual price in all.
      - id: thick-hide-3
        name: Thick Hide 3
        cost: 2
        group: body
        damage_reduction: 3
        repeatable: true
        non_human: true
        text: >-
          You count as wearing partial armor with [[undefined_terms/damage-reduction]] 3. It does not stack with other
          armor: the best applies. With several Thick Hides, take the highest and add 1 for each of the others.
      - id: fire-breather
        name: Fire-breather
        cost: 2
        group: body
        text: |-
          Once a round, spend a full action to breathe a 20-ft. line of fire. Roll one ranged attack against every
          character and object in it. Each one hit takes 2d6 + your [[attributes/fitness]] modifier in fire damage, or
          half (rounded down) on a successful [[saves/reflex]].

          The DC is 10 + your Fitness modifier + your count of Species [[feats|feats]].
        notes:
          - kind: assumption
            column: cost
            printed: 2.5
            text: >-
              The [[species/drake]] pays half a point more for Fire-breather, and only so reaches 6. No 2.5 tier
              exists. New builds pay the list's price, at which the Drake comes to 5.5.
          - kind: assumption
            printed: Con modifier
            text: This game has no Con. Fire-breather uses Fitness here, as [[benefits/acid-blood]] and its like do.
      # 2 points: attribute
      - id: celebrated
        name: Celebrated
        cost: 2
        group: attribute
        text: +2 [[undefined_terms/legend]].
      - id: high-impact
        name: High Impact
        cost: 2
        group: attribute
        damage_bonus: 2
        text: +2 on damage rolls based on [[attributes/fitness]].
      - id: overwhelming-presence
        name: Overwhelming Presence
        cost: 2
        group: attribute
        text: +2 to your [[undefined_terms/appearance]] modifier. See Fantasy Craft, page 153.
      - id: tenacious-spirit
        name: Tenacious Spirit
        cost: 2
        group: attribute
        morale_bonus: 1
        text: +1 [[pools/morale]] per level.
        notes:
          - kind: erratum
            printed: 1 additional vitality point
            text: >-
              [[campaign_qualities/one-track-damage]] replaces vitality with Morale.
      - id: untouchable
        name: Untouchable
        cost: 2
        group: attribute
        defense_bonus: 2
        text: +2 base [[undefined_terms/defense]].
      # 2 points: environment
      - id: cold-tolerance
        name: Cold Tolerance
        cost: 2
        group: environment
        cold_protection: 2
        includes: [cold-acclimation]
        non_human: true
        text: Cold [[exposure_rules/protection]] II against [[exposure_grades|exposure]].
      - id: heat-tolerance
        name: Heat Tolerance
        cost: 2
        group: environment
        heat_protection: 2
        includes: [heat-acclimation]
        non_human: true
        text: Heat [[exposure_rules/protection]] II against [[exposure_grades|exposure]].
      # 2 points: inspiration
      - id: encouragement
        name: Encouragement
        cost: 2
        group: inspiration
        text: >-
          Once a scene, spend a full action talking to one teammate. For the rest of the scene they have a +2
          [[undefined_terms/bonus-types|morale bonus]] on every [[saves|save]].
      - id: oo-rah
        name: Oo'Rah!
        cost: 2
        group: inspiration
        text: >-
          Once a scene, spend a full action talking to one teammate. For the rest of the scene they have a +2
          [[undefined_terms/bonus-types|morale bonus]] on every damage roll.
      # 2 points: senses
      - id: bloodhound
        name: Bloodhound
        cost: 2
        group: senses
        non_human: true
        text: >-
          +6 on [[skill_checks/track]] checks, and a base scent range of 10 ft. per point of your
          [[attributes/awareness]] score.
      - id: eagle-eyes
        name: Eagle Eyes
        cost: 2
        group: senses
        non_human: true
        text: >-
          Each vision [[undefined_terms/range-increment|range increment]] is 80 ft. per point of your
          [[attributes/awareness]] score. When you aim, the 2nd and 4th range increments give no penalty.
      - id: sharp-hearing
        name: Sharp Hearing
        cost: 2
        group: senses
        non_human: true
        text: >-
          Each hearing [[undefined_terms/range-increment|range increment]] is 10 ft. per point of your
          [[attributes/awareness]] score. Unless already [[undefined_terms/deafened]], you can act in every
          [[undefined_terms/surprise-round|surprise round]].
      # 2 points: splatter
      - id: acid-blood
        name: Acid Blood
        cost: 2
        group: splatter
        non_human: true
        text: |-
          Whenever a physical attack damages you, you can force a [[saves/reflex]] on one adjacent enemy. Failure
          deals 1d6 + your [[attributes/fitness]] modifier in acid damage.

          The DC is 10 + your Fitness modifier + your count of Species [[feats|feats]], and 2 more if your damage was
          lethal.
      - id: fiery-blood
        name: Fiery Blood
        cost: 2
        group: splatter
        non_human: true
        text: |-
          Whenever a physical attack damages you, you can force a [[saves/reflex]] on one adjacent enemy. Failure
          deals 1d6 + your [[attributes/fitness]] modifier in fire damage.

          The DC is 10 + your Fitness modifier + your count of Species [[feats|feats]], and 2 more if your damage was
          lethal.
      - id: holy-mantle
        name: Holy Mantle
        cost: 2
        group: splatter
        text: |-
          Whenever a physical attack damages you, you can force a [[saves/reflex]] on one adjacent enemy. Failure
          deals 1d6 + your [[attributes/fitness]] modifier in divine damage.

          The DC is 10 + your Fitness modifier + your count of Species [[feats|feats]].
      # 1.5 points
      - id: natural-attacks
        name: Natural Attacks
        cost: 1.5
        group: general
        repeatable: true
        text: >-
          Two [[undefined_terms/natural-attack-grades|natural attacks]] that the Origin names, both at grade II. See
          Fantasy Craft, page 235.
      - id: undaunted
        name: Undaunted
        cost: 1.5
        group: general
        text: Morale penalties on your attributes, attack checks, skill checks and saves are 2 smaller.
      # 1 point
      - id: calling
        name: Calling
        cost: 1
        group: general
        repeatable: true
        text: >-
          The Origin names two [[undefined_terms/expert-class|expert classes]]. You can take levels in them from
          [[undefined_terms/career-level]] 4, if you meet their other prerequisites.
      - id: dual-heritage
        name: Dual Heritage
        cost: 1
        group: general
        repeatable: true
        text: >-
          For prerequisites, requirements and targeting, you count both as your own kind and as a second
          [[species|species]] that the Origin names. You can take the feats of either.
      # 1 point: body
      - id: darkvision-i
        name: Darkvision I
        cost: 1
        group: body
        non_human: true
        text: Dim and faint light give you no penalty. See Fantasy Craft, page 218.
      - id: hearty-stock
        name: Hearty Stock
        cost: 1
        group: body
        non_human: true
        text: >-
          Saves against disease and poison add your [[attributes/determination]] modifier, at least +1, as a
          [[undefined_terms/second-attribute-bonus|second attribute bonus]].
      - id: hearty-appetite
        name: Hearty Appetite
        cost: 1
        group: body
        text: Each day, your first 2 foods and first 2 drinks all benefit you.
      - id: improved-stability
        name: Improved Stability
        cost: 1
        group: body
        non_human: true
        text: >-
          With your feet firmly on the ground (not climbing, flying or riding), you count as 1 [[sizes|size]] larger
          for what you can [[undefined_terms/encumbrance|carry]], for
          [[undefined_terms/natural-attack-grades|Trample]] attacks, and to resist a [[opposed_actions/bull-rush]] or
          [[opposed_actions/trip]].
      - id: integrated-weapon
        name: Integrated Weapon
        cost: 1
        group: body
        repeatable: true
        non_human: true
        text: >-
          You are always armed with a one-handed melee weapon that the Origin names. It is readied without hands and
          cannot be thrown or disarmed. Broken, it grows back in a day. Upgrades cost triple.
      - id: natural-attack
        name: Natural Attack
        cost: 1
        group: body
        repeatable: true
        non_human: true
        text: >-
          One [[undefined_terms/natural-attack-grades|natural attack]] that the Origin names, at grade II. See Fantasy
          Craft, page 235.
      - id: prehensile-tail
        name: Prehensile Tail
        cost: 1
        group: body
        non_human: true
        text: >-
          Your tail moves small objects like an extra hand: enough to pull a rope, not to knot it. +1 to
          [[opposed_actions/distract]], [[undefined_terms/disarm]], [[opposed_actions/taunt]] or
          [[opposed_actions/trip]] an opponent.
      - id: sure-footed
        name: Sure Footed
        cost: 1
        group: body
        non_human: true
        text: >-
          Your [[undefined_terms/encumbrance|encumbrance]] loads are 50% greater, and your [[actions/run]] multiplier
          rises by 1.
        run_bonus: 1
        load_factor: 1.5
        notes:
          - kind: assumption
            column: load_factor
            text: Sure Footed's greater loads have no rounding rule. Round down.
      - id: thick-hide-2
        name: Thick Hide 2
        cost: 1
        group: body
        damage_reduction: 2
        repeatable: true
        text: >-
          You count as wearing partial armor with [[undefined_terms/damage-reduction]] 2. It does not stack with other
          armor: the best applies. With several Thick Hides, take the highest and add 1 for each of the others.
        notes:
          - kind: erratum
            printed: Damage Reduction 3
            text: >-
              Thick Hide 2 is printed with the same protection as [[benefits/thick-hide-3]], here and on the
              [[species/rootwalker]]. Its name and price show that it gives 2.
      # 1 point: desperation
      - id: desperate-blows
        name: Desperate Blows
        cost: 1
        group: desperation
        text: >-
          While [[desperation/becoming-desperate|desperate]], you can re-roll as many melee or unarmed attacks as you
          have starting [[undefined_terms/action-dice|action dice]]. No check is re-rolled twice, and the new result
          stands even if worse.
        notes:
          - kind: gap
            text: The game does not say when these re-rolls renew.
      - id: desperate-fortitude
        name: Desperate Fortitude
        cost: 1
        group: desperation
        text: >-
          While [[desperation/becoming-desperate|desperate]], you can roll each [[saves/fortitude]] twice, no more,
          and keep either result.
        notes:
          - kind: assumption
            text: >-
              A reminder printed under this benefit forces the second result, against the benefit itself. It is taken
              as a stray copy from [[benefits/desperate-blows]].
      - id: desperate-reflexes
        name: Desperate Reflexes
        cost: 1
        group: desperation
        text: >-
          While [[desperation/becoming-desperate|desperate]], you can roll each [[saves/reflex]] twice, no more, and
          keep either result.
        notes:
          - kind: assumption
            text: >-
              A reminder printed under this benefit forces the second result, against the benefit itself. It is taken
              as a stray copy from [[benefits/desperate-blows]].
      - id: desperate-shots
        name: Desperate Shots
        cost: 1
        group: desperation
        text: >-
          While [[desperation/becoming-desperate|desperate]], you can re-roll as many ranged attacks as you have
          starting [[undefined_terms/action-dice|action dice]]. No check is re-rolled twice, and the new result stands
          even if worse.
        notes:
          - kind: gap
            text: The game does not say when these re-rolls renew.
      - id: desperate-will
        name: Desperate Will
        cost: 1
        group: desperation
        text: >-
          While [[desperation/becoming-desperate|desperate]], you can roll each [[saves/will]] twice, no more, and
          keep either result.
        notes:
          - kind: assumption
            text: >-
              A reminder printed under this benefit forces the second result, against the benefit itself. It is taken
              as a stray copy from [[benefits/desperate-blows]].
      - id: desperate-words
        name: Desperate Words
        cost: 1
        group: desperation
        text: >-
          While [[desperation/becoming-desperate|desperate]], you can re-roll as many [[opposed_actions/distract]],
          [[opposed_actions/feint]], [[opposed_actions/taunt]], [[opposed_actions/threaten]] or
          [[opposed_actions/tire]] checks as you have starting [[undefined_terms/action-dice|action dice]]. No check
          is re-rolled twice, and the new result stands even if worse.
        notes:
          - kind: gap
            text: The game does not say when these re-rolls renew.
      # 1 point: environment
      - id: cold-acclimation
        name: Cold Acclimation
        cost: 1
        group: environment
        cold_protection: 1
        text: Cold [[exposure_rules/protection]] I against [[exposure_grades|exposure]].
      - id: heat-acclimation
        name: Heat Acclimation
        cost: 1
        group: environment
        heat_protection: 1
        text: Heat [[exposure_rules/protection]] I against [[exposure_grades|exposure]].
      # 1 point: interests
      - id: broad-learning
        name: Broad Learning
        cost: 1
        group: interests
        text: 2 more study [[undefined_terms/interests]]. See Fantasy Craft, page 61.
      - id: linguist
        name: Linguist
        cost: 1
        group: interests
        text: 2 more language [[undefined_terms/interests]]. See Fantasy Craft, page 61.
      - id: inquisitive-mind
        name: Inquisitive Mind
        cost: 1
        group: interests
        text: 2 more [[undefined_terms/interests]] of any kind. See Fantasy Craft, page 61.
      # 1 point: proficiencies
      - id: blunt-proficiency
        name: Blunt Proficiency
        cost: 1
        group: proficiencies
        text: Grants the Blunt [[undefined_terms/weapon-proficiency|proficiency]].
      - id: bow-proficiency
        name: Bow Proficiency
        cost: 1
        group: proficiencies
        text: Grants the Bows [[undefined_terms/weapon-proficiency|proficiency]].
      - id: edged-proficiency
        name: Edged Proficiency
        cost: 1
        group: proficiencies
        text: Grants the Edged [[undefined_terms/weapon-proficiency|proficiency]].
      - id: extra-proficiency
        name: Extra Proficiency
        cost: 1
        group: proficiencies
        proficiency_bonus: 1
        text: Grants one more [[undefined_terms/weapon-proficiency|weapon proficiency]].
      - id: hurled-proficiency
        name: Hurled Proficiency
        cost: 1
        group: proficiencies
        text: Grants the Hurled [[undefined_terms/weapon-proficiency|proficiency]].
      # 1 point: skills
      - id: enlightened-acrobatics
        name: Enlightened Acrobatics
        cost: 1
        group: skills
        text: +1 to your [[keywords/maximum-rank-benefits|maximum rank]] in [[skills/acrobatics]].
      - id: enlightened-acting
        name: Enlightened Acting
        cost: 1
        group: skills
        text: +1 to your [[keywords/maximum-rank-benefits|maximum rank]] in [[skills/acting]].
      - id: enlightened-athletics
        name: Enlightened Athletics
        cost: 1
        group: skills
        text: +1 to your [[keywords/maximum-rank-benefits|maximum rank]] in [[skills/athletics]].
      - id: enlightened-competition
        name: Enlightened Competition
        cost: 1
        group: skills
        text: +1 to your [[keywords/maximum-rank-benefits|maximum rank]] in [[skills/competition]].
      - id: enlightened-deception
        name: Enlightened Deception
        cost: 1
        group: skills
        text: +1 to your [[keywords/maximum-rank-benefits|maximum rank]] in [[skills/deception]].
      - id: enlightened-expertise
        name: Enlightened Expertise
        cost: 1
        group: skills
        text: +1 to your [[keywords/maximum-rank-benefits|maximum rank]] in [[skills/expertise]].
      - id: enlightened-focus
        name: Enlightened Focus
        cost: 1
        group: skills
        text: +1 to your [[keywords/maximum-rank-benefits|maximum rank]] in [[skills/focus]].
      - id: enlightened-impress
        name: Enlightened Impress
        cost: 1
        group: skills
        text: +1 to your [[keywords/maximum-rank-benefits|maximum rank]] in [[skills/impress]].
      - id: enlightened-intimidate
        name: Enlightened Intimidate
        cost: 1
        group: skills
        text: +1 to your [[keywords/maximum-rank-benefits|maximum rank]] in [[skills/intimidate]].
      - id: enlightened-mischief
        name: Enlightened Mischief
        cost: 1
        group: skills
        text: +1 to your [[keywords/maximum-rank-benefits|maximum rank]] in [[skills/mischief]].
      - id: enlightened-parley
        name: Enlightened Parley
        cost: 1
        group: skills
        text: +1 to your [[keywords/maximum-rank-benefits|maximum rank]] in [[skills/parley]].
      - id: enlightened-profession
        name: Enlightened Profession
        cost: 1
        group: skills
        text: +1 to your [[keywords/maximum-rank-benefits|maximum rank]] in [[skills/profession]].
      - id: enlightened-research
        name: Enlightened Research
        cost: 1
        group: skills
        text: +1 to your [[keywords/maximum-rank-benefits|maximum rank]] in [[skills/research]].
      - id: enlightened-sense-motive
        name: Enlightened Sense Motive
        cost: 1
        group: skills
        text: +1 to your [[keywords/maximum-rank-benefits|maximum rank]] in [[skills/sense-motive]].
      - id: enlightened-stealth
        name: Enlightened Stealth
        cost: 1
        group: skills
        text: +1 to your [[keywords/maximum-rank-benefits|maximum rank]] in [[skills/stealth]].
      - id: enlightened-survival
        name: Enlightened Survival
        cost: 1
        group: skills
        text: +1 to your [[keywords/maximum-rank-benefits|maximum rank]] in [[skills/survival]].
      - id: enlightened-tactics
        name: Enlightened Tactics
        cost: 1
        group: skills
        text: +1 to your [[keywords/maximum-rank-benefits|maximum rank]] in [[skills/tactics]].
      - id: enlightened-vigilance
        name: Enlightened Vigilance
        cost: 1
        group: skills
        text: +1 to your [[keywords/maximum-rank-benefits|maximum rank]] in [[skills/vigilance]].
      - id: long-practice
        name: Long Practice
        cost: 1
        group: skills
        repeatable: true
        text: +1 to your [[keywords/maximum-rank-benefits|maximum rank]] in one [[skills|skill]] that you pick.
      # 1 point: tricks
      - id: called-shot
        name: Called Shot
        cost: 1
        group: tricks
        text: Grants the [[undefined_terms/called-shot]] trick.
      - id: cheap-shot
        name: Cheap Shot
        cost: 1
        group: tricks
        text: Grants the [[undefined_terms/cheap-shot]] trick.
      - id: mix-up
        name: Mix-up
        cost: 1
        group: tricks
        text: Grants the [[undefined_terms/mix-up]] trick.
      - id: relentless-attack
        name: Relentless Attack
        cost: 1
        group: tricks
        text: Grants the [[undefined_terms/relentless-attack]] trick.
      - id: triumphant-swing
        name: Triumphant Swing
        cost: 1
        group: tricks
        text: Grants the [[undefined_terms/triumphant-swing]] trick. See Fantasy Craft, page 222.
      # 0.5 points
      - id: adaptable-diet
        name: Adaptable Diet
        cost: 0.5
        group: general
        text: +4 on [[skill_checks/forage]] checks to feed yourself or others who have this benefit.
      - id: cat-fall
        name: Cat Fall
        cost: 0.5
        group: general
        text: Falls deal you 1 die less damage. See Fantasy Craft, page 215.
      - id: cultural-literacy
        name: Cultural Literacy
        cost: 0.5
        group: general
        repeatable: true
        text: Grants one [[undefined_terms/interests|Interest]] that the Origin names.
      - id: favored-specialties
        name: Favored Specialties
        cost: 0.5
        group: general
        repeatable: true
        text: >-
          The Origin names 7 [[undefined_terms/specialty|Specialties]] and a 1-point benefit. With one of those
          Specialties, you have the benefit.
      - id: inscrutable
        name: Inscrutable
        cost: 0.5
        group: general
        text: >-
          [[skills/sense-motive]] checks against you have their [[undefined_terms/error|error range]] widened by 2.
      - id: lean-season
        name: Lean Season
        cost: 0.5
        group: general
        text: You can live on a quarter of the food usual for your size.
      - id: light-sleeper
        name: Light Sleeper
        cost: 0.5
        group: general
        text: Being asleep never puts you in a [[undefined_terms/terminal-situation|terminal situation]].
      - id: camouflage
        name: Camouflage
        cost: 0.5
        group: general
        repeatable: true
        text: >-
          Pick one of three terrains that the Origin names. There you have a +5
          [[undefined_terms/bonus-types|gear bonus]] on [[undefined_terms/sneak]] checks.
      - id: slippery-devil
        name: Slippery Devil
        cost: 0.5
        group: general
        text: +3 [[undefined_terms/defense]] against a [[actions/grab]].
      - id: sterner-stuff
        name: Sterner Stuff
        cost: 0.5
        group: general
        text: Attacks on you have 4 less [[undefined_terms/keen]].
      # 0 points
      - id: species-heritage
        name: Species Heritage
        cost: 0
        group: general
        text: >-
          For prerequisites, requirements and targeting, you count as a [[species|species]] that the Origin names, in
          place of your own kind. You can take the feats of either.
      - id: matched-set
        name: Matched Set
        cost: 0
        group: general
        non_human: true
        text: +4 to [[skill_checks/disguise]] yourself as someone else of your Species or Talent.
  drawbacks:
    title: Drawbacks
    layout: cards
    text: Entries with a negative cost. An Origin may have [[origin_limits/drawbacks|only so many]].
    columns:
      cost: {type: number}
      non_human: {type: boolean, default: false, label: Non-human}
      morale_share: {type: number, optional: true, label: Morale recovered, prefix: ×}
      sickened_share: {type: number, optional: true, label: Rounds sickened per point of cold, prefix: ×}
      # As for the benefits.
      repeatable: {type: boolean, default: false, hidden: true}
      includes: {type: list, of: row, table: benefits, hidden: true, label: Benefits that it includes}
      proficiency_penalty: {type: integer, default: 0, hidden: true, label: Proficiencies lost}
      reflex_penalty: {type: integer, default: 0, hidden: true, label: Reflex penalty}
      cold_per_die: {type: integer, default: 0, hidden: true, label: Extra cold damage per die}
    checks:
      - {that: row.cost < 0, message: "{row.name} gives no points back, so it belongs among the benefits."}
    rows:
      # −0.5 points
      - id: achilles-heel-electricity
        name: Achilles' Heel (electricity)
        cost: -0.5
        repeatable: true
        non_human: true
        text: >-
          Electrical damage to you is doubled, and no [[undefined_terms/damage-resistance|resistance]] applies. Each
          further Achilles' Heel to electricity instead widens the [[undefined_terms/threat|threat range]] of
          electrical attacks by 2.
      - id: achilles-heel-fire
        name: Achilles' Heel (fire)
        cost: -0.5
        repeatable: true
        non_human: true
        text: >-
          Fire damage to you is doubled, and no [[undefined_terms/damage-resistance|resistance]] applies. Each further
          Achilles' Heel to fire instead widens the [[undefined_terms/threat|threat range]] of fire attacks by 2.
      - id: cold-blooded
        name: Cold-Blooded
        cost: -0.5
        cold_per_die: 1
        sickened_share: 1/2
        includes: [lean-season]
        non_human: true
        text: >-
          You can live on a quarter of the food of a warm-blooded character of your size. Cold deals you 1 more damage
          per die, and leaves you [[undefined_terms/sickened]] for half as many rounds as the damage taken. Under
          continuous cold damage, such as [[exposure_grades|exposure]], you stay sickened until you get away from it.
        notes:
          - kind: assumption
            column: sickened_share
            text: Cold-Blooded's sickened rounds have no rounding rule. Round down.
      - id: fatal-falls
        name: Fatal Falls
        cost: -0.5
        non_human: true
        text: Falls deal you 1 more damage per die, and have [[undefined_terms/keen]] (20).
      - id: insular
        name: Insular
        cost: -0.5
        text: >-
          Against anyone not of your Species, activating a [[undefined_terms/critical-success|critical success]] on a
          [[skill_checks/blend]], [[skill_checks/influence]], [[skill_checks/outmaneuver]] or
          [[skill_checks/question]] check costs 1 more [[undefined_terms/action-dice|action die]].
      - id: language-barrier
        name: Language Barrier
        cost: -0.5
        text: Each further language costs you 2 [[undefined_terms/interests]].
      - id: light-sensitive
        name: Light Sensitive
        cost: -0.5
        text: Whenever you move into brighter light, take 20 flash damage. See Fantasy Craft, page 210.
      - id: limited-proficiencies
        name: Limited Proficiencies
        cost: -0.5
        proficiency_penalty: 2
        text: You start with 2 fewer [[undefined_terms/weapon-proficiency|weapon proficiencies]], down to 0.
      - id: naive
        name: Naive
        cost: -0.5
        text: >-
          Against anyone not of your Species, activating a [[undefined_terms/critical-success|critical success]] on a
          [[skill_checks/bargain|Haggle]] check or any [[skills/sense-motive]] check costs 1 more
          [[undefined_terms/action-dice|action die]].
      - id: repulsive-habits
        name: Repulsive Habits
        cost: -0.5
        text: −2 [[undefined_terms/appearance]]. See Fantasy Craft, page 153.
      # −1 point
      - id: lumbering
        name: Lumbering
        cost: -1
        reflex_penalty: 2
        text: −2 on every [[saves/reflex]]. Any two adjacent opponents leave you [[undefined_terms/flanked]].
      - id: restricted-skills
        name: Restricted Skills
        cost: -1
        repeatable: true
        text: You always count as [[undefined_terms/unskilled]] at 3 [[skill_checks|checks]] that the Origin names.
      - id: reviled
        name: Reviled
        cost: -1
        text: Bystanders and enemies not of your Species have 10 less [[undefined_terms/disposition]].
      # −1.5 points
      - id: banned-actions
        name: Banned Actions
        cost: -1.5
        repeatable: true
        text: You can never attempt 3 [[skill_checks|checks]] or actions that the Origin names.
      # −2 points
      - id: burden-of-ages
        name: Burden of Ages
        cost: -2
        non_human: true
        morale_share: 1/2
        text: Whatever heals or restores your [[pools/morale]] gives you only half the usual amount, rounded up.
