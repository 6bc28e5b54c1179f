title: Damage
source: {section: "Chapter 5, Taking Damage"}
text: >-
  Lethal, stress and subdual damage all run down one track: [[pools/fervor]], then [[pools/morale]], then
  [[pools/health]].
tables:
  pools:
    title: Fervor, Morale and Health
    layout: cards
    source: {section: "Chapter 5, Health & Morale"}
    notes:
      - kind: gap
        text: The game gives no rate at which Morale or Health returns with rest.
    rows:
      - id: fervor
        name: Fervor
        source: {section: "Chapter 5, Fervor"}
        text: >-
          Fighting zeal, your own or inspired by others. It is a [[fervor_rules|short-lived buffer]] ahead of Morale
          and Health.
      - id: morale
        name: Morale
        aliases: [Vitality]
        text: >-
          Your main buffer against harm to body or nerve. A player character gets it from
          [[class_stats|class levels]], adjusted by the [[attributes/determination]] modifier. It returns quickly away
          from combat and dangerous places, but many effects lower its maximum for a time.
      - id: health
        name: Health
        aliases: [Wounds]
        text: >-
          Your bodily state and last reserve, [[max_health|set by Fitness and size]]. It is very hard to win back. At
          0 you are [[conditions/defeated]].
  damage_types:
    title: Damage types
    name_label: Type
    text: All three wear down the same points. They differ in what a critical hit does.
    notes:
      - kind: gap
        text: >-
          Fire, flash, acid, divine, cold and heat damage have no critical effect of their own, and none of these three
          is assigned to them. The GM picks one.
    columns:
      critical: {type: row, table: critical_effects, label: Critical hit, backlink: Caused by}
    rows:
      - {id: lethal, name: Lethal damage, critical: lethal}
      - {id: stress, name: Stress damage, critical: stress}
      - {id: subdual, name: Subdual damage, critical: subdual}
  critical_effects:
    title: Critical effects
    name_label: Critical
    aliases: [critical hit, crit]
    source: {section: "Chapter 5, Critical Hits"}
    columns:
      condition: {type: row, table: conditions, label: Target becomes, backlink: Inflicted by}
      also: {type: text, optional: true, hidden: true, label: Its other effects}
    rows:
      - id: standard-character
        name: Any critical on a standard character
        condition: defeated
        also: The attacker may choose to kill them.
        text: >-
          The attacker can choose to kill them. The GM can do so for 4 [[undefined_terms/action-dice|action dice]],
          whatever the attacker wants.
        notes:
          - kind: assumption
            column: condition
            text: >-
              The rule for [[npc_rules/criticals|standard NPCs]] lets [[undefined_terms/tough]] absorb a critical hit,
              and this one has no exception. The exception is taken to hold.
      - id: lethal
        name: Lethal critical
        condition: injured
        also: It ignores DR and gains keen equal to the attacker's Fitness (melee) or Precision (ranged).
        text: >-
          The attack ignores [[undefined_terms/damage-reduction]]. It gains [[undefined_terms/keen]] equal to the
          attacker's [[attributes/fitness]] score (melee or unarmed) or [[attributes/precision]] score (ranged). If
          the attack check used another attribute, as a substitute or a second bonus, that score can serve instead.
      - id: stress
        name: Stress critical
        condition: shaken
        also: Flat-footed until they take an action.
        text: >-
          The target is also [[undefined_terms/flat-footed]] until they take an action, however often they are
          attacked first.
      - id: subdual
        name: Subdual critical
        condition: exhausted
        also: Sprawled.
        text: The target is also [[undefined_terms/sprawled]].
  desperation:
    title: Desperation
    layout: cards
    source: {section: "Chapter 5, Desperation"}
    columns:
      bonus_dice: {type: integer, optional: true, label: Bonus action dice}
      dramatic_dice: {type: integer, optional: true, label: In a dramatic scene}
    rows:
      - id: becoming-desperate
        name: Becoming desperate
        aliases: [desperate]
        text: >-
          A [[undefined_terms/special-character|special character]] becomes desperate on first dropping to 0
          [[pools/morale]] since the scene began or they last [[ways_to_rally|rallied]]. Becoming or being desperate
          can set off other character options.
      - id: bonus-dice
        name: Desperation dice
        bonus_dice: 1
        dramatic_dice: 2
        text: >-
          Becoming desperate grants 1 bonus [[undefined_terms/action-dice|action die]], or 2 in a
          [[undefined_terms/dramatic-scene|dramatic scene]]. Any left when the scene ends are lost.
      - id: dramatic-bonuses
        name: Bonuses while desperate
        text: >-
          In any scene, you have the bonuses that a [[undefined_terms/dramatic-scene|dramatic scene]] would give you,
          such as [[undefined_terms/heroism]].
      - id: ending-desperation
        name: Ending desperation
        text: >-
          It ends once your [[pools/morale]] is back above your [[attributes/determination]] score, or at its maximum
          if that is lower.
        notes:
          - kind: assumption
            text: >-
              As printed, the Morale regained must exceed the score or the maximum, which no one can exceed. It is
              read as current Morale: above the score, or at the maximum.
  fervor_rules:
    title: How Fervor works
    layout: cards
    source: {section: "Chapter 5, Fervor"}
    rows:
      - id: absorbing
        name: Fervor absorbs damage
        text: >-
          After [[undefined_terms/damage-reduction]] and [[undefined_terms/damage-resistance|resistances]], lethal,
          stress and subdual damage each remove [[pools/fervor]] point for point. The rest applies as usual.
      - id: gaining
        name: Fervor does not stack
        text: On gaining Fervor, keep the higher of the old and new amounts, unless the source says that it stacks.
      - id: no-healing
        name: Fervor does not heal
        text: Nothing heals or restores it. You can only gain or lose it.
      - id: ending
        name: Fervor ends with the scene
        text: When a scene ends, it drops to 0.
