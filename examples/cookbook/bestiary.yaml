title: Bestiary
text: Each monster has a page. See also [[lore/hunting]].

tables:
  monsters:
    title: Monsters
    layout: pages
    listed: [level, kin, health]
    groups:
      Speed: [walk, swim, fly]
      Saves: [save_*]
    added_to: {d20: [save_*]}
    in_full: [knacks]
    columns:
      level: {type: integer}
      kin: {type: choice, options: [animal, spirit]}
      health: {type: dice}
      walk: {type: integer, optional: true, unit: ft.}
      swim: {type: integer, optional: true, unit: ft.}
      fly: {type: integer, optional: true, unit: ft.}
      save_grit: {type: integer}
      save_wits: {type: integer}
      knacks: {type: list, of: reference, table: knacks, backlink: Monsters}
    rows:
      - id: moor-hound
        name: Moor hound
        formerly: [black-dog]
        level: 2
        kin: animal
        health: 3d8+3
        walk: 40
        swim: 20
        save_grit: 3
        save_wits: -1
        knacks: [night-eyes]
        text: It follows a traveller for *three* nights before it comes near.
      - id: bog-wisp
        name: Bog wisp
        level: 1
        kin: spirit
        health: 2d4
        fly: 30
        save_grit: 0
        save_wits: 4
        knacks: [night-eyes, {row: shy, with: [iron]}]

  moves:
    title: Moves
    belongs_to: monster
    sections: {column: kind, titles: {attack: Attacks, reaction: Reactions}}
    added_to: {d20: [attack]}
    columns:
      monster: {type: row, table: monsters}
      kind: {type: choice, options: [reaction, attack]}
      attack: {type: integer, optional: true}
      damage: {type: dice, optional: true}
    rows:
      - {id: howl, name: Howl, monster: moor-hound, kind: reaction, text: "When it is hurt, the pack hears."}
      - {id: bite, name: Bite, monster: moor-hound, kind: attack, attack: 4, damage: 2d6+1, text: It does not let go.}
      - {id: chill, name: Chill, monster: bog-wisp, kind: attack, attack: 2, damage: d4}

  knacks:
    title: Knacks
    rows:
      - {id: night-eyes, name: Night eyes, text: Darkness hides nothing from it.}
      - {id: shy, name: Shy, text: It will not come within reach of this.}

  lore:
    title: Lore
    layout: pages
    rows:
      - {id: hunting, name: Hunting}

  passages:
    title: Passages
    belongs_to: chapter
    sections: {column: name}
    order_by: place
    columns:
      chapter: {type: row, table: lore}
      place: {type: integer}
    rows:
      - {id: the-chase, name: The chase, chapter: hunting, place: 2, text: The faster side chooses where it ends.}
      - {id: tracks, name: Tracks, chapter: hunting, place: 1, text: "A [[monsters/bog-wisp]] leaves none."}
