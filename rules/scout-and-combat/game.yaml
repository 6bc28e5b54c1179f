format: 2
title: Scout & Combat
text: |-
  Play alternates between a [[topic:scouting|scouting phase]] and a [[topic:combat|combat phase]].

  The game's real title is unknown. Only its summary sheets were to hand, and “Scout & Combat” is our name for them.

  This is an unofficial reference. You need the game's rulebook to play, since the sheets leave [[missing_rules|several rules]] to it.
credit: |-
  The game's author and publisher could not be identified.

  Names and figures are those of its summary sheets; the rule summaries are model-written.
licence: None is claimed. The game belongs to its makers.
source: {title: Scouting and combat summary sheets}
accent: "#3d5a96"
topics: [scouting, difficulty, terrain, combat, formation, terms]
featured: [rank_tracker, initiative, difficulty, terrain_modifiers]
screen:
  - scouting_actions
  - difficulty_levels
  - terrains
  - flame_tests
  - combat_actions
  - openings
  - formation_rules
  - initiative
  - rank_tracker