procedures:
  taking_damage:
    title: Taking damage
    text: >-
      One hit on a [[undefined_terms/special-character|special character]]. [[npc_rules|Standard NPCs and mooks]] fall
      sooner.
    notes:
      - kind: assumption
        text: >-
          A lethal critical ignores Damage Reduction, but one caused by losing the last Morale comes after the
          reduction. It inflicts its condition, and the damage is not worked out again.
    steps:
      - id: reduce
        name: Reduce the damage
        text: >-
          Apply [[undefined_terms/damage-reduction]] and [[undefined_terms/damage-resistance|resistances]]. A
          [[confirming_a_critical|confirmed]] critical hit has its [[critical_effects|effect]] now, whatever Morale is
          left, and a [[critical_effects/lethal|lethal one]] ignores Damage Reduction.
      - id: fervor
        name: Take it from Fervor
        text: >-
          [[pools/fervor]] absorbs it point for point.
      - id: any-left
        name: Is any damage left?
        branches: [{label: "Yes", to: has-morale}, {label: "No", to: fight-on}]
      - id: has-morale
        name: Has the target any Morale?
        branches: [{label: "Yes", to: morale}, {label: "No", to: health}]
      - id: morale
        name: Take it from Morale
        branches: [{label: Morale reaches 0, to: critical}, {label: Some Morale is left, to: fight-on}]
      - id: critical
        name: Suffer a critical hit
        text: >-
          Apply the [[critical_effects|critical effect]] of the damage's type. The first time since the scene began or
          the target rallied, they also [[desperation/becoming-desperate|become desperate]].
      - id: health
        name: Take the rest from Health
        branches: [{label: Health reaches 0, to: defeated}, {label: Some Health is left, to: fight-on}]
      - id: defeated
        name: The target is defeated
        end: true
        text: They stay [[conditions/defeated]] until they [[ways_to_rally|rally]].
      - id: fight-on
        name: The target fights on
        end: true
        text: Unless a critical hit brought a [[condition_grades|fifth grade]] of one condition, which defeats them.
  confirming_a_critical:
    title: Confirming a critical hit
    source: {section: "Chapter 5, Critical Hits"}
    steps:
      - id: threat
        name: Score a threat
        text: An attack, or a skill check that deals damage, rolls a [[undefined_terms/threat]].
        branches: [{label: Spend an action die, to: confirmed}, {label: Roll again, to: roll-again}]
      - id: roll-again
        name: Is the second check a threat too?
        branches: [{label: "Yes", to: confirmed}, {label: "No", to: unconfirmed}]
      - id: confirmed
        name: It is a critical hit
        end: true
        text: Add its [[critical_effects|critical effect]].
      - {id: unconfirmed, name: It is no critical hit, end: true}
