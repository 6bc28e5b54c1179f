title: Cold and heat
aliases: [Environmental hazards, weather]
source: {section: "Chapter 7, Environmental Hazards"}
text: >-
  Cold and heat each have four grades of exposure. The milder two allow a [[saves/fortitude]]; the others simply deal
  damage.
tables:
  exposure_grades:
    title: Exposure grades
    name_label: Hazard
    aliases: [temperature]
    text: >-
      At the end of each interval, take the damage as cold or heat. Where there is a DC, a successful
      [[saves/fortitude]] avoids it, and the DC rises with each further interval without relief.
      [[exposure_rules/protection|Protection]] can lower the grade.
    notes:
      - kind: assumption
        column: fahrenheit
        text: >-
          The two scales disagree at the edges: −50 °F is Cold III, yet converts to Cold IV. Look a temperature up in
          its own scale, and in whole degrees, since fractions fall between the bands.
      - kind: assumption
        column: celsius
        text: >-
          Look a temperature up in its own scale, in whole degrees. Converted and rounded, −50, −14, 11 and 170 °F
          each come out a grade worse.
    columns:
      hazard: {type: choice, options: [cold, heat], optional: true, hidden: true}
      grade: {type: integer, hidden: true}
      fahrenheit: {type: range, label: °F}
      celsius: {type: range, label: °C}
      interval: {type: integer, optional: true, label: Every, unit: min}
      dc: {type: integer, optional: true, label: First DC}
      dc_step: {type: integer, optional: true, label: Then, signed: true}
      damage: {type: dice, optional: true}
      contact:
        type: choice
        options: [steady, cumulative]
        optional: true
        text: The kind of [[exposure_rules/contact|contact damage]] to bare flesh.
    gaps:
      - {fahrenheit: 212+, celsius: 100+, text: "Heat stops just short of boiling, though cold has no lower end."}
    rows:
      - id: cold-iv
        name: Cold Exposure IV
        aliases: [killing chill]
        hazard: cold
        grade: 4
        fahrenheit: ..-51
        celsius: ..-46
        interval: 1
        damage: 5d6
        contact: cumulative
      - id: cold-iii
        name: Cold Exposure III
        aliases: [numbing cold]
        hazard: cold
        grade: 3
        fahrenheit: -50..-15
        celsius: -45..-26
        interval: 5
        damage: 3d6
        contact: cumulative
      - id: cold-ii
        name: Cold Exposure II
        aliases: [gripping cold]
        hazard: cold
        grade: 2
        fahrenheit: -14..10
        celsius: -25..-12
        interval: 20
        dc: 20
        dc_step: 2
        damage: 2d6
        contact: steady
      - id: cold-i
        name: Cold Exposure I
        aliases: [freezing cold]
        hazard: cold
        grade: 1
        fahrenheit: 11-32
        celsius: -11..0
        interval: 60
        dc: 16
        dc_step: 1
        damage: 1d6
        text: Recovery needs [[exposure_rules/relief|relief]].
      - id: no-hazard
        name: No hazard
        grade: 0
        fahrenheit: 33-94
        celsius: 1-34
        notes:
          - kind: assumption
            column: damage
            text: The game lists nothing between Cold I and Heat I. These temperatures are taken to be harmless.
      - id: heat-i
        name: Heat Exposure I
        aliases: [extreme heat]
        hazard: heat
        grade: 1
        fahrenheit: 95-115
        celsius: 35-46
        interval: 60
        dc: 16
        dc_step: 1
        damage: 1d6
        text: >-
          [[exposure_rules/armor|Armor]] hinders the save. Recovery needs [[exposure_rules/relief|relief]].
      - id: heat-ii
        name: Heat Exposure II
        aliases: [blistering heat]
        hazard: heat
        grade: 2
        fahrenheit: 116-140
        celsius: 47-60
        interval: 20
        dc: 20
        dc_step: 2
        damage: 2d6
        contact: steady
        text: >-
          [[exposure_rules/armor|Armor]] hinders the save.
      - id: heat-iii
        name: Heat Exposure III
        aliases: [blazing heat]
        hazard: heat
        grade: 3
        fahrenheit: 141-170
        celsius: 61-76
        interval: 5
        damage: 3d6
        contact: cumulative
      - id: heat-iv
        name: Heat Exposure IV
        aliases: [killing heat]
        hazard: heat
        grade: 4
        fahrenheit: 171-211
        celsius: 77-99
        interval: 1
        damage: 5d6
        contact: cumulative
  exposure_rules:
    title: Protection, contact and relief
    layout: cards
    rows:
      - id: protection
        name: Protection
        aliases: [Cold Protection, Heat Protection]
        text: >-
          Cold or Heat Protection of the hazard's grade or higher cancels it. Protection one grade short lowers the
          hazard by one grade. Anything less does nothing.
        notes:
          - kind: assumption
            text: The same protection would cancel the lowered hazard. The hazard is lowered once and no further.
      - id: contact
        name: Contact damage
        text: |-
          From grade II, bare flesh takes [[damage_types/lethal|lethal damage]] from touching ice, metal or stone in
          the cold, or metal, stone or water in the heat. Cold or heat
          [[undefined_terms/damage-resistance|resistance]] applies to it.

          - Steady, at grade II: 1 point each round.

          - Cumulative, at grades III and IV: 1 point in the first round, 2 in the second, 3 in the third, and so on.
      - id: armor
        name: Armor in the heat
        text: Saves against heat take the [[undefined_terms/armor-check-penalty]] of your armor or heavy clothing.
      - id: relief
        name: Relief
        text: >-
          Cold damage and fatigue do not heal naturally until you have spent a full hour free of all cold exposure.
          The same goes for heat.
        notes:
          - kind: assumption
            text: >-
              Fatigue is no condition of this game, and no hazard inflicts it. It is read as [[conditions/exhausted]].
