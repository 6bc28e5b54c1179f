title: Studying NPCs
source: {page: 319}
tables:
  study_results:
    title: Studying an NPC
    text: To [[actions/study]] an NPC is usually an [[terms/open-check]] of [[attributes/ins|INS]] + INS. Each tier also reveals all that the lower ones do.
    name_label: Tier
    columns:
      result: {type: range, label: Result}
      tier: {type: integer, hidden: true}
      reveals: {type: list, of: text, label: Reveals}
    rows:
      - id: nothing
        name: Nothing
        result: ..9
        tier: 0
        notes:
          - {kind: assumption, text: The GM screen has no row for so low a result. We take it to reveal nothing.}
      - id: first
        name: First tier
        result: 10-12
        tier: 1
        reveals: ["[[ranks|Rank]]", "[[npc_species|Species]]", "[[npc_scores/hp]]", "[[npc_scores/mp]]"]
      - id: second
        name: Second tier
        result: 13-15
        tier: 2
        reveals:
          - "[[terms/trait|Traits]]"
          - "[[attributes]]"
          - "[[npc_scores/defense]]"
          - "[[npc_scores/magic-defense]]"
          - "[[terms/affinity|Affinities]]"
      - id: third
        name: Third tier
        result: 16+
        tier: 3
        reveals: ["[[npc_scores/attack-damage|Basic attacks]]", Spells]

calculators:
  study:
    title: Study result
    text: What to tell the player who studied an NPC.
    inputs:
      result: {type: integer, min: 0, max: 60, label: Check result}
    outputs:
      tiers: {formula: study_results.at(result).tier, label: Tiers revealed}
      revealed:
        label: They learn
        empty: Nothing
        formula: "[fact for reached in study_results if 0 < reached.tier <= tiers for fact in reached.reveals]"
    examples:
      - {title: Rolled 14, given: {result: 14}, expect: {tiers: 2}}
      - {title: Rolled 9, given: {result: 9}, expect: {tiers: 0, revealed: []}}
      - {title: Rolled 10, given: {result: 10}, expect: {tiers: 1, revealed: [Rank, Species, Maximum HP, Maximum MP]}}
      - {title: Rolled 16, given: {result: 16}, expect: {tiers: 3}}