calculators:
  take_damage:
    title: One hit
    aliases: [take damage]
    beside: pools
    text: >-
      Runs damage through [[pools/fervor]], [[pools/morale]] and [[pools/health]]. To follow characters through a
      whole fight, use the [[damage_tracker]].
    notes:
      - kind: assumption
        when: critical
        text: >-
          This critical hit inflicts its [[critical_effects|condition]]. The damage is not worked out again without
          Damage Reduction.
    inputs:
      damage:
        type: integer
        min: 0
        max: 999
        default: 8
        text: After DR and resistances, but a confirmed lethal critical ignores DR.
      fervor: {type: integer, min: 0, max: 999, default: 0}
      morale: {type: integer, min: 0, max: 999, default: 20}
      health: {type: integer, min: 0, max: 999, default: 10}
    values:
      past_fervor: {formula: "max(0, damage - fervor)", label: Damage past Fervor}
      past_morale: {formula: "max(0, past_fervor - morale)", label: Damage past Morale}
    outputs:
      fervor_left: {formula: "max(0, fervor - damage)", label: Fervor left}
      morale_left: {formula: "max(0, morale - past_fervor)", label: Morale left}
      health_left: {formula: "max(0, health - past_morale)", label: Health left}
      critical: {formula: morale > 0 and morale_left == 0, label: Critical hit for the last Morale}
      defeated: {formula: health_left == 0, label: Defeated}
    examples:
      - title: Through to Health
        given: {damage: 20, fervor: 5, morale: 12, health: 14}
        expect: {fervor_left: 0, morale_left: 0, health_left: 11, critical: true, defeated: false}
      - title: Fervor takes it all
        given: {damage: 4, fervor: 5, morale: 12, health: 14}
        expect: {fervor_left: 1, morale_left: 12, health_left: 14, critical: false, defeated: false}
      - title: Exactly the last Morale
        given: {damage: 12, fervor: 0, morale: 12, health: 14}
        expect: {morale_left: 0, health_left: 14, critical: true}
      - title: The final blow
        given: {damage: 9, fervor: 0, morale: 0, health: 6}
        expect: {health_left: 0, critical: false, defeated: true}
  damage_tracker:
    title: Damage tracker
    beside: pools
    text: >-
      Follows a character from hit to hit: the three pools, [[critical_effects|critical effects]],
      [[desperation|desperation]], recovery and defeat, with [[feats/true-grit]], [[benefits/no-pain]] and
      [[undefined_terms/tough]]. Fill in the character once, then pick what happens and apply it.
    notes:
      - kind: assumption
        when: last_morale and confirmed_critical
        text: >-
          A confirmed critical hit that also takes the last Morale counts once. The game does not say whether it
          counts twice.
      - kind: assumption
        when: tough_absorbs
        text: >-
          [[undefined_terms/tough]] is not defined. Here each grade saves a standard NPC from defeat by one critical
          hit, and is then used up. The critical's condition still applies.
      - kind: gap
        when: scene_ends and kind == 'standard' and tough and tough_grades == 0
        text: The game does not say when grades of Tough come back, so here they stay used up.
      - kind: assumption
        when: no_pain_ignores
        text: >-
          [[benefits/no-pain]] is the player's choice, and is used at the first chance. It ignores the grade, and not
          the other effects of a critical hit.
      - kind: assumption
        when: grit_holds
        text: >-
          [[feats/true-grit]] is taken to leave a confirmed critical hit its effect, and to add to any earlier lowering
          of maximum Morale. Morale above the new maximum is lost, which is no damage and so causes no critical hit.
      - kind: assumption
        when: is_hit and construct and damage_type == 'stress'
        text: A construct's half is taken after any other reduction. The game gives no order.
      - kind: assumption
        when: rallies and event == 'battlefield-rally' and morale + health > 0
        text: >-
          A battlefield rally is taken to set Health and Morale, not to add to them, as the one for
          [[stabilize_conditions/defeated|Stabilize]] does.
      - kind: assumption
        when: desperate and recovers
        text: Desperation is taken to end when current Morale is above the Determination score, or at its maximum.
      - kind: assumption
        when: regroups and morale_reduction > 0
        text: >-
          Regrouping halves the full maximum Morale. An earlier reduction stays only if it is greater; the game does
          not say how they combine.
      - kind: assumption
        when: rallies and burden_of_ages
        text: >-
          [[drawbacks/burden-of-ages]] is taken to halve the Morale from a rally too.
      - kind: assumption
        when: scene_ends and (flat_footed or sprawled)
        text: The game does not say that being flat-footed or sprawled ends with the scene. Here both do.
      - kind: gap
        when: rallies and at_limit
        text: The game does not say that a rally removes the fifth grade that caused a defeat, so here it stays.
      - kind: gap
        when: (scene_ends or sleeps) and morale_after < morale_cap
        text: Morale returns quickly out of danger, but the game gives no rate. Enter what the GM allows as healing.
      - kind: gap
        when: desperate and injured > 0 and recovers
        text: >-
          Being [[conditions/injured]] impairs Determination, but [[undefined_terms/impairment]] is not defined. The
          score is used as entered.
    inputs:
      event:
        type: choice
        options:
          [hit, heal, refresh, gain-fervor, gain-condition, take-action, stabilize, battlefield-rally, regroup,
           end-scene, sleep]
        default: hit
        label: What happens
      damage:
        type: integer
        min: 0
        max: 999
        default: 5
        text: After DR and resistances, but a confirmed lethal critical ignores DR.
        shown_for: {event: [hit]}
      damage_type:
        {type: choice, options: [lethal, stress, subdual], default: lethal, label: Damage type, shown_for: {event: [hit]}}
      confirmed_critical: {type: boolean, default: false, label: Confirmed critical hit, shown_for: {event: [hit]}}
      dramatic_scene: {type: boolean, default: false, label: Dramatic scene, shown_for: {event: [hit]}}
      fervor_gained:
        {type: integer, min: 0, max: 999, default: 3, label: Fervor gained, shown_for: {event: [gain-fervor]}}
      condition:
        type: choice
        options: [exhausted, injured, shaken]
        default: shaken
        label: One grade of
        shown_for: {event: [gain-condition]}
      action_die: {type: boolean, default: false, label: Spend an action die, shown_for: {event: [refresh]}}
      morale_restored:
        type: integer
        min: 0
        max: 999
        default: 0
        label: Morale restored
        shown_for: {event: [heal, battlefield-rally]}
      health_restored:
        type: integer
        min: 0
        max: 999
        optional: true
        label: Health restored
        text: Left empty, it is 0 for healing and 1 for a rally.
        shown_for: {event: [heal, battlefield-rally]}
      rally_reduction:
        type: integer
        min: 0
        max: 999
        default: 0
        label: The rally lowers maximum Morale by
        shown_for: {event: [battlefield-rally]}
      ranks:
        type: integer
        min: 0
        max: 99
        default: 1
        label: The medic's Expertise ranks
        text: Only a critical success rallies the defeated.
        shown_for: {event: [stabilize]}
      fervor: {type: integer, min: 0, max: 999, default: 0, group: Now}
      morale: {type: integer, min: 0, max: 999, default: 20, group: Now}
      health: {type: integer, min: 0, max: 999, default: 10, group: Now}
      exhausted: {type: integer, min: 0, max: 5, default: 0, group: Conditions}
      injured: {type: integer, min: 0, max: 5, default: 0, group: Conditions}
      shaken: {type: integer, min: 0, max: 5, default: 0, group: Conditions}
      flat_footed: {type: boolean, default: false, label: Flat-footed, group: Conditions}
      sprawled: {type: boolean, default: false, group: Conditions}
      desperate: {type: boolean, default: false, group: Conditions}
      defeated: {type: boolean, default: false, group: Conditions}
      desperation_dice: {type: integer, min: 0, max: 99, default: 0, label: Bonus action dice, group: This scene}
      morale_reduction:
        {type: integer, min: 0, max: 999, default: 0, label: Maximum Morale lowered by, group: This scene}
      desperation_used: {type: boolean, default: false, label: Desperation used up, group: This scene}
      no_pain_used:
        {type: boolean, default: false, label: No Pain used up, group: This scene, shown_for: {no_pain: [true]}}
      kind: {type: choice, options: [special, standard, mook], default: special, group: Character}
      tough: {type: boolean, default: false, label: Tough, group: Character, shown_for: {kind: [standard]}}
      tough_grades:
        type: integer
        min: 0
        max: 20
        default: 1
        label: Grades of Tough left
        group: Character
        shown_for: {kind: [standard], tough: [true]}
      maximum_morale: {type: integer, min: 1, max: 999, default: 20, label: Maximum Morale, group: Character}
      maximum_health: {type: integer, min: 1, max: 999, default: 10, label: Maximum Health, group: Character}
      level: {type: integer, min: 1, max: 60, default: 1, label: Career Level, group: Character}
      determination: {type: integer, min: 1, max: 50, default: 10, label: Determination score, group: Character}
      fortitude: {type: integer, min: 0, max: 30, default: 0, label: Base Fortitude save bonus, group: Character}
      true_grit: {type: boolean, default: false, label: True Grit, group: Origin and feats}
      no_pain: {type: boolean, default: false, label: No Pain, group: Origin and feats}
      burden_of_ages: {type: boolean, default: false, label: Burden of Ages, group: Origin and feats}
      construct: {type: boolean, default: false, label: Construct, text: It takes half of stress damage., group: Origin and feats}
    rolls:
      regroup_health:
        dice: rally_recovery['regroup'].health
        label: Health recovered
        shown_for: {event: [regroup]}
      grit_roll:
        # No die is thrown for anyone else, so it costs their odds nothing.
        dice: dice(1 if true_grit and event == 'hit' else 0, 20)
        label: True Grit roll
        text: It counts only if this damage would defeat them.
        shown_for: {event: [hit], true_grit: [true]}
    values:
      # The character before the event
      down: {formula: defeated or health == 0, label: Defeated}
      morale_limit: {formula: "max(0, maximum_morale - morale_reduction)", label: Maximum Morale before}
      tough_left: {formula: tough_grades if kind == 'standard' and tough else 0, label: Tough}
      speed_change: {formula: "-exhausted * condition_grades['exhausted'].penalty", label: Speed, unit: ft., signed: true}
      save_change: {formula: "-injured * condition_grades['injured'].penalty", label: Saves, signed: true}
      attack_change: {formula: "-shaken * condition_grades['shaken'].penalty", label: Attacks, signed: true}
      # A hit, as it would land without True Grit
      is_hit: {formula: event == 'hit', label: Takes a hit}
      damage_dealt:
        label: Damage dealt
        formula: 0 if not is_hit else ceil(damage / 2) if construct and damage_type == 'stress' else damage
      whole_hit:
        label: The whole hit
        formula: take_damage(damage=damage_dealt, fervor=fervor, morale=morale, health=health) if true_grit else None
      threatened:
        label: Condition at stake
        formula: conditions[condition] if event == 'gain-condition' else critical_effects[damage_type].condition
      exhausted_limit: {formula: "condition_grades['exhausted'].defeat_at", label: Exhausted grade that defeats}
      injured_limit: {formula: "condition_grades['injured'].defeat_at", label: Injured grade that defeats}
      shaken_limit: {formula: "condition_grades['shaken'].defeat_at", label: Shaken grade that defeats}
      no_pain_ready: {formula: no_pain and not no_pain_used, label: No Pain is ready}
      grade_defeats:
        label: One more grade would defeat
        formula: >-
          not no_pain_ready and (
          exhausted + 1 >= exhausted_limit if threatened == 'exhausted'
          else injured + 1 >= injured_limit if threatened == 'injured'
          else shaken + 1 >= shaken_limit)
      critical_defeats:
        label: A critical hit would defeat
        formula: grade_defeats or (kind != 'special' and tough_left == 0)
      grit_applies:
        label: True Grit is rolled
        formula: >-
          whole_hit is not None and not down and kind != 'mook'
          and (whole_hit.defeated or (whole_hit.critical and critical_defeats and not confirmed_critical))
      # The hit that lands
      grit_holds: {formula: grit_applies and grit_roll % 2 == 0, label: True Grit holds}
      hit:
        label: The hit
        formula: take_damage(damage=1 if grit_holds else damage_dealt, fervor=fervor, morale=morale, health=health)
      last_morale: {formula: hit.critical, label: Loses the last Morale}
      critical:
        label: Suffers a critical hit
        formula: is_hit and (confirmed_critical or last_morale)
      tough_absorbs: {formula: critical and tough_left > 0, label: Tough absorbs the critical hit}
      gains_grade: {formula: critical or event == 'gain-condition', label: Is due a grade}
      no_pain_ignores: {formula: gains_grade and no_pain_ready, label: No Pain ignores the grade}
      inflicted:
        label: Condition inflicted
        formula: threatened if gains_grade and not no_pain_ignores else None
      at_limit:
        label: Has a fifth grade
        formula: exhausted_after >= exhausted_limit or injured_after >= injured_limit or shaken_after >= shaken_limit
      falls:
        label: Defeated by this
        formula: >-
          (is_hit and (hit.defeated or kind == 'mook'))
          or (critical and critical_defeats) or (gains_grade and grade_defeats)
      turns_desperate:
        label: Becomes desperate
        formula: >-
          kind == 'special' and not desperation_used
          and (last_morale or (grit_holds and morale > 0 and morale_after == 0))
      dice_offered:
        label: Bonus action dice for becoming desperate
        formula: >-
          None if not turns_desperate
          else desperation['bonus-dice'].dramatic_dice if dramatic_scene
          else desperation['bonus-dice'].bonus_dice
      # Recovery
      refreshes: {formula: event == 'refresh' and injured == 0 and not down, label: Refreshes}
      regroups: {formula: event == 'regroup' and down, label: Regroups}
      rallies_in_battle:
        label: Rallies on the battlefield
        formula: event in ['stabilize', 'battlefield-rally'] and down
      rallies: {formula: regroups or rallies_in_battle, label: Rallies}
      recovers: {formula: refreshes or rallies or event == 'heal', label: Recovers}
      morale_offered:
        label: Morale on offer
        formula: >-
          0 if not recovers
          else refresh(fortitude=fortitude, determination=determination, level=level, action_die=action_die).morale
          if refreshes
          else morale_cap if regroups
          else ranks if event == 'stabilize'
          else morale_restored
      share:
        label: Share of Morale that Burden of Ages leaves
        formula: drawbacks['burden-of-ages'].morale_share if burden_of_ages and recovers else None
      morale_gained:
        label: Morale gained
        formula: morale_offered if share is None else ceil(morale_offered * share)
      health_gained:
        label: Health gained
        formula: >-
          0 if not recovers or refreshes
          else regroup_health if regroups
          else health_restored if health_restored is not None and event != 'stabilize'
          else 1 if rallies
          else 0
      morale_lowered:
        label: Maximum Morale lost
        formula: >-
          max(damage_dealt, level) if grit_holds
          else 0 if not rallies
          else maximum_morale - ceil(maximum_morale * rally_recovery['regroup'].morale_share) if regroups
          else level if event == 'stabilize'
          else rally_reduction
      # Rest
      scene_ends: {formula: event == 'end-scene', label: The scene ends}
      sleeps: {formula: event == 'sleep', label: Sleeps a full night}
      scene_share:
        label: Share of grades shed
        formula: shedding_grades['scene'].share if scene_ends else None
      night_grades:
        label: Grades shed in sleep
        formula: shedding_grades['night'].grades if sleeps else None
    outputs:
      fervor_after:
        label: Fervor after
        feeds: fervor
        formula: 0 if scene_ends else max(fervor, fervor_gained) if event == 'gain-fervor' else hit.fervor_left
      morale_after:
        label: Morale after
        feeds: morale
        formula: >-
          min(morale_cap, morale_gained) if rallies_in_battle
          else min(morale_cap, morale + morale_gained) if regroups
          else min(morale_cap, hit.morale_left) if grit_holds
          else max(morale, min(morale_cap, morale + morale_gained)) if recovers
          else hit.morale_left
      health_after:
        label: Health after
        feeds: health
        formula: >-
          min(maximum_health, health_gained) if rallies_in_battle
          else max(health, min(maximum_health, health + health_gained)) if recovers
          else hit.health_left
      defeated_after: {formula: falls or (down and not rallies) or health_after == 0, label: Defeated after, feeds: defeated}
      critical_effect:
        label: Critical effect
        empty: None
        formula: >-
          None if not critical
          else critical_effects['standard-character'] if kind != 'special' and not tough_absorbs
          else critical_effects[damage_type]
      critical_extras:
        label: The critical hit also means
        empty: Nothing
        formula: >-
          None if critical_effect is None or (critical_effect == 'lethal' and not confirmed_critical)
          else critical_effect.also
      desperate_after:
        label: Desperate after
        feeds: desperate
        group: Desperation
        formula: >-
          turns_desperate
          or (desperate
          and not (recovers and morale_after > 0 and (morale_after > determination or morale_after >= morale_cap)))
      bonus_dice:
        label: Bonus action dice gained
        group: Desperation
        formula: 0 if dice_offered is None else dice_offered
      desperation_dice_after:
        label: Bonus action dice after
        feeds: desperation_dice
        group: Desperation
        formula: 0 if scene_ends else min(99, desperation_dice + bonus_dice)
      desperation_used_after:
        label: Desperation used up after
        feeds: desperation_used
        group: Desperation
        formula: turns_desperate or (desperation_used and not rallies and not scene_ends)
      exhausted_after:
        label: Exhausted after
        feeds: exhausted
        group: Conditions
        formula: >-
          exhausted - ceil(exhausted * scene_share) if scene_share is not None
          else max(0, exhausted - night_grades) if night_grades is not None
          else min(exhausted_limit, exhausted + 1) if inflicted == 'exhausted'
          else exhausted
      injured_after:
        label: Injured after
        feeds: injured
        group: Conditions
        formula: >-
          injured - ceil(injured * scene_share) if scene_share is not None
          else max(0, injured - night_grades) if night_grades is not None
          else min(injured_limit, injured + 1) if inflicted == 'injured'
          else injured
      shaken_after:
        label: Shaken after
        feeds: shaken
        group: Conditions
        formula: >-
          shaken - ceil(shaken * scene_share) if scene_share is not None
          else max(0, shaken - night_grades) if night_grades is not None
          else min(shaken_limit, shaken + 1) if inflicted == 'shaken'
          else shaken
      flat_footed_after:
        label: Flat-footed after
        feeds: flat_footed
        group: Conditions
        formula: >-
          (critical and damage_type == 'stress')
          or (flat_footed and not (refreshes or scene_ends or (event == 'take-action' and not down)))
      sprawled_after:
        label: Sprawled after
        feeds: sprawled
        group: Conditions
        formula: (critical and damage_type == 'subdual') or (sprawled and not scene_ends)
      morale_reduction_after:
        label: Maximum Morale lowered by, after
        feeds: morale_reduction
        group: Conditions
        formula: >-
          0 if scene_ends
          else max(morale_reduction, morale_lowered) if regroups
          else min(maximum_morale, morale_reduction + morale_lowered) if rallies or grit_holds
          else morale_reduction
      morale_cap:
        label: Maximum Morale for now
        group: Conditions
        formula: max(0, maximum_morale - morale_reduction_after)
      no_pain_used_after:
        label: No Pain used up after
        feeds: no_pain_used
        group: Used up
        formula: no_pain_ignores or (no_pain_used and not scene_ends)
      tough_grades_after:
        label: Grades of Tough left after
        feeds: tough_grades
        group: Used up
        formula: tough_grades - 1 if tough_absorbs else tough_grades
      saved_by_grit: {formula: grit_holds and not defeated_after, label: Saved by True Grit, group: Used up}
    warnings:
      - when: event == 'refresh' and not refreshes
        message: >-
          Nothing changes: a character who is injured or defeated cannot Refresh.
      - when: event in ['regroup', 'battlefield-rally', 'stabilize'] and not down
        message: >-
          Nothing changes: only a defeated character rallies.
      - when: event == 'take-action' and down
        message: >-
          Nothing changes: a defeated character takes no actions.
      - when: event == 'heal' and down
        message: Healing does not end defeat. Only a rally does.
      - when: rallies and health_after == 0
        message: With 0 Health, the character stays defeated. Enter the Health that the rally restores.
      - when: grit_holds and defeated_after
        message: True Grit cuts the damage to 1, but the hit defeats them all the same.
      - when: at_limit and not defeated_after and not rallies
        message: A fifth grade defeats a character. Mark them as defeated, unless they have rallied since.
      - when: morale_after > morale_cap or health_after > maximum_health
        message: Morale or Health is above its maximum. Check the character's figures.
    sheet:
      noun: Character
      figures:
        [kind, tough, maximum_morale, maximum_health, level, determination, fortitude, true_grit, no_pain,
         burden_of_ages, construct]
      shows: [fervor, morale, health]
      maxima: {morale: morale_limit, health: maximum_health}
      conditions:
        [down, desperate, desperation_dice, exhausted, speed_change, injured, save_change, shaken, attack_change,
         flat_footed, sprawled, tough_left]
      asks: [damage, fervor_gained, ranks]
      log:
        hit: Took {damage} {damage_type}
        heal: Healed
        refresh: Refreshed
        gain-fervor: Gained {fervor_gained} Fervor
        gain-condition: Became {condition}
        take-action: Took an action
        stabilize: Stabilized
        battlefield-rally: Rallied
        regroup: Regrouped
        end-scene: The scene ended
        sleep: Slept a full night
      tells: [critical_effect, critical_extras, saved_by_grit]
    examples:
      - title: The last Morale goes
        given: {damage: 20, fervor: 5, morale: 12, health: 10}
        expect:
          {fervor_after: 0, morale_after: 0, health_after: 7, critical_effect: lethal, injured_after: 1,
           desperate_after: true, bonus_dice: 1, defeated_after: false}
      - title: Stress past the last Morale
        given: {damage: 18, damage_type: stress, morale: 16, health: 12, maximum_health: 12}
        expect:
          {morale_after: 0, health_after: 10, shaken_after: 1, flat_footed_after: true, desperate_after: true,
           desperation_dice_after: 1, critical_extras: Flat-footed until they take an action., defeated_after: false}
      - title: Stress in a dramatic scene
        given: {damage: 6, damage_type: stress, morale: 6, dramatic_scene: true}
        expect: {health_after: 10, shaken_after: 1, injured_after: 0, bonus_dice: 2}
      - title: Stress on a construct
        given: {damage: 7, damage_type: stress, construct: true}
        expect: {morale_after: 16}
      - title: A fifth grade
        given: {damage: 2, damage_type: subdual, confirmed_critical: true, exhausted: 4}
        expect: {morale_after: 18, exhausted_after: 5, sprawled_after: true, desperate_after: false, defeated_after: true}
      - title: Still up with five grades
        given: {damage: 1, shaken: 5}
        expect: {shaken_after: 5, defeated_after: false}
        warns: [A fifth grade defeats]
      - title: A critical on a standard NPC
        given: {damage: 1, confirmed_critical: true, kind: standard}
        expect: {critical_effect: standard-character, defeated_after: true, bonus_dice: 0}
      - title: Tough absorbs a critical
        given: {damage: 4, confirmed_critical: true, kind: standard, tough: true, tough_grades: 2}
        expect: {morale_after: 16, injured_after: 1, tough_grades_after: 1, defeated_after: false}
      - title: Tough has run out
        given: {damage: 4, confirmed_critical: true, kind: standard, tough: true, tough_grades: 0}
        expect: {tough_grades_after: 0, defeated_after: true}
      - title: No Pain ignores the first grade
        given: {damage: 3, damage_type: stress, confirmed_critical: true, no_pain: true}
        expect: {shaken_after: 0, flat_footed_after: true, no_pain_used_after: true}
      - title: No Pain is used up
        given: {event: gain-condition, condition: injured, no_pain: true, no_pain_used: true}
        expect: {injured_after: 1, no_pain_used_after: true}
      - title: True Grit holds
        given: {damage: 9, morale: 0, health: 6, level: 3, true_grit: true, grit_roll: 14}
        expect: {health_after: 5, morale_cap: 11, defeated_after: false, saved_by_grit: true}
      - title: True Grit fails
        given: {damage: 9, morale: 0, health: 6, level: 3, true_grit: true, grit_roll: 7}
        expect: {health_after: 0, morale_cap: 20, defeated_after: true}
      - title: The odds of True Grit
        given: {damage: 9, morale: 0, health: 6, true_grit: true}
        odds: {defeated_after: {true: 1/2, false: 1/2}}
      - title: Fervor does not stack
        given: {event: gain-fervor, fervor_gained: 3, fervor: 5}
        expect: {fervor_after: 5, morale_after: 20}
      - title: Refreshing out of desperation
        given:
          {event: refresh, fortitude: 3, determination: 13, level: 6, action_die: true, morale: 0, desperate: true,
           desperation_used: true, flat_footed: true}
        expect: {morale_after: 16, desperate_after: false, desperation_used_after: true, flat_footed_after: false}
      - title: Healing Morale alone
        given: {event: heal, morale_restored: 5, morale: 2, health: 6}
        expect: {morale_after: 7, health_after: 6}
      - title: Healing an Elf
        given: {event: heal, morale_restored: 7, morale: 2, burden_of_ages: true}
        expect: {morale_after: 6}
      - title: Too injured to Refresh
        given: {event: refresh, morale: 4, injured: 1}
        expect: {morale_after: 4}
        warns: [cannot Refresh]
      - title: Stabilized by a medic with 4 ranks
        given: {event: stabilize, ranks: 4, level: 3, morale: 12, health: 10, defeated: true}
        expect: {morale_after: 4, health_after: 1, morale_cap: 17, defeated_after: false}
      - title: A battlefield rally sets both pools
        given: {event: battlefield-rally, morale_restored: 4, morale: 12, health: 10, defeated: true}
        expect: {morale_after: 4, health_after: 1, defeated_after: false}
      - title: A rally with no Health
        given: {event: battlefield-rally, morale_restored: 6, health_restored: 0, morale: 0, health: 0, defeated: true}
        expect: {morale_after: 6, health_after: 0, defeated_after: true}
        warns: [stays defeated]
      - title: Regrouping
        given:
          {event: regroup, regroup_health: 4, maximum_morale: 25, morale: 0, health: 0, defeated: true, desperate: true,
           desperation_used: true}
        expect:
          {morale_after: 13, health_after: 4, morale_cap: 13, morale_reduction_after: 12, defeated_after: false,
           desperate_after: false, desperation_used_after: false}
      - title: The scene ends
        given: {event: end-scene, fervor: 4, morale: 10, morale_reduction: 10, injured: 3, shaken: 1, desperation_dice: 1}
        expect:
          {fervor_after: 0, morale_after: 10, morale_cap: 20, injured_after: 1, shaken_after: 0, desperation_dice_after: 0}
      - title: A night's sleep
        given: {event: sleep, exhausted: 2, injured: 1}
        expect: {exhausted_after: 1, injured_after: 0, shaken_after: 0}