calculators:
  exposure:
    title: Exposure over time
    aliases: [cold exposure, heat exposure]
    beside: exposure_grades
    text: The saves and damage that a stretch of cold or heat brings, with no relief along the way.
    notes:
      - kind: assumption
        when: lowered
        text: >-
          [[exposure_rules/protection|Protection]] one grade short lowers the hazard once, and does not then cancel
          it.
      - kind: assumption
        when: len(save_dcs) > 0
        text: >-
          The game does not say how a save is rolled. The odds take a d20 plus the bonus, meeting or beating the DC,
          with no automatic success or failure.
    inputs:
      temperature: {type: integer, min: -460, max: 500, default: -20, unit: °, text: Whole degrees; never converted.}
      unit: {type: choice, options: [celsius, fahrenheit], default: celsius, label: Scale}
      minutes: {type: integer, min: 0, max: 1440, default: 60, label: Time exposed, unit: min}
      protection:
        type: integer
        min: 0
        max: 4
        default: 0
        label: Protection grade
        text: Against the hazard at hand. An Origin's Acclimation gives 1, and its Tolerance 2.
      fortitude: {type: integer, min: -20, max: 50, default: 0, label: Fortitude save bonus, signed: true}
      armor_penalty:
        {type: integer, min: 0, max: 20, default: 0, label: Armor check penalty, text: Counts only against heat.}
      cold_blooded: {type: boolean, default: false, label: Cold-Blooded}
    values:
      weather:
        label: Hazard before protection
        formula: >-
          exposure_grades.at(temperature, by='celsius') if unit == 'celsius'
          else exposure_grades.at(temperature, by='fahrenheit')
      lowered: {formula: protection > 0 and protection == weather.grade - 1, label: Lowered by protection}
      intervals: {formula: 0 if hazard.interval is None else minutes // hazard.interval, label: Full intervals}
      save_bonus:
        label: Bonus on each save
        signed: true
        formula: fortitude - (armor_penalty if hazard.hazard == 'heat' else 0)
      per_die:
        label: Extra damage per die for being Cold-Blooded
        formula: drawbacks['cold-blooded'].cold_per_die if cold_blooded and hazard.hazard == 'cold' else 0
      average_hit: {formula: 0 if damage is None else (damage.low + damage.high) / 2, label: Average damage of one hit}
    outputs:
      save_dcs:
        label: Fortitude save DCs
        empty: None
        formula: >-
          [] if hazard.dc is None or hazard.dc_step is None
          else [hazard.dc + hazard.dc_step * earlier for earlier in range(intervals)]
      automatic_hits: {formula: intervals if hazard.dc is None else 0, label: Hits with no save}
      damage:
        label: Damage per hit or failed save
        empty: None
        formula: >-
          None if hazard.damage is None
          else dice(hazard.damage.count, hazard.damage.sides, hazard.damage.count * per_die)
      hazard:
        label: Hazard after protection
        group: The hazard
        formula: >-
          [band for band in exposure_grades if band.grade == grade
          and (grade == 0 or band.hazard == weather.hazard)][0]
      grade:
        label: Grade after protection
        group: The hazard
        formula: 0 if protection >= weather.grade else weather.grade - 1 if lowered else weather.grade
      save_chances:
        label: Chance of each save
        group: What to expect
        unit: "%"
        empty: None
        formula: >-
          [5 * max(0, min(20, 21 + save_bonus - dc)) for dc in save_dcs]
      average_damage:
        label: Average damage in all
        group: What to expect
        formula: average_hit * (automatic_hits + sum(100 - chance for chance in save_chances) / 100)
    warnings:
      - when: per_die > 0
        message: A Cold-Blooded character who takes this damage is sickened until they get out of the cold.
    examples:
      - title: An hour at −20 °C
        given: {temperature: -20, unit: celsius, minutes: 60, protection: 0}
        expect: {grade: 2, save_dcs: [20, 22, 24], automatic_hits: 0, damage: 2d6, save_chances: [5, 0, 0]}
      - title: 12 minutes at 150 °F
        given: {temperature: 150, unit: fahrenheit, minutes: 12, protection: 1}
        expect: {grade: 3, save_dcs: [], automatic_hits: 2, damage: 3d6, average_damage: 21}
      - title: Armored in the desert
        given: {temperature: 50, unit: celsius, minutes: 120, protection: 1, fortitude: 7, armor_penalty: 2}
        expect: {hazard: heat-i, grade: 1, save_dcs: [16, 17], save_chances: [50, 45], average_damage: 3.675}
      - title: Dressed for the cold
        given: {temperature: 0, unit: fahrenheit, minutes: 120, protection: 2}
        expect: {grade: 0, save_dcs: [], automatic_hits: 0, damage: null}
      - title: A Saurian at −30 °C
        given: {temperature: -30, unit: celsius, minutes: 10, cold_blooded: true}
        expect: {automatic_hits: 2, damage: 3d6+3, average_damage: 27}
        warns: [sickened]
      - {title: Boiling heat, given: {temperature: 100, unit: celsius}, raises: NotInSource}
  exposure_save:
    title: One save against exposure
    beside: exposure_grades
    text: >-
      Rolls one [[saves/fortitude]] against cold or heat, and the damage if it fails. With
      [[benefits/desperate-fortitude]], enter the better of your two rolls.
    notes:
      - kind: assumption
        text: >-
          The game does not say how a save is rolled. This takes a d20 plus the bonus, meeting or beating the DC, with
          no automatic success or failure.
    inputs:
      hazard: {type: row, table: exposure_grades, where: {grade: [1, 2]}, default: cold-ii, label: Hazard after protection}
      earlier_saves: {type: integer, min: 0, max: 71, default: 0, label: Saves so far without relief}
      fortitude:
        {type: integer, min: -20, max: 50, default: 0, label: Fortitude save bonus, signed: true, text: "Against heat, less any armor check penalty."}
      cold_blooded: {type: boolean, default: false, label: Cold-Blooded, shown_for: {hazard: [cold-i, cold-ii]}}
    rolls:
      save_roll: {dice: d20, label: Save roll}
      damage_roll: {dice: "dice(1, 6) if hazard.damage is None else hazard.damage", label: Damage roll}
    values:
      extra_damage:
        label: Extra damage for being Cold-Blooded
        formula: >-
          hazard.damage.count * drawbacks['cold-blooded'].cold_per_die
          if cold_blooded and hazard.hazard == 'cold' and hazard.damage is not None else 0
    outputs:
      saved: {formula: save_roll + fortitude >= dc, label: Saved}
      dc:
        label: DC
        formula: 0 if hazard.dc is None or hazard.dc_step is None else hazard.dc + hazard.dc_step * earlier_saves
      damage: {formula: 0 if saved else damage_roll + extra_damage, label: Damage taken}
    examples:
      - {title: The first freezing hour, given: {hazard: cold-i, fortitude: 5}, odds: {saved: {true: 1/2, false: 1/2}}}
      - title: A third save in blistering heat
        given: {hazard: heat-ii, earlier_saves: 2, fortitude: 6, save_roll: 17, damage_roll: 9}
        expect: {dc: 24, saved: false, damage: 9}
      - title: A save that passes
        given: {hazard: cold-ii, fortitude: 4, save_roll: 16, damage_roll: 9}
        expect: {dc: 20, saved: true, damage: 0}
      - title: A Saurian fails in gripping cold
        given: {hazard: cold-ii, cold_blooded: true, save_roll: 5, damage_roll: 7}
        expect: {saved: false, damage: 9}
