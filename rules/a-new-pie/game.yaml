format: 2
title: A New Pie
aliases: [New Pie]
text: |-
  Five modular [[campaign_qualities|campaign qualities]] for Fantasy Craft: new attributes and skills, one damage
  track, heroes who are defeated but do not die, and Origins built from points.

  This is an unofficial reference. You need A New Pie and the Fantasy Craft rulebook to play. Whatever the first
  leaves to the second is listed under [[topic:undefined-terms]].
credit: >-
  A New Pie is a variant of Fantasy Craft, which belongs to Crafty Games. The variant's author is unknown. The rule
  summaries here are model-written.
licence: >-
  The terms of A New Pie are unknown, and no licence is claimed from its author or from Crafty Games. Only names,
  numbers and references are taken from it; the wording is this project's own.
source: {title: A New Pie}
accent: "#b4532a"
topics:
  - campaign-qualities
  - characters
  - attributes
  - species
  - origins
  - benefits
  - classes
  - skills
  - fields
  - feats
  - movement
  - damage
  - rallying
  - conditions
  - actions
  - foes
  - hazards
  - undefined-terms
featured: [damage_tracker, character, origin, graded_conditions, exposure]
screen:
  - conditions
  - take_damage
  - critical_effects
  - condition_grades
  - shedding_grades
  - opposed_actions
  - exposure_grades
  - grab_results
  - stabilize_conditions
  - rally_points
