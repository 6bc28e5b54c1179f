title: Combat actions
source: {section: "Chapter 5, Combat Actions"}
text: Eight actions only change which skills are rolled. Five more have full rules.
tables:
  opposed_actions:
    title: Opposed actions
    name_label: Action
    source: {section: "Chapter 5, Combat Actions; Chapter 2, Table 2"}
    notes:
      - kind: gap
        text: Apart from Anticipate's bonus, the game gives neither these actions' effects nor a rule for ties.
      - kind: erratum
        column: attribute
        printed: Gil
        text: Guile is shortened wrongly five times in this list. Its abbreviation is Gul.
    columns:
      skill: {type: row, table: skills, backlink: Combat actions}
      attribute: {formula: row.skill.attribute}
      resisted_by: {type: row, table: skills, label: Resisted by, backlink: Resists}
      resisting_attribute: {formula: row.resisted_by.attribute, label: Its attribute}
    rows:
      - {id: bull-rush, name: Bull Rush, skill: competition, resisted_by: competition}
      - id: feint
        name: Feint
        skill: deception
        resisted_by: vigilance
        notes:
          - kind: erratum
            column: resisting_attribute
            printed: Dtr
            text: Everywhere else, Vigilance belongs to Awareness.
      - {id: taunt, name: Taunt, skill: parley, resisted_by: sense-motive}
      - {id: threaten, name: Threaten, skill: intimidate, resisted_by: focus}
      - {id: tire, name: Tire, skill: tactics, resisted_by: focus}
      - {id: trip, name: Trip, skill: acrobatics, resisted_by: acrobatics}
      - id: anticipate
        name: Anticipate
        skill: sense-motive
        resisted_by: deception
        text: The [[undefined_terms/defense]] bonus is your [[attributes/awareness]] modifier.
      - {id: distract, name: Distract, skill: deception, resisted_by: sense-motive}
  actions:
    title: Actions with full rules
    layout: cards
    columns:
      time: {type: text}
      kind: {type: choice, options: [unarmed-attack, initiative-action, movement-action]}
      skill: {type: row, table: skills, optional: true, backlink: Combat actions}
      kit: {type: text, optional: true, backlink: Needed for}
    rows:
      - id: grab
        name: Grab
        aliases: [Grapple]
        time: 1 half action
        kind: unarmed-attack
        text: |-
          With at least 1 hand free, make an unarmed attack check on someone in reach who is at most 1 [[sizes|size]]
          larger. Half your free hands, rounded down, is a [[keywords/teamwork|teamwork bonus]] on it. The margin
          decides the [[grab_results|result]]: a hit deals 1d4 + your [[attributes/fitness]] modifier in subdual
          damage, a margin of 4 can also hold the target, and one of 10 can pin them. A miss leaves you
          [[undefined_terms/flat-footed]].

          Grab replaces Fantasy Craft's Grapple. Keeping a hold or pin takes a new Grab every round.
        notes:
          - kind: gap
            text: Throws and other wrestling stunts are said to become Grab tricks, but none is listed.
      - id: mend
        name: Mend
        time: 1 minute (10 rounds)
        kind: initiative-action
        skill: expertise
        kit: "[[action_rules/kits|Doctor's bag]]"
        text: |-
          Treat someone in reach with an Expertise ([[fields/medicine|medical]]) [[mend_check|check]] at DC 15. No one
          can be Mended twice in a scene, except through [[feats/bandage]].

          Success heals 2d6 damage, of which at most 3 can go to [[pools/health]]. A
          [[undefined_terms/critical-success|critical success]] adds your Expertise ranks to the healing. A
          [[undefined_terms/critical-failure|critical failure]] deals 1d6 [[damage_types/lethal|lethal damage]] that
          nothing resists or reduces.
      - id: refresh
        name: Refresh
        time: 1 full action
        kind: initiative-action
        text: >-
          Regain [[pools/morale]]: half your [[attributes/determination]] score, rounded up, plus your base
          [[saves/fortitude]] bonus. One [[undefined_terms/action-dice|action die]], no more, can be spent to add your
          [[undefined_terms/career-level]]. You cannot Refresh while [[conditions/injured]].
      - id: run
        name: Run
        aliases: [sprint]
        time: 1 full action
        kind: movement-action
        text: >-
          Move in a straight line, up to [[run_multipliers|4 times]] your Base or Flying Speed, or 3 times in full
          armor. You cannot cross [[difficult_ground|difficult ground]] without [[benefits/all-terrain]], nor run while
          [[conditions/exhausted]]. When your [[undefined_terms/initiative|initiative count]] ends, you are
          [[undefined_terms/flat-footed]].
      - id: stabilize
        name: Stabilize
        aliases: [first aid]
        time: 1 full action
        kind: initiative-action
        skill: expertise
        kit: "[[action_rules/kits|Doctor's bag]]"
        text: |-
          Give first aid to someone in reach with an Expertise ([[fields/medicine|medical]]) check. The
          [[stabilize_conditions|condition]] sets the result and the DC: 15 for bleeding or defeat, 5 + 10 per grade
          for a graded condition, and a poison's own save DC.

          You get one try per scene at each of the target's conditions, and cooperating on a check counts as that try.
  grab_results:
    title: Grab results
    name_label: Result
    source: {section: "Chapter 5, Grab"}
    columns:
      margin: {type: range, text: The attack's total less the target's Defense.}
      damage: {type: dice, optional: true, label: Subdual damage, unit: + Fitness modifier}
    rows:
      - id: miss
        name: Miss
        margin: ..-1
        text: When your [[undefined_terms/initiative|initiative count]] ends, you are [[undefined_terms/flat-footed]].
      - id: hit
        name: Hit
        margin: 0-3
        damage: 1d4
        text: You can move the target to any free square next to you.
      - id: held
        name: Hold
        margin: 4-9
        damage: 1d4
        text: >-
          As a hit, and you can start [[conditions/grappling]]: the target is [[conditions/held]] until your next
          [[undefined_terms/initiative|initiative count]] ends.
      - id: pinned
        name: Pin
        margin: 10+
        damage: 1d4
        text: As a hold, but you can have the target [[conditions/pinned]] instead, for as long.
  mend_check:
    title: Mend check
    name_label: Check
    source: {section: "Chapter 5, Mend"}
    columns:
      dc: {type: integer, label: DC}
      healing: {type: dice}
      health_limit: {type: integer, label: Most to Health}
      mishap: {type: dice, label: Critical failure damage}
    rows:
      - {id: mend, name: Expertise (medical), dc: 15, healing: 2d6, health_limit: 3, mishap: 1d6}
  run_multipliers:
    title: Run multipliers
    name_label: Armor
    source: {section: "Chapter 5, Run"}
    columns:
      multiplier: {type: integer, label: Speed, prefix: ×}
    rows:
      - {id: no-full-armor, name: Not in full armor, multiplier: 4}
      - {id: full-armor, name: In full armor, multiplier: 3}
  stabilize_conditions:
    title: Stabilize DCs
    name_label: Condition
    text_label: On a success
    source: {section: "Chapter 5, Stabilize"}
    columns:
      dc: {type: integer, optional: true, label: DC, empty: The poison's save DC}
      per_grade: {type: integer, optional: true, label: Per grade, signed: true}
    rows:
      - {id: bleeding, name: Bleeding, dc: 15, text: "The [[undefined_terms/bleeding]] stops."}
      - id: exhausted
        name: Exhausted
        dc: 5
        per_grade: 10
        text: One grade of [[conditions/exhausted]] has no effect for 1 hour.
      - id: injured
        name: Injured
        dc: 5
        per_grade: 10
        text: One grade of [[conditions/injured]] has no effect for 1 hour.
      - {id: poisoned, name: Poisoned, text: "The [[undefined_terms/poisoned|poison]] has no effect for 1 hour."}
      - id: shaken
        name: Shaken
        dc: 5
        per_grade: 10
        text: One grade of [[conditions/shaken]] has no effect for 1 hour.
      - id: defeated
        name: Defeated
        dc: 15
        text: >-
          A [[undefined_terms/critical-success|critical success]] [[ways_to_rally|rallies]] the target with 1
          [[pools/health]], and 1 [[pools/morale]] per rank you have in [[skills/expertise]]. For the rest of the
          scene, their maximum Morale is lower by their [[undefined_terms/career-level]].
        notes:
          - kind: assumption
            text: >-
              An ordinary success on a [[conditions/defeated]] character has no stated result. It is taken not to
              rally them.
  action_rules:
    title: Kits, advanced actions and tricks
    layout: cards
    rows:
      - id: kits
        name: Kits
        text: Without the kit that an action lists, such as a doctor's bag, its check is [[undefined_terms/unskilled]].
      - id: advanced-actions
        name: Advanced actions
        source: {section: "Chapter 5, Advanced Actions"}
        text: Learning one takes 1 [[undefined_terms/weapon-proficiency|weapon proficiency]].
        notes:
          - kind: gap
            text: The game prices advanced actions but lists none.
      - id: learning-tricks
        name: Learning tricks
        source: {section: "Chapter 5, Tricks"}
        text: Learning a [[tricks|trick]] takes 1 [[undefined_terms/weapon-proficiency|weapon proficiency]].
  tricks:
    title: Tricks
    layout: cards
    source: {section: "Chapter 5, Tricks"}
    columns:
      action: {type: row, table: actions, backlink: Tricks}
    rows:
      - id: go-to-ground
        name: Go to Ground
        action: refresh
        text: >-
          Your Refresh can include a standard move, if it ends in half [[undefined_terms/cover]] or better from at
          least one adversary.
      - id: take-stock-then-rock
        name: Take Stock, then Rock
        action: refresh
        text: Your Refresh can include a use item action that readies, stows or reloads a weapon you carry.
calculators:
  grab:
    title: Grab result
    source: {section: "Chapter 5, Grab"}
    beside: grab_results
    text: The best result open to someone who makes a [[actions/grab]]. They can always settle for a lesser one.
    notes:
      - kind: assumption
        when: margin == 0
        text: The game does not say when an attack hits. A total equal to the Defense is taken as a hit.
    inputs:
      margin:
        type: integer
        min: -60
        max: 60
        default: 0
        signed: true
        text: The attack's total less the target's Defense. Add 1 to the attack per 2 free hands, as teamwork.
      fitness: {type: integer, min: -10, max: 20, default: 0, label: Fitness modifier, signed: true}
      high_impact: {type: boolean, default: false, label: High Impact}
      other_damage:
        type: integer
        min: -20
        max: 20
        default: 0
        signed: true
        label: Other damage bonuses
        text: Such as [[benefits/destiny]] or [[benefits/oo-rah]].
    values:
      band: {formula: grab_results.at(margin), label: Result for the margin}
      damage_bonus:
        label: Damage bonus
        signed: true
        formula: fitness + (benefits['high-impact'].damage_bonus if high_impact else 0) + other_damage
    outputs:
      result: {formula: band.id, label: Best result}
      damage:
        label: Subdual damage
        empty: None
        formula: None if band.damage is None else dice(band.damage.count, band.damage.sides, damage_bonus)
      effect: {formula: band.text, label: Effect}
    examples:
      - {title: Beat Defense by 4, given: {margin: 4}, expect: {result: held}}
      - {title: Just hit, given: {margin: 0, fitness: 2}, expect: {result: hit, damage: 1d4+2}}
      - {title: A hit with High Impact, given: {margin: 2, fitness: 3, high_impact: true}, expect: {damage: 1d4+5}}
      - {title: Just missed, given: {margin: -1}, expect: {result: miss, damage: null}}
      - {title: Beat Defense by 10, given: {margin: 10}, expect: {result: pinned}}
  mend:
    title: Mend healing
    source: {section: "Chapter 5, Mend"}
    beside: mend_check
    text: >-
      What a [[actions/mend]] does once its check is made. As much as is allowed goes to [[pools/health]], and the
      rest to [[pools/morale]].
    inputs:
      outcome:
        type: choice
        options: [success, critical-success, failure, critical-failure]
        default: success
        label: The check is a
      ranks:
        {type: integer, min: 0, max: 40, default: 1, label: Expertise ranks, shown_for: {outcome: [critical-success]}}
      health_lost:
        type: integer
        min: 0
        max: 99
        default: 3
        label: Health the target is missing
        shown_for: {outcome: [success, critical-success]}
      burden_of_ages:
        type: boolean
        default: false
        label: The target has Burden of Ages
        shown_for: {outcome: [success, critical-success]}
    rolls:
      healing_roll:
        {dice: "mend_check['mend'].healing", label: Healing roll, shown_for: {outcome: [success, critical-success]}}
      mishap_roll: {dice: "mend_check['mend'].mishap", label: Damage roll, shown_for: {outcome: [critical-failure]}}
    values:
      share:
        label: Share of Morale that Burden of Ages leaves
        formula: drawbacks['burden-of-ages'].morale_share if burden_of_ages else None
    outputs:
      healing:
        label: Damage healed
        formula: healing_roll + ranks if outcome == 'critical-success' else healing_roll if outcome == 'success' else 0
      health: {formula: "min(healing, health_lost, mend_check['mend'].health_limit)", label: Health regained}
      morale:
        label: Morale regained
        formula: healing - health if share is None else ceil((healing - health) * share)
      damage: {formula: "mishap_roll if outcome == 'critical-failure' else 0", label: Lethal damage dealt}
    examples:
      - {title: A success, given: {healing_roll: 7, health_lost: 5}, expect: {healing: 7, health: 3, morale: 4}}
      - title: A critical success
        given: {outcome: critical-success, ranks: 6, health_lost: 1, healing_roll: 8}
        expect: {healing: 14, health: 1, morale: 13, damage: 0}
      - title: Mending an Elf
        given: {healing_roll: 8, health_lost: 5, burden_of_ages: true}
        expect: {healing: 8, health: 3, morale: 3}
      - {title: A critical failure, given: {outcome: critical-failure, mishap_roll: 4}, expect: {healing: 0, damage: 4}}
      - {title: Odds of full Health, given: {health_lost: 3}, odds: {health: {2: 1/36, 3: 35/36}}}
  refresh:
    title: Morale from a Refresh
    source: {section: "Chapter 5, Refresh"}
    beside: actions
    text: The [[pools/morale]] that a [[actions/refresh]] restores. You cannot take one while [[conditions/injured]].
    inputs:
      fortitude: {type: integer, min: 0, max: 30, default: 0, label: Base Fortitude save bonus}
      determination: {type: integer, min: 1, max: 50, default: 10, label: Determination score}
      level: {type: integer, min: 1, max: 60, default: 1, label: Career Level}
      action_die: {type: boolean, default: false, label: Spend an action die}
      burden_of_ages: {type: boolean, default: false, label: Burden of Ages}
    values:
      restored:
        label: Morale that a Refresh restores
        formula: fortitude + ceil(determination / 2) + (level if action_die else 0)
      share:
        label: Share of Morale that Burden of Ages leaves
        formula: drawbacks['burden-of-ages'].morale_share if burden_of_ages else None
    outputs:
      morale: {formula: restored if share is None else ceil(restored * share), label: Morale recovered}
    examples:
      - title: With an action die
        given: {fortitude: 3, determination: 13, level: 6, action_die: true}
        expect: {morale: 16}
      - {title: With no action die, given: {fortitude: 3, determination: 13, level: 6, action_die: false}, expect: {morale: 10}}
      - title: A Level 50 veteran
        given: {fortitude: 12, determination: 20, level: 50, action_die: true}
        expect: {morale: 72}
      - {title: An Elf, given: {fortitude: 2, determination: 10, burden_of_ages: true}, expect: {morale: 4}}
  run:
    title: Running distance
    source: {section: "Chapter 5, Run"}
    beside: run_multipliers
    text: How far a [[actions/run]] takes you. You cannot run while [[conditions/exhausted]].
    inputs:
      speed: {type: integer, min: 0, max: 300, default: 30, label: Base or Flying Speed, unit: ft.}
      full_armor: {type: boolean, default: false, label: Full armor}
      sure_footed: {type: boolean, default: false, label: Sure Footed}
    values:
      armor:
        label: Armor worn
        formula: run_multipliers['full-armor'] if full_armor else run_multipliers['no-full-armor']
      bonus: {formula: "benefits['sure-footed'].run_bonus if sure_footed else None", label: Sure Footed bonus}
    outputs:
      feet: {formula: speed * multiplier, label: Distance, unit: ft.}
      multiplier: {formula: armor.multiplier + (0 if bonus is None else bonus), prefix: ×, label: Run multiplier}
    examples:
      - {title: In full armor, given: {speed: 30, full_armor: true}, expect: {feet: 90}}
      - {title: Unarmored, given: {speed: 30, full_armor: false}, expect: {feet: 120}}
      - {title: Sure Footed, given: {speed: 40, sure_footed: true}, expect: {feet: 200, multiplier: 5}}
  stabilize:
    title: Stabilize DC
    source: {section: "Chapter 5, Stabilize"}
    beside: stabilize_conditions
    text: The DC to [[actions/stabilize]] one condition, and what success does.
    inputs:
      condition: {type: row, table: stabilize_conditions, default: injured}
      grade: {type: integer, min: 0, max: 5, default: 1, shown_for: {condition: [exhausted, injured, shaken]}}
      poison_dc: {type: integer, min: 0, max: 99, optional: true, label: Poison's save DC, shown_for: {condition: [poisoned]}}
    requires:
      - that: condition.dc is not None or poison_dc is not None
        input: poison_dc
        message: >-
          Give the poison's save DC: it is also the DC to stabilize.
    values:
      base_dc:
        label: Base DC
        formula: condition.dc if condition.dc is not None else poison_dc if poison_dc is not None else 0
    outputs:
      dc: {formula: base_dc + (0 if condition.per_grade is None else grade * condition.per_grade), label: DC}
      effect: {formula: condition.text, label: On a success}
    warnings:
      - when: condition.per_grade is not None and grade == 0
        message: With no grades of this condition, there is nothing to stabilize.
    examples:
      - {title: Injured III, given: {condition: injured, grade: 3}, expect: {dc: 35}}
      - {title: Bleeding, given: {condition: bleeding}, expect: {dc: 15}}
      - {title: A DC 18 poison, given: {condition: poisoned, poison_dc: 18}, expect: {dc: 18}}
      - {title: Defeated, given: {condition: defeated}, expect: {dc: 15}}
      - {title: No grades to treat, given: {condition: shaken, grade: 0}, expect: {dc: 5}, warns: [nothing to stabilize]}
      - {title: A poison with no DC, given: {condition: poisoned}, raises: BadInput}
