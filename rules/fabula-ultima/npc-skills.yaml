title: NPC Skills
source: {title: Fabula Ultima GM screen, section: NPC Skills}
text: |-
  An NPC's Skills (page 302) are the sum of:

  - the starting Skills of its [[npc_species|Species]];
  - its [[npc_scores/level-skills|Skills from level]];
  - those for each [[damage_types|Vulnerability that you add]];
  - those for its [[ranks|rank]].

  The [[npc]] keeps the count.
notes:
  - {kind: gap, text: The Affinities and other rules that come with each Species are in the book only.}
tables:
  npc_species:
    title: Species
    source: {title: Fultimator and Project FU}
    name_label: Species
    columns:
      starting_skills: {type: integer, label: Starting Skills}
      free_skills: {type: list, of: row, table: npc_skills, label: Free, backlink: Free for}
    rows:
      - {id: beast, name: Beast, starting_skills: 4}
      - {id: construct, name: Construct, starting_skills: 2}
      - {id: demon, name: Demon, starting_skills: 3}
      - {id: elemental, name: Elemental, starting_skills: 2}
      - {id: humanoid, name: Humanoid, starting_skills: 3, free_skills: [use-equipment]}
      - {id: monster, name: Monster, starting_skills: 4}
      - {id: plant, name: Plant, starting_skills: 3}
      - {id: undead, name: Undead, starting_skills: 2}
    notes:
      - kind: supplement
        credit: Fultimator and Project FU
        column: starting_skills
        text: The GM screen names no Species and gives no starting Skills.
      - {kind: supplement, credit: Fultimator, column: free_skills, text: Humanoids pay nothing for Use Equipment.}

  npc_skills:
    title: NPC Skills
    aliases: [Limited Skills]
    text: A Limited (L) Skill cannot be taken twice.
    name_label: Skill
    text_label: Effect
    columns:
      limited: {type: boolean, default: false, label: Limited}
      cost: {type: number, default: 1, label: Cost}
      bonus: {type: integer, optional: true, signed: true, label: Bonus}
      # The NPC builder asks for these Skills in fields of their own, since each needs a choice.
      has_choice: {type: boolean, default: false, hidden: true}
      damage_types_covered: {type: integer, default: 0, hidden: true, label: Damage types per Skill}
      amount: {formula: 0 if row.bonus is None else row.bonus, hidden: true, label: Bonus}
    rows:
      - id: crisis-effect
        name: Crisis Effect
        text: The NPC has a special ability or benefit whenever it is in [[crisis]].
      - id: damage-absorption
        name: Damage Absorption
        has_choice: true
        damage_types_covered: 1
        text: Turn one [[terms/resistance]] or [[terms/immunity]] to a [[damage_types|damage type]] into [[terms/absorption]].
      - id: damage-immunity
        name: Damage Immunity
        has_choice: true
        damage_types_covered: 1
        text: Gain [[terms/immunity]] to one [[damage_types|damage type]]. It cannot be one to which the NPC is [[terms/vulnerability|Vulnerable]].
      - id: damage-resistance
        name: Damage Resistance
        has_choice: true
        damage_types_covered: 2
        text: Gain [[terms/resistance]] to any two [[damage_types|damage types]]. This can cancel a [[terms/vulnerability]] that comes from the [[npc_species|Species]].
      - id: final-act
        name: Final Act
        limited: true
        text: On dropping to 0 HP, the NPC takes a special action.
      - id: flying
        name: Flying
        text: |-
          The NPC flies or levitates unless it is in [[crisis]]. It can attack flying creatures in melee, and only attackers who can reach flying targets can attack it in melee.

          Damage to which it is [[terms/vulnerability|Vulnerable]] grounds it at once, and this Skill then does nothing for the rest of the round. An [[opportunities|opportunity]] can also force it down.
      - id: improved-damage
        name: Improved Damage
        bonus: +5
        text: Add 5 to one attack's damage.
        notes: [{kind: supplement, credit: Fultimator, text: The figures for Improved Damage are not in our copy of the GM screen.}]
      - id: improved-defenses
        name: Improved Defenses
        bonus: +3
        has_choice: true
        text: Share 3 points between [[npc_scores/defense]] and [[npc_scores/magic-defense]].
        notes:
          - {kind: supplement, credit: Fultimator, text: The figures for Improved Defenses are not in our copy of the GM screen.}
          - {kind: gap, text: The book may limit how Improved Defenses is shared between the two scores.}
      - id: improved-hit-points
        name: Improved Hit Points
        bonus: +10
        text: Add 10 to [[npc_scores/hp|maximum HP]].
        notes: [{kind: supplement, credit: Fultimator, text: The figures for Improved Hit Points are not in our copy of the GM screen.}]
      - id: improved-initiative
        name: Improved Initiative
        limited: true
        bonus: +4
        text: Add 4 to [[npc_scores/initiative]].
        notes: [{kind: supplement, credit: Fultimator, text: The figures for Improved Initiative are not in our copy of the GM screen.}]
      - id: reaction
        name: Reaction
        notes: [{kind: gap, text: The effect of Reaction is missing from our copy of the GM screen.}]
      - id: special-attack
        name: Special Attack
        notes:
          - {kind: gap, text: The effect of Special Attack is missing from our copy of the GM screen.}
          - {kind: supplement, credit: Fultimator, column: cost, text: Special Attack costs one Skill and changes no score.}
      - id: specialized
        name: Specialized
        bonus: +3
        has_choice: true
        text: Add 3 to [[terms/accuracy-check|Accuracy Checks]] or to [[terms/magic-check|Magic Checks]].
        notes: [{kind: supplement, credit: Fultimator, text: The figures for Specialized are not in our copy of the GM screen.}]
      - id: spellcaster
        name: Spellcaster
        cost: 0.5
        bonus: +10
        has_choice: true
        text: For each half of a Skill, learn a spell or add 10 to [[npc_scores/mp|maximum MP]].
        notes: [{kind: supplement, credit: Fultimator, text: The figures for Spellcaster are not in our copy of the GM screen.}]
      - id: status-effect-immunity
        name: Status Effect Immunity
        notes: [{kind: gap, text: The effect of Status Effect Immunity is missing from our copy of the GM screen.}]
      - id: unique-action
        name: Unique Action
        notes:
          - {kind: gap, text: The effect of Unique Action is missing from our copy of the GM screen.}
          - {kind: supplement, credit: Fultimator, column: cost, text: Unique Action costs one Skill and changes no score.}
      - id: use-equipment
        name: Use Equipment
        limited: true
        notes:
          - {kind: gap, text: The effect of Use Equipment is missing from our copy of the GM screen.}
          - {kind: supplement, credit: Fultimator, column: cost, text: "Use Equipment costs one Skill, or none for a humanoid, and changes no score by itself."}
