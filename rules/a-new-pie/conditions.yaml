title: Conditions
source: {section: "Chapter 5, Conditions"}
text: >-
  Three conditions build up in grades. Others that the rules mention, such as [[undefined_terms/flat-footed]], are
  [[topic:undefined-terms|left to Fantasy Craft]].
tables:
  condition_grades:
    title: Effects per grade
    name_label: Grade
    text: >-
      Each grade adds these effects again, until [[shedding_grades|rest sheds it]].
    notes:
      - kind: erratum
        column: impairment
        text: >-
          As printed, “per grade” could cover only the penalty. [[feats/guts]] shows that impairment is per grade too.
    columns:
      condition: {type: row, table: conditions, hidden: true, backlink: Grades}
      impairs: {type: list, of: row, table: attributes, backlink: Impaired by}
      impairment: {type: integer}
      penalty: {type: integer, prefix: −}
      applies_to: {type: text, label: Penalty to}
      defeat_at: {type: integer, label: Defeated at grade}
    rows:
      - id: exhausted
        name: Each grade of exhausted
        condition: exhausted
        impairs: [fitness, precision]
        impairment: 2
        penalty: 5
        applies_to: Speed in feet
        defeat_at: 5
      - id: injured
        name: Each grade of injured
        condition: injured
        impairs: [determination, grace]
        impairment: 2
        penalty: 1
        applies_to: All saves
        defeat_at: 5
      - id: shaken
        name: Each grade of shaken
        condition: shaken
        impairs: [awareness, guile]
        impairment: 2
        penalty: 1
        applies_to: All attack checks
        defeat_at: 5
  shedding_grades:
    title: Shedding grades
    name_label: Rest
    text: Rest sheds grades from each of the three conditions.
    columns:
      share: {type: number, optional: true, label: Share of your grades, prefix: ×}
      grades: {type: integer, optional: true, label: Fixed grades}
    rows:
      - {id: scene, name: The end of a scene, share: 1/2, text: The number shed rounds up.}
      - {id: night, name: A full night's sleep, grades: 1, text: It takes at least 6 unbroken hours.}
  conditions:
    title: The eight conditions
    layout: cards
    columns:
      per_grade:
        label: Per grade
        formula: >-
          [f'{grade.impairs[0].name}
          and {grade.impairs[1].name} impaired by {grade.impairment}. {grade.applies_to} −{grade.penalty}.'
          for grade in condition_grades
          if grade.condition == row]
    rows:
      - id: defeated
        name: Defeated
        text: >-
          You take no actions, though the GM may let you speak. A
          [[undefined_terms/special-character|special character]] with no enemy adjacent can take a
          [[undefined_terms/five-foot-step]] each round.

          You neither help to [[undefined_terms/flanked|flank]] nor block movement through or past your space, but no
          one within 1 [[sizes|size]] of you can stop in it. It lasts until you [[ways_to_rally|rally]].
      - id: exhausted
        name: Exhausted
        aliases: [fatigue, fatigued]
        text: >-
          You cannot [[actions/run]]. It has grades I to IV, and one more leaves you [[conditions/defeated]]. Rest
          [[shedding_grades|sheds grades]].
      - id: grappling
        name: Grappling
        aliases: [grapple]
        text: >-
          You have no [[undefined_terms/bonus-types|dodge bonuses]]. Your grapple ends at once, and you stop holding
          or pinning, if you are [[undefined_terms/sprawled]], move so that the target is out of reach, or have no
          hand free.

          A target grappled by several stays [[conditions/held]] or [[conditions/pinned]] while any of them keeps a
          grip. Their holds and pins overlap without stacking.
      - id: held
        name: Held
        text: >-
          You have no [[undefined_terms/bonus-types|dodge bonuses]], take no movement actions, and cannot attack with a
          weapon that needs more than one hand. Attack checks take −4, except against those
          [[conditions/grappling]] you.

          When you take a [[undefined_terms/five-foot-step]], each grappler can at once keep hold by moving to the
          nearest free square next to you. Whoever grabbed first moves first.
      - id: injured
        name: Injured
        text: >-
          You cannot [[actions/refresh]]. It has grades I to IV, and one more leaves you [[conditions/defeated]]. Rest
          [[shedding_grades|sheds grades]].
      - id: pinned
        name: Pinned
        text: >-
          You have no [[undefined_terms/bonus-types|dodge bonuses]], cannot leave your square, and cannot attack with
          weapons. [[undefined_terms/defense]] and attack checks take −4. If you are also [[conditions/held]], these
          penalties replace those.
      - id: rooted
        name: Rooted
        text: Every Speed you have is 0, and you cannot take a [[undefined_terms/five-foot-step]].
      - id: shaken
        name: Shaken
        text: >-
          You cannot [[undefined_terms/taking-10-or-20|take 10 or 20]]. It has grades I to IV, and one more leaves you
          [[conditions/defeated]]. Rest [[shedding_grades|sheds grades]].
calculators:
  graded_conditions:
    title: Graded conditions
    beside: condition_grades
    text: >-
      What your grades of [[conditions/exhausted]], [[conditions/injured]] and [[conditions/shaken]] cost you, and how
      many are left after rest.
    inputs:
      exhausted: {type: integer, min: 0, max: 5, default: 0, label: Exhausted grades}
      injured: {type: integer, min: 0, max: 5, default: 0, label: Injured grades}
      shaken: {type: integer, min: 0, max: 5, default: 0, label: Shaken grades}
      guts: {type: boolean, default: false, label: Guts feat}
    values:
      per_exhausted: condition_grades['exhausted']
      per_injured: condition_grades['injured']
      per_shaken: condition_grades['shaken']
      with_guts: {formula: "feats['guts'].impairment if guts else None", label: Impairment per grade with Guts}
      scene: shedding_grades['scene']
      night: shedding_grades['night']
      scene_share: {formula: 0 if scene.share is None else scene.share, label: Share shed by a scene's end}
      night_grades: {formula: 0 if night.grades is None else night.grades, label: Grades shed by a night's sleep}
    outputs:
      speed_penalty: {formula: exhausted * per_exhausted.penalty, label: Speed penalty, unit: ft.}
      save_penalty: {formula: injured * per_injured.penalty, label: Save penalty}
      attack_penalty: {formula: shaken * per_shaken.penalty, label: Attack penalty}
      defeated:
        formula: >-
          exhausted >= per_exhausted.defeat_at or injured >= per_injured.defeat_at or shaken >= per_shaken.defeat_at
      barred:
        label: Cannot
        empty: No limits
        formula: >-
          (['Run'] if exhausted > 0 else [])
          + (['Refresh'] if injured > 0 else [])
          + (['Take 10 or 20'] if shaken > 0 else [])
      exhausted_impairment:
        label: Fitness and Precision
        group: Impairment
        formula: exhausted * (per_exhausted.impairment if with_guts is None else with_guts)
      injured_impairment:
        label: Determination and Grace
        group: Impairment
        formula: injured * (per_injured.impairment if with_guts is None else with_guts)
      shaken_impairment:
        label: Awareness and Guile
        group: Impairment
        formula: shaken * (per_shaken.impairment if with_guts is None else with_guts)
      exhausted_after_scene:
        {formula: exhausted - ceil(exhausted * scene_share), label: Exhausted, group: Left after the scene}
      injured_after_scene:
        {formula: injured - ceil(injured * scene_share), label: Injured, group: Left after the scene}
      shaken_after_scene:
        {formula: shaken - ceil(shaken * scene_share), label: Shaken, group: Left after the scene}
      exhausted_after_night:
        {formula: "max(0, exhausted - night_grades)", label: Exhausted, group: Left after a night's sleep}
      injured_after_night:
        {formula: "max(0, injured - night_grades)", label: Injured, group: Left after a night's sleep}
      shaken_after_night:
        {formula: "max(0, shaken - night_grades)", label: Shaken, group: Left after a night's sleep}
    examples:
      - title: Exhausted II, injured I
        given: {exhausted: 2, injured: 1, shaken: 0}
        expect:
          {speed_penalty: 10, save_penalty: 1, attack_penalty: 0, defeated: false, exhausted_impairment: 4,
           injured_impairment: 2, exhausted_after_scene: 1, injured_after_scene: 0}
      - title: Shaken III, with Guts
        given: {shaken: 3, guts: true}
        expect: {attack_penalty: 3, shaken_impairment: 3, shaken_after_scene: 1, shaken_after_night: 2}
      - {title: A fifth injury, given: {injured: 5}, expect: {defeated: true, injured_after_scene: 2}}
