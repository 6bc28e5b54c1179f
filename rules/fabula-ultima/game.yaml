format: 2
title: Fabula Ultima
text: |-
  The game master's screen: [[topic:battles|battles]], [[topic:npcs|NPCs]], [[topic:checks|Checks]], [[topic:travel|travel]], [[topic:rituals|Rituals]] and [[topic:rewards|rewards]].

  This is an unofficial reference. You need the book to play, and page numbers refer to it.
credit: |-
  Fabula Ultima is by Emanuele Galletto and is published by Need Games. This reference is not made or endorsed by them.

  Names, figures and page numbers are those of the GM screen; the rule summaries are model-written. Facts marked as a supplement were read from two public tools, Fultimator and Project FU (the Foundry VTT system), not from the printed book.
licence: None is claimed. The game belongs to its author and publisher.
source: {title: Fabula Ultima}
accent: "#2b7564"
topics: [checks, conflict, combatants, clocks, statuses, damage, study, battles, npcs, npc-skills, villains, travel, rituals, rewards, basics]
featured: [combatant_tracker, npc, check, battle_budget, clock_tracker, travel]
screen:
  - conventions
  - difficulty_levels
  - opportunities
  - actions
  - objective_clocks
  - status_effects
  - improvised_damage
  - damage_types
  - affinities
  - surrender_consequences
  - challenges
  - enemy_levels
  - study_results
  - attribute_arrays
  - npc_levels
  - npc_scores
  - ranks
  - npc_species
  - npc_skills
  - ultima_uses
  - villains
  - threat_levels
  - travel_outcomes
  - ritual_potencies
  - ritual_areas
  - rewards
