title: Tables that roll
text: Roll on [[wandering]] once an hour. For a lair, add [[roll:hoards]].

tables:
  oracle:
    title: What happens next
    die: d20
    columns:
      roll: {type: range}
    rows:
      - {id: calm, name: All stays calm., roll: 1-8}
      - {id: stranger, name: A stranger, roll: 9-13, text: "A [[roll:moods]] stranger arrives."}
      - {id: monsters, name: Monsters, roll: 14-18, text: "Out of the dark: [[roll:wandering]]."}
      - {id: twice, name: Roll twice, roll: 19-20, text: "[[roll:2 different oracle]]"}

  moods:
    title: Moods
    die: d4
    columns:
      roll: {type: range, optional: true}
    rows:
      - {id: wary, name: wary, roll: 1-2}
      - {id: cheerful, name: cheerful, roll: 3}
      - {id: desperate, name: desperate, roll: 4}
      - {id: vengeful, name: vengeful, text: Choose this for someone whom the party has wronged.}

  hoards:
    title: Hoards
    die: d6
    columns:
      roll: {type: range}
    rows:
      - id: small
        name: Small hoard
        roll: 1-5
        text: "[[roll:35% chance of [[roll:2d6*100]] coins, else no coins]], and [[roll:1d4 gems]]"
      - id: large
        name: Large hoard
        roll: 6
        text: "[[roll:2d6*1000]] coins, and [[roll:2 different gems + 1]]"

  gems:
    title: Gems
    die: d6
    columns:
      roll: {type: range}
      worth: {type: integer}
    rows:
      - {id: agate, name: an agate, roll: 1-3, worth: 10}
      - {id: pearl, name: a pearl, roll: 4-5, worth: 100}
      - {id: ruby, name: a ruby, roll: 6, worth: 1000}

  wandering:
    title: Wandering monsters
    die: d6
    modifier: {label: Depth, min: 0, max: 3}
    columns:
      roll: {type: range}
      danger: {type: integer}
    rows:
      - {id: rats, name: Rats, roll: 1-2, danger: 1, text: "[[roll:2d6]] rats"}
      - {id: goblins, name: Goblins, roll: 3-6, danger: 2, text: "[[roll:1d4]] goblins"}
      - {id: troll, name: a troll, roll: 7-8, danger: 4}
      - {id: dragon, name: a young dragon, roll: 9, danger: 6}

  beasts:
    title: Beasts by terrain
    die: d100
    columns:
      coast: {type: range, optional: true}
      hills: {type: range, optional: true}
    rows:
      - {id: crabs, name: Crabs, coast: 01-70, text: "[[roll:d6+1]] crabs"}
      - {id: goat, name: a goat, hills: 01-40}
      - {id: gull, name: a gull, coast: 71-95, hills: 41-90}
      - {id: pair, name: Two kinds, coast: 96-00, hills: 91-00, text: "[[roll:2 different beasts]]"}

calculators:
  gem_haul:
    title: What the gems are worth
    rolls:
      found: d4
      stones: {table: gems, count: found}
    outputs:
      worth: sum(stone.worth for stone in stones)
    examples:
      - {given: {found: 2, stones: [ruby, agate]}, expect: {worth: 1010}}
      - {given: {}, odds: {worth: {10: 1/8, mean: 1025/2}}}

  danger_by_depth:
    title: Danger by depth
    inputs:
      depth: {type: integer, min: 0, max: 3, default: 0}
    rolls:
      roll: d6 + depth
    outputs:
      monster: wandering.at(roll)
      danger: monster.danger
    examples:
      - {given: {depth: 2}, odds: {monster: {goblins: 2/3, troll: 1/3}, danger: {mean: 8/3}}}
