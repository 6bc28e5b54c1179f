title: Movement and engagement
source: {section: "Chapter 5, Examples of Difficult Ground"}
text: Difficult ground slows you without being dangerous in itself.
tables:
  ground_rules:
    title: Crossing difficult ground
    layout: cards
    rows:
      - id: size-matters
        name: Ground and size
        text: >-
          Some ground is rated by how far up the body it comes. A character bigger than [[sizes/medium]] may be able
          to ignore it, and a smaller one may find it worse.
      - id: no-running
        name: No running
        text: You cannot [[actions/run]] over difficult ground, unless you have [[benefits/all-terrain]].
      - id: worse-ground
        name: Worse ground
        text: >-
          Anything harder than [[difficult_ground|these examples]] probably takes a check, often [[skills/acrobatics]]
          or [[skills/athletics]], or a Burrow, Climb or Swim Speed.
  difficult_ground:
    title: Difficult ground
    name_label: Ground
    text_label: Such as
    aliases: [difficult terrain]
    columns:
      cost: {type: integer, label: Cost per square, unit: ft.}
    rows:
      - {id: slick, name: Icy or slick surface, cost: 10, text: "Lake ice, an oily floor."}
      - {id: steep-slope, name: Steep slope, cost: 10, text: From 45 to 60 degrees.}
      - {id: ankle-deep-mud, name: Ankle-deep mud, cost: 10, text: "Sodden fields, a soft bank."}
      - {id: knee-deep-water, name: Knee-deep water, cost: 10, text: "Surf, a shallow pond."}
      - {id: knee-high-clutter, name: Knee-high clutter, cost: 10, text: "Benches, low tables, small boxes, a few bushes."}
      - {id: clutter-with-paths, name: Waist-high clutter with paths, cost: 10, text: "A dining room, an aircraft's aisle."}
      - {id: light-forest, name: Light forest, cost: 10, text: Thin undergrowth and a few small trees.}
      - {id: jumbled-surface, name: Jumbled surface, cost: 10, text: What an earthquake or mudslide leaves.}
      - {id: combination, name: Any two 10 ft. kinds, cost: 15, text: A slope that is both steep and icy.}
      - {id: knee-deep-mud, name: Knee-deep mud, cost: 15, text: "A swamp, a wallow."}
      - id: knee-deep-current
        name: Knee-deep water with a strong current
        cost: 15
        text: A riptide, small rapids, a flowing sewer.
      - {id: waist-deep-water, name: Waist-deep water, cost: 15, text: "An easy ford, a pond."}
      - id: clutter-without-paths
        name: Waist-high clutter without paths
        cost: 15
        text: Hedges, overturned furniture, an abandoned warehouse.
      - {id: tall-obstacles, name: Tall obstacles with few gaps, cost: 15, text: "Scaffolding, cramped bookshelves."}
      - {id: medium-forest, name: Medium forest, cost: 15, text: "Briars, thick bamboo or undergrowth, close-set trees."}
      - {id: shattered-surface, name: Shattered surface, cost: 15, text: "A lava field, talus."}
  engagement:
    title: Being engaged
    layout: cards
    source: {section: "Chapter 5, Range"}
    rows:
      - id: engaged
        name: Engaged
        aliases: [within reach]
        text: >-
          An enemy engages you if you are inside their reach, or that of a melee or natural weapon they have readied.
          Most [[sizes/medium]] characters have reach 1, and so engage only those adjacent.
      - id: engaged-penalty
        name: Penalty while engaged
        text: >-
          While engaged, take −2 on ranged attack and skill checks against an enemy who is not engaging you. Failing
          such a check leaves you [[undefined_terms/flat-footed]].
      - id: redirecting-a-shot
        name: Redirecting a shot
        text: >-
          When a ranged attack on you rolls an [[undefined_terms/error]], you can have it re-rolled against someone
          you choose who is engaging you and is within 1 [[sizes|size]] of you. You can boost the new check with
          [[undefined_terms/action-dice|action dice]]. A second error cannot be redirected.
calculators:
  movement:
    title: Moving over difficult ground
    beside: difficult_ground
    text: >-
      How many squares your Speed buys. Pick every kind of ground that lies in the same squares, or none for open
      ground.
    notes:
      - kind: assumption
        when: len(ground) == 0
        text: >-
          The game does not price open ground. It is taken as 5 ft. a square, what [[benefits/all-terrain]] lowers
          difficult ground to.
    inputs:
      speed: {type: integer, min: 0, max: 300, default: 30, unit: ft.}
      ground: {type: list, of: row, table: difficult_ground, unique: true, max_items: 16}
      all_terrain: {type: boolean, default: false, label: All-Terrain}
    values:
      open_cost: {formula: 5, label: Cost of open ground, unit: ft.}
      eased_cost:
        label: Cost with All-Terrain
        unit: ft.
        formula: benefits['all-terrain'].square_cost if all_terrain and len(ground) > 0 else None
      combined_cost: {formula: "difficult_ground['combination'].cost", label: Cost of two kinds at once, unit: ft.}
      worst_cost: {formula: "max([kind.cost for kind in ground], default=open_cost)", label: Worst kind, unit: ft.}
    outputs:
      squares: {formula: speed // square_cost, label: Squares moved}
      square_cost:
        label: Cost per square
        unit: ft.
        formula: >-
          eased_cost if eased_cost is not None else max(worst_cost, combined_cost) if len(ground) > 1 else worst_cost
      can_run: {formula: all_terrain or len(ground) == 0, label: Can Run}
    warnings:
      - when: len(ground) > 2 or (len(ground) == 2 and worst_cost >= combined_cost)
        message: This is worse than any listed ground. It probably takes a skill check or another kind of Speed.
    examples:
      - {title: Light forest, given: {ground: [light-forest]}, expect: {squares: 3, square_cost: 10, can_run: false}}
      - {title: An icy slope, given: {speed: 40, ground: [slick, steep-slope]}, expect: {squares: 2, square_cost: 15}}
      - {title: Open ground, given: {speed: 30}, expect: {squares: 6, can_run: true}}
      - title: An Elf in a swamp
        given: {speed: 40, ground: [knee-deep-mud], all_terrain: true}
        expect: {squares: 8, square_cost: 5, can_run: true}
      - {title: Icy talus, given: {ground: [slick, shattered-surface]}, expect: {squares: 2}, warns: [worse than any]}
