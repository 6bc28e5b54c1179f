title: Scouting phase
source: {section: Scouting phase summary}
text: The party explores until it meets something to [[topic:combat|fight]].
procedures:
  scouting_phase:
    title: Scouting flowchart
    source: {section: Scouting flowchart}
    steps:
      - id: description
        name: Preliminary description
        text: The GM sets the scene.
      - id: questions
        name: Questions
        text: Players may have the GM clear up any doubt before they choose what to do.
      - id: actions
        name: Deciding actions
        text: Each player tells the GM their [[scouting_actions|action]].
        branches:
          - {label: It could go either way, to: judgement}
          - {label: The result is certain, to: outcome}
      - id: judgement
        name: Judgement call or dice roll
        text: If an action might succeed or fail, the GM rules on it or settles it [[difficulty_levels|with dice]].
      - id: outcome
        name: Outcome of actions
        text: The GM tells the players what came of it, and the process repeats.
        next: description
    notes:
      - kind: assumption
        text: The chart's arrows are lost from our copy. We return to the first step after the last, and skip the roll when nothing is in doubt.

tables:
  scouting_actions:
    title: Scouting actions
    source: {section: Actions during scouting phase}
    name_label: Action
    rows:
      - id: movement
        name: Movement
        aliases: [move]
        text: The party tries to reach a place of its choosing. As a rule, everyone goes together.
      - id: scout
        name: Scout
        aliases: [search]
        text: Every PC searches their surroundings with a [[terms/sense|sense]] check. Success reveals the items and hidden traps there.
      - id: brainstorm
        name: Brainstorm
        text: The PCs pool their ideas with an [[terms/intelligence|intelligence]] check. Success yields some information.
      - id: combat
        name: Combat
        text: The PCs fight a monster they have met, and the [[combat_phase|combat phase]] begins. If it has not noticed them, they may open with a [[openings/surprise|surprise attack]] or a [[openings/charge|charge]].
      - id: magic
        name: Magic
        text: Use a [[terms/magic-skill|magic skill]] and pay its [[terms/mp]]. Unless the MP are paid, nothing happens. See [[missing_rules/use-of-magic]].
        notes:
          - kind: assumption
            printed: depending on the movement of the PCs
            text: The sheet ties the MP to movement, which looks like a mistranslation. We charge the magic's own cost, as in combat.
      - id: items
        name: Items
        text: Take out an item and use it. See [[missing_rules/use-of-items]].
      - id: dialogue
        name: Dialogue
        aliases: [talk]
        text: Characters talk. The player says to what end (to inform, to discuss or to call for help) and how loudly.
      - id: other
        name: Other actions
        text: Suggest anything else that your character could plausibly do, such as opening a chest or a door, or picking something up. A GM who sees no way to settle it should say plainly that it cannot be done.
