title: Checks
source: {title: Fabula Ultima GM screen, section: Difficulty Levels}
text: A Check rolls two [[attributes|Attribute]] dice, adds any modifier and compares the total with a [[difficulty_levels|Difficulty Level]].
notes:
  - kind: assumption
    text: The GM screen never says how a Check is rolled. We infer it from the way it writes one, as INS + INS.
tables:
  difficulty_levels:
    title: Difficulty Levels
    aliases: [DL, Difficulty Level]
    name_label: Difficulty
    text_label: Within reach of
    columns:
      dl: {type: integer, label: DL}
    rows:
      - {id: easy, name: Easy, dl: 7, text: Anyone with a little training or a knack for it.}
      - {id: normal, name: Normal, dl: 10, text: The competent and the highly gifted.}
      - {id: hard, name: Hard, dl: 13, text: Great experts and prodigies.}
      - {id: very-hard, name: Very Hard, dl: 16, text: Only the foremost in the field.}

  doubles:
    title: Criticals and fumbles
    source: {title: Project FU}
    text: When both dice of a [[check|Check]] show the same number, look it up here.
    name_label: Result
    columns:
      both_show: {type: range, label: Both dice show}
    rows:
      - {id: fumble, name: Fumble, both_show: 1}
      - {id: ordinary, name: Nothing special, both_show: 2-5}
      - {id: critical, name: Critical success, both_show: 6+, aliases: [crit]}
    notes:
      - {kind: supplement, credit: Project FU, text: The GM screen does not say which rolls are criticals or fumbles.}

  opportunities:
    title: Opportunities
    aliases: [opportunity]
    source: {page: 41}
    name_label: Opportunity
    text_label: Effect
    rows:
      - id: advantage
        name: Advantage
        text: +4 on the next [[check|Check]] that you or an ally makes.
      - id: affliction
        name: Affliction
        text: Make one creature [[status_effects/dazed|dazed]], [[status_effects/shaken|shaken]], [[status_effects/slow|slow]] or [[status_effects/weak|weak]].
      - id: bonding
        name: Bonding
        text: Form a [[terms/bond]] with a person or thing, or give a Bond you already have another emotion.
      - id: faux-pas
        name: Faux Pas
        text: A creature you pick in the scene says something compromising. Its controller decides what.
        notes:
          - kind: erratum
            printed: the person who controls the
            text: Our copy breaks off in the last word. We read it as whoever controls that creature.
      - id: favor
        name: Favor
        text: What you did wins somebody's backing or admiration.
      - id: information
        name: Information
        text: You notice a helpful clue or detail. The GM either supplies it or has you make it up.
      - id: lost-item
        name: Lost Item
        text: One item gets destroyed, mislaid, stolen or abandoned.
      - id: progress
        name: Progress
        text: Fill or erase as many as 2 sections of one [[terms/clock]].
      - id: plot-twist
        name: Plot Twist!
        text: A person or thing that you name turns up in the scene without warning.
      - id: scan
        name: Scan
        text: Pick a creature in sight and learn one [[terms/vulnerability]] or one [[terms/trait]] that it has.
      - id: unmask
        name: Unmask
        text: Pick a creature and find out what it wants and why.

calculators:
  check:
    title: Check odds
    aliases: [Check, Attribute Check, dice roller]
    text: The exact chance of meeting a [[difficulty_levels|DL]], with [[doubles|criticals and fumbles]]. Roll here, or type what the dice showed.
    beside: doubles
    inputs:
      first_die: {type: integer, options: [6, 8, 10, 12], prefix: d, label: First die}
      second_die: {type: integer, options: [6, 8, 10, 12], prefix: d, label: Second die}
      modifier: {type: integer, min: -20, max: 30, default: 0, signed: true, label: Modifier}
      dl: {type: integer, min: 0, max: 50, default: 10, label: DL}
    rolls:
      first: {dice: "dice(1, first_die)", label: First die shows}
      second: {dice: "dice(1, second_die)", label: Second die shows}
    values:
      special: {formula: "doubles.at(first).id if first == second else 'ordinary'", label: Doubles}
    outputs:
      outcome:
        label: Outcome
        formula: >-
          'critical' if special == 'critical'
          else 'fumble' if special == 'fumble'
          else 'success' if total >= dl
          else 'failure'
      succeeds: {formula: "outcome == 'critical' or outcome == 'success'", label: Succeeds}
      total: {formula: first + second + modifier, label: Total}
    notes:
      - kind: assumption
        text: >-
          The GM screen does not say how a Check is settled. We let a total equal to the DL succeed,
          a critical succeed whatever the DL, and a fumble always fail.
    examples:
      - title: d8 + d8, DL 10
        given: {first_die: 8, second_die: 8}
        odds:
          outcome: {critical: 3/64, success: 25/64, failure: 35/64, fumble: 1/64}
          succeeds: {"true": 7/16, "false": 9/16}
      - title: d10 + d8 + 2, DL 13
        given: {first_die: 10, second_die: 8, modifier: 2, dl: 13}
        odds:
          outcome: {critical: 3/80, success: 33/80, failure: 43/80, fumble: 1/80}
      - title: Double 6
        given: {first_die: 6, second_die: 6, dl: 16, first: 6, second: 6}
        expect: {outcome: critical, succeeds: true, total: 12}
      - title: Double 1
        given: {first_die: 8, second_die: 8, modifier: 6, dl: 7, first: 1, second: 1}
        expect: {outcome: fumble, succeeds: false, total: 8}
      - title: A 7 on a d6
        given: {first_die: 6, second_die: 8, first: 7, second: 7}
        raises: BadInput
