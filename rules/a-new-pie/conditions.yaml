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
        text: |-
          You take no actions, though the GM may let you speak. A
          [[undefined_terms/special-character|special character]] with no enemy adjacent can take a
          [[undefined_terms/five-foot-step]] each round.

          You neither help to [[undefined_terms/flanked|flank]] nor block movement through or past your space, but no
          one within 1 [[sizes|size]] of you can stop in it. It lasts until you [[ways_to_rally|rally]].
      - id: exhausted
        name: Exhausted
        aliases: [fatigue, fatigued]
        text: >-
          You cannot [[actions/run]]. It has grades I to IV, and a fifth leaves you [[conditions/defeated]]. Rest
          [[shedding_grades|sheds grades]].
      - id: grappling
        name: Grappling
        aliases: [grapple]
        text: |-
          You have no [[undefined_terms/bonus-types|dodge bonuses]]. Your grapple ends at once, and you stop holding
          or pinning, if you are [[undefined_terms/sprawled]], move so that the target is out of reach, or have no
          hand free.

          A target grappled by several stays [[conditions/held]] or [[conditions/pinned]] while any of them keeps a
          grip. Their holds and pins overlap without stacking.
      - id: held
        name: Held
        text: |-
          You have no [[undefined_terms/bonus-types|dodge bonuses]], take no movement actions, and cannot attack with a
          weapon that needs more than one hand. Attack checks take −4, except against those
          [[conditions/grappling]] you.

          When you take a [[undefined_terms/five-foot-step]], each grappler can at once keep hold by moving to the
          nearest free square next to you. Whoever grabbed first moves first.
      - id: injured
        name: Injured
        text: >-
          You cannot [[actions/refresh]]. It has grades I to IV, and a fifth leaves you [[conditions/defeated]]. Rest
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
          You cannot [[undefined_terms/taking-10-or-20|take 10 or 20]]. It has grades I to IV, and a fifth leaves you
          [[conditions/defeated]]. Rest [[shedding_grades|sheds grades]].
calculators:
  graded_conditions:
    title: Graded conditions
    beside: condition_grades
    text: >-
      What your grades of [[conditions/exhausted]], [[conditions/injured]] and [[conditions/shaken]] cost you, and how
      many are left after rest.
    notes:
      - kind: assumption
        when: hard_core and not guts and exhausted + injured + shaken > 1
        text: >-
          [[benefits/hard-core]] works each time that you are impaired. Every grade is taken as one such time.
    inputs:
      exhausted: {type: integer, min: 0, max: 5, default: 0, label: Exhausted grades}
      injured: {type: integer, min: 0, max: 5, default: 0, label: Injured grades}
      shaken: {type: integer, min: 0, max: 5, default: 0, label: Shaken grades}
      guts: {type: boolean, default: false, label: Guts feat}
      hard_core: {type: boolean, default: false, label: Hard Core benefit}
    values:
      with_guts: {formula: "feats['guts'].impairment if guts else None", label: Impairment per grade with Guts}
      relief:
        label: Impairment that Hard Core avoids
        formula: benefits['hard-core'].impairment_relief if hard_core else 0
      scene_share: {formula: "shedding_grades['scene'].share", label: Share of grades shed by a scene's end}
      night_grades: {formula: "shedding_grades['night'].grades", label: Grades shed by a night's sleep}
    outputs:
      speed_penalty: {formula: "exhausted * condition_grades['exhausted'].penalty", label: Speed penalty, unit: ft.}
      save_penalty: {formula: "injured * condition_grades['injured'].penalty", label: Save penalty}
      attack_penalty: {formula: "shaken * condition_grades['shaken'].penalty", label: Attack penalty}
      defeated:
        label: Defeated
        formula: >-
          exhausted >= condition_grades['exhausted'].defeat_at
          or injured >= condition_grades['injured'].defeat_at
          or shaken >= condition_grades['shaken'].defeat_at
      barred:
        label: Cannot
        empty: No limits
        formula: >-
          (['Run'] if exhausted > 0 else [])
          + (['Refresh'] if injured > 0 else [])
          + (['Take 10 or 20'] if shaken > 0 else [])
      exhausted_impairment:
        label: Fitness and Precision impaired by
        group: Impairment
        formula: >-
          0 if exhausted == 0
          else exhausted * max(1, (condition_grades['exhausted'].impairment if with_guts is None else with_guts) - relief)
      injured_impairment:
        label: Determination and Grace impaired by
        group: Impairment
        formula: >-
          0 if injured == 0
          else injured * max(1, (condition_grades['injured'].impairment if with_guts is None else with_guts) - relief)
      shaken_impairment:
        label: Awareness and Guile impaired by
        group: Impairment
        formula: >-
          0 if shaken == 0
          else shaken * max(1, (condition_grades['shaken'].impairment if with_guts is None else with_guts) - relief)
      exhausted_after_scene:
        label: Exhausted after the scene
        group: Grades left after the scene
        formula: exhausted if scene_share is None else exhausted - ceil(exhausted * scene_share)
      injured_after_scene:
        label: Injured after the scene
        group: Grades left after the scene
        formula: injured if scene_share is None else injured - ceil(injured * scene_share)
      shaken_after_scene:
        label: Shaken after the scene
        group: Grades left after the scene
        formula: shaken if scene_share is None else shaken - ceil(shaken * scene_share)
      exhausted_after_night:
        label: Exhausted after sleep
        group: Grades left after a night's sleep
        formula: exhausted if night_grades is None else max(0, exhausted - night_grades)
      injured_after_night:
        label: Injured after sleep
        group: Grades left after a night's sleep
        formula: injured if night_grades is None else max(0, injured - night_grades)
      shaken_after_night:
        label: Shaken after sleep
        group: Grades left after a night's sleep
        formula: shaken if night_grades is None else max(0, shaken - night_grades)
    examples:
      - title: Exhausted II, injured I
        given: {exhausted: 2, injured: 1, shaken: 0}
        expect:
          {speed_penalty: 10, save_penalty: 1, attack_penalty: 0, defeated: false, exhausted_impairment: 4,
           injured_impairment: 2, exhausted_after_scene: 1, injured_after_scene: 0}
      - title: Shaken III, with Guts
        given: {shaken: 3, guts: true}
        expect: {attack_penalty: 3, shaken_impairment: 3, shaken_after_scene: 1, shaken_after_night: 2}
      - title: Injured III, with Hard Core
        given: {injured: 3, hard_core: true}
        expect: {save_penalty: 3, injured_impairment: 3, shaken_impairment: 0}
      - {title: A fifth injury, given: {injured: 5}, expect: {defeated: true, injured_after_scene: 2}}
