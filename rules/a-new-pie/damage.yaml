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
    notes:
      - kind: gap
        text: >-
          Fire, flash, acid, divine, cold and heat damage have no critical effect of their own, and none of these is
          assigned to them. The GM picks one.
    columns:
      condition: {type: row, table: conditions, label: Target becomes, backlink: Inflicted by}
    rows:
      - id: standard-character
        name: Any critical on a standard character
        condition: defeated
        text: >-
          The attacker can choose to kill them. The GM can do so for 4 [[undefined_terms/action-dice|action dice]],
          whatever the attacker wants.
        notes:
          - kind: assumption
            text: >-
              The rule for [[npc_rules/criticals|standard NPCs]] lets [[undefined_terms/tough]] absorb a critical hit,
              and this one has no exception. The exception is taken to hold.
      - id: lethal
        name: Lethal critical
        condition: injured
        text: >-
          The attack ignores [[undefined_terms/damage-reduction]]. It gains [[undefined_terms/keen]] equal to the
          attacker's [[attributes/fitness]] score (melee or unarmed) or [[attributes/precision]] score (ranged). If
          the attack check used another attribute, as a substitute or a second bonus, that score can serve instead.
      - id: stress
        name: Stress critical
        condition: shaken
        text: >-
          The target is also [[undefined_terms/flat-footed]] until they take an action, however often they are
          attacked first.
      - id: subdual
        name: Subdual critical
        condition: exhausted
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
          Becoming desperate grants bonus [[undefined_terms/action-dice|action dice]]. Any left when the scene ends
          are lost.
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
      damage: {type: integer, min: 0, max: 999, default: 8, text: After Damage Reduction and resistances.}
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
      defeated: health_left == 0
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
      [[desperation|desperation]], recovery and defeat. Fill in the character once, then pick what happens and apply
      it. A confirmed lethal critical ignores [[undefined_terms/damage-reduction]]. Desperation is used up until the
      next scene or rally. Apply [[feats/true-grit]], [[benefits/no-pain]] and the like yourself.
    notes:
      - kind: assumption
        when: last_morale and confirmed_critical
        text: >-
          A confirmed critical hit that also takes the last Morale counts once. The game does not say whether it
          counts twice.
      - kind: assumption
        when: critical and kind == 'standard' and tough
        text: >-
          [[undefined_terms/tough]] is not defined. Here it only saves a standard NPC from defeat by the critical hit;
          the condition still applies.
      - kind: assumption
        when: desperate and recovers
        text: Desperation is taken to end when current Morale is above the Determination score, or at its maximum.
      - kind: assumption
        when: regroups and morale_reduction > 0
        text: >-
          Regrouping halves the full maximum Morale. An earlier reduction stays only if it is greater; the game does
          not say how they combine.
      - kind: assumption
        when: regroups and burden_of_ages
        text: >-
          [[drawbacks/burden-of-ages]] is taken to halve the Morale from regrouping too, so the character comes back
          below their lowered maximum.
      - kind: gap
        when: rallies and at_limit
        text: The game does not say that a rally removes the fifth grade that caused a defeat, so here it stays.
      - kind: gap
        when: scene_ends and morale_after < morale_cap
        text: Morale returns quickly out of danger, but the game gives no rate. Enter what the GM allows as healing.
      - kind: gap
        when: desperate and injured > 0 and recovers
        text: >-
          Being [[conditions/injured]] impairs Determination, but [[undefined_terms/impairment]] is not defined. The
          score is used as entered.
    inputs:
      event:
        type: choice
        options: [hit, gain-fervor, refresh, heal, battlefield-rally, regroup, end-scene]
        default: hit
        label: What happens
      damage:
        type: integer
        min: 0
        max: 999
        default: 5
        text: After DR and resistances.
        shown_for: {event: [hit]}
      damage_type:
        {type: choice, options: [lethal, stress, subdual], default: lethal, label: Damage type, shown_for: {event: [hit]}}
      confirmed_critical: {type: boolean, default: false, label: Confirmed critical hit, shown_for: {event: [hit]}}
      dramatic_scene: {type: boolean, default: false, label: Dramatic scene, shown_for: {event: [hit]}}
      fervor_gained:
        {type: integer, min: 0, max: 999, default: 3, label: Fervor gained, shown_for: {event: [gain-fervor]}}
      fortitude:
        {type: integer, min: 0, max: 30, default: 0, label: Base Fortitude save bonus, shown_for: {event: [refresh]}}
      action_die: {type: boolean, default: false, label: Spend an action die, shown_for: {event: [refresh]}}
      level: {type: integer, min: 1, max: 60, default: 1, label: Career Level, shown_for: {event: [refresh]}}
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
        default: 1
        label: Health restored
        shown_for: {event: [heal, battlefield-rally]}
      rally_reduction:
        type: integer
        min: 0
        max: 999
        default: 0
        label: The rally lowers maximum Morale by
        shown_for: {event: [battlefield-rally]}
      fervor: {type: integer, min: 0, max: 999, default: 0, group: Now}
      morale: {type: integer, min: 0, max: 999, default: 20, group: Now}
      health: {type: integer, min: 0, max: 999, default: 10, group: Now}
      exhausted: {type: integer, min: 0, max: 5, default: 0, label: Exhausted grades, group: Conditions}
      injured: {type: integer, min: 0, max: 5, default: 0, label: Injured grades, group: Conditions}
      shaken: {type: integer, min: 0, max: 5, default: 0, label: Shaken grades, group: Conditions}
      morale_reduction:
        {type: integer, min: 0, max: 999, default: 0, label: Maximum Morale lowered by, group: Conditions}
      desperate: {type: boolean, default: false, group: Conditions}
      desperation_used:
        {type: boolean, default: false, label: Desperation used up, group: Conditions}
      defeated: {type: boolean, default: false, group: Conditions}
      kind: {type: choice, options: [special, standard, mook], default: special, group: Character}
      tough:
        {type: boolean, default: false, label: Tough absorbs a critical, group: Character, shown_for: {kind: [standard]}}
      maximum_morale: {type: integer, min: 1, max: 999, default: 20, label: Maximum Morale, group: Character}
      maximum_health: {type: integer, min: 1, max: 999, default: 10, label: Maximum Health, group: Character}
      determination: {type: integer, min: 1, max: 50, default: 10, label: Determination score, group: Character}
      burden_of_ages: {type: boolean, default: false, label: Burden of Ages, group: Character}
    rolls:
      regroup_health:
        dice: rally_recovery['regroup'].health
        label: Health recovered
        shown_for: {event: [regroup]}
    values:
      down: {formula: defeated or health == 0, label: Already defeated}
      # A hit
      is_hit: event == 'hit'
      hit: take_damage(damage=damage if is_hit else 0, fervor=fervor, morale=morale, health=health)
      last_morale: {formula: hit.critical, label: Loses the last Morale}
      critical:
        label: Suffers a critical hit
        formula: is_hit and (confirmed_critical or last_morale)
      inflicted:
        label: Condition inflicted
        formula: critical_effects[damage_type].condition if critical else None
      exhausted_limit: {formula: "condition_grades['exhausted'].defeat_at", label: Exhausted grade that defeats}
      injured_limit: {formula: "condition_grades['injured'].defeat_at", label: Injured grade that defeats}
      shaken_limit: {formula: "condition_grades['shaken'].defeat_at", label: Shaken grade that defeats}
      at_limit:
        label: Has a fifth grade
        formula: exhausted_after >= exhausted_limit or injured_after >= injured_limit or shaken_after >= shaken_limit
      fifth_grade:
        label: Gains a fifth grade
        formula: >-
          (inflicted == 'exhausted' and exhausted_after >= exhausted_limit)
          or (inflicted == 'injured' and injured_after >= injured_limit)
          or (inflicted == 'shaken' and shaken_after >= shaken_limit)
      falls:
        label: Defeated by this hit
        formula: >-
          is_hit
          and (hit.defeated or fifth_grade or kind == 'mook' or (kind == 'standard' and critical and not tough))
      turns_desperate: kind == 'special' and last_morale and not desperation_used
      dice_rule: desperation['bonus-dice']
      dice_offered:
        label: Desperation dice in this scene
        formula: dice_rule.dramatic_dice if dramatic_scene else dice_rule.bonus_dice
      # Recovery
      refreshes: event == 'refresh' and injured == 0 and not down
      regroups: event == 'regroup' and down
      rallies: regroups or (event == 'battlefield-rally' and down)
      heals: event == 'heal' or (rallies and not regroups)
      recovers: refreshes or rallies or heals
      morale_offered:
        formula: >-
          refresh(fortitude=fortitude, determination=determination, level=level, action_die=action_die).morale
          if refreshes
          else morale_cap if regroups
          else morale_restored if heals
          else 0
      share:
        label: Share left by Burden of Ages
        formula: drawbacks['burden-of-ages'].morale_share if burden_of_ages else None
      morale_gained:
        label: Morale gained
        formula: morale_offered if share is None else ceil(morale_offered * share)
      health_gained:
        label: Health gained
        formula: regroup_health if regroups else health_restored if heals else 0
      regroup_reduction:
        label: Maximum Morale lost on regrouping
        formula: maximum_morale - ceil(maximum_morale * rally_recovery['regroup'].morale_share)
      # The end of a scene
      scene_ends: event == 'end-scene'
      rested:
        label: Grades left after the scene
        formula: graded_conditions(exhausted=exhausted, injured=injured, shaken=shaken) if scene_ends else None
    outputs:
      fervor_after:
        label: Fervor
        feeds: fervor
        formula: 0 if scene_ends else max(fervor, fervor_gained) if event == 'gain-fervor' else hit.fervor_left
      morale_after:
        label: Morale
        feeds: morale
        formula: >-
          min(morale_cap, morale + morale_gained) if rallies
          else max(hit.morale_left, min(morale_cap, hit.morale_left + morale_gained))
      health_after:
        label: Health
        feeds: health
        formula: max(hit.health_left, min(maximum_health, hit.health_left + health_gained))
      defeated_after: {formula: falls or (down and not rallies) or health_after == 0, label: Defeated, feeds: defeated}
      critical_effect:
        label: Critical effect
        empty: None
        formula: >-
          None if not critical
          else critical_effects['standard-character'] if kind != 'special' and not (kind == 'standard' and tough)
          else critical_effects[damage_type]
      desperate_after:
        label: Desperate
        feeds: desperate
        group: Desperation
        formula: >-
          turns_desperate
          or (desperate
          and not (recovers and morale_after > 0 and (morale_after > determination or morale_after >= morale_cap)))
      bonus_dice:
        label: Bonus action dice gained
        group: Desperation
        formula: dice_offered if turns_desperate and dice_offered is not None else 0
      desperation_used_after:
        label: Desperation used up
        feeds: desperation_used
        group: Desperation
        formula: turns_desperate or (desperation_used and not rallies and not scene_ends)
      exhausted_after:
        label: Exhausted
        feeds: exhausted
        group: Conditions
        formula: >-
          rested.exhausted_after_scene if rested is not None
          else min(exhausted_limit, exhausted + (1 if inflicted == 'exhausted' else 0))
      injured_after:
        label: Injured
        feeds: injured
        group: Conditions
        formula: >-
          rested.injured_after_scene if rested is not None
          else min(injured_limit, injured + (1 if inflicted == 'injured' else 0))
      shaken_after:
        label: Shaken
        feeds: shaken
        group: Conditions
        formula: >-
          rested.shaken_after_scene if rested is not None
          else min(shaken_limit, shaken + (1 if inflicted == 'shaken' else 0))
      morale_reduction_after:
        label: Maximum Morale lowered by
        feeds: morale_reduction
        group: Conditions
        formula: >-
          0 if scene_ends
          else max(morale_reduction, regroup_reduction) if regroups
          else min(maximum_morale, morale_reduction + rally_reduction) if rallies
          else morale_reduction
      morale_cap:
        label: Maximum Morale for now
        group: Conditions
        formula: max(0, maximum_morale - morale_reduction_after)
    warnings:
      - when: event == 'refresh' and not refreshes
        message: >-
          Nothing changes: a character who is injured or defeated cannot Refresh.
      - when: event in ['regroup', 'battlefield-rally'] and not down
        message: >-
          Nothing changes: only a defeated character rallies.
      - when: event == 'heal' and down
        message: Healing does not end defeat. Only a rally does.
      - when: rallies and health_after == 0
        message: With 0 Health, the character stays defeated. Enter the Health that the rally restores.
      - when: at_limit and not defeated_after and not rallies
        message: A fifth grade defeats a character. Mark them as defeated, unless they have rallied since.
      - when: morale_after > morale_cap or health_after > maximum_health
        message: Morale or Health is above its maximum. Check the character's figures.
    examples:
      - title: The last Morale goes
        given: {damage: 20, fervor: 5, morale: 12, health: 10}
        expect:
          {fervor_after: 0, morale_after: 0, health_after: 7, critical_effect: lethal, injured_after: 1,
           desperate_after: true, bonus_dice: 1, defeated_after: false}
      - title: Stress in a dramatic scene
        given: {damage: 6, damage_type: stress, morale: 6, dramatic_scene: true}
        expect: {health_after: 10, shaken_after: 1, injured_after: 0, bonus_dice: 2}
      - title: A fifth grade
        given: {damage: 2, damage_type: subdual, confirmed_critical: true, exhausted: 4}
        expect: {morale_after: 18, exhausted_after: 5, desperate_after: false, defeated_after: true}
      - given: {damage: 1, shaken: 5}
        expect: {shaken_after: 5, defeated_after: false}
        warns: [A fifth grade defeats]
      - title: A critical on a standard NPC
        given: {damage: 1, confirmed_critical: true, kind: standard}
        expect: {critical_effect: standard-character, defeated_after: true, bonus_dice: 0}
      - title: Fervor does not stack
        given: {event: gain-fervor, fervor_gained: 3, fervor: 5}
        expect: {fervor_after: 5, morale_after: 20}
      - title: Refreshing out of desperation
        given:
          {event: refresh, fortitude: 3, determination: 13, level: 6, action_die: true, morale: 0, desperate: true,
           desperation_used: true}
        expect: {morale_after: 16, desperate_after: false, desperation_used_after: true}
      - given: {event: heal, morale_restored: 7, morale: 2, burden_of_ages: true}
        expect: {morale_after: 6}
      - title: Too injured to Refresh
        given: {event: refresh, morale: 4, injured: 1}
        expect: {morale_after: 4}
        warns: [cannot Refresh]
      - title: Regrouping
        given:
          {event: regroup, regroup_health: 4, maximum_morale: 25, morale: 0, health: 0, defeated: true, desperate: true,
           desperation_used: true}
        expect:
          {morale_after: 13, health_after: 4, morale_cap: 13, morale_reduction_after: 12, defeated_after: false,
           desperate_after: false, desperation_used_after: false}
      - given: {event: battlefield-rally, morale_restored: 6, health_restored: 0, morale: 0, health: 0, defeated: true}
        expect: {morale_after: 6, health_after: 0, defeated_after: true}
        warns: [stays defeated]
      - title: The scene ends
        given: {event: end-scene, fervor: 4, morale: 10, morale_reduction: 10, injured: 3, shaken: 1}
        expect: {fervor_after: 0, morale_after: 10, morale_cap: 20, injured_after: 1, shaken_after: 0}
