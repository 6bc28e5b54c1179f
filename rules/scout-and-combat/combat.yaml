title: Combat phase
source: {section: Combat phase summary}
text: Two sides in [[topic:formation|formation]] act in turn, starting with the one that wins the [[initiative|initiative]].
notes:
  - {kind: gap, text: The sheet does not say what happens when both sides have surprise.}
procedures:
  combat_phase:
    title: Combat flowchart
    source: {section: Combat flowchart}
    steps:
      - id: initiation
        name: Initiation of combat
        text: A player or an enemy chooses to fight.
      - id: formation
        name: Combat formation
        text: Set both sides' [[positions|front and rear ranks]] on the map, face to face.
      - id: initiative
        name: Determine initiative
        text: One player rolls 2D for the party, and the GM rolls 2D for the enemy. The side that wins has the [[initiative|initiative]]. [[openings/surprise]] wins it outright, and a [[openings/charge|charge]] adds 2 to the roll.
      - id: turn-start
        name: Beginning of the turn
        text: Combat runs in turns of roughly one minute.
      - id: first-side
        name: Side going first
        text: Its members take their [[combat_actions|actions]] in any order they like.
      - id: last-side
        name: Side going last
        text: When the whole first side is done, these take their [[combat_actions|actions]], also in any order.
      - id: turn-end
        name: End of the turn
        text: The turn ends once everyone has acted.
        branches:
          - {label: The fight goes on, to: turn-start}
          - {label: The fight is over, to: combat-end}
      - id: combat-end
        name: End of combat
        end: true
    notes:
      - kind: assumption
        text: The chart's arrows are lost from our copy. We start each new turn without rolling initiative again, and let the GM say when the fight is over.

tables:
  openings:
    title: Surprise and charge
    source: {section: Combat flowchart}
    text: PCs who start a [[scouting_actions/combat|fight]] unnoticed may choose one of these. The [[missing_rules/surprise-and-charge|full rules]] are in the book.
    name_label: Opening
    columns:
      wins: {type: boolean, default: false, label: Wins the initiative}
      bonus: {type: integer, default: 0, signed: true, label: Initiative bonus}
    rows:
      - {id: surprise, name: Surprise, aliases: [surprise attack], wins: true}
      - {id: charge, name: Charge, bonus: +2}

  combat_actions:
    title: Combat actions
    source: {section: Actions during combat phase}
    name_label: Action
    rows:
      - id: attack
        name: Attack
        text: Strike an opponent with a weapon or other gear, using your [[terms/attack-skill|attack skill]]. See the [[missing_rules/attack-flowchart]].
      - id: magic
        name: Magic
        text: Use a [[terms/magic-skill|magic skill]] and pay its [[terms/mp]]. With too few MP left, it does nothing. See [[missing_rules/use-of-magic]].
      - id: items
        name: Items
        text: Take out an item and use it. See [[missing_rules/use-of-items]].
      - id: advance-retreat
        name: Advance-retreat
        aliases: [advance, retreat]
        text: Change between your side's [[positions|front and rear rank]]. Whenever a front rank is left empty, the opponents [[formation_rules/pushing-up|push up]].
      - id: scout
        name: Scout
        aliases: [search]
        text: Every PC searches their surroundings with a [[terms/sense|sense]] check. Success reveals the items and hidden traps there.
      - id: flight
        name: Flight
        aliases: [escape, flee]
        text: Try to get away. Everyone involved makes a contest of [[terms/strength|strength]]. Whoever flees and wins leaves the fight, and their counter moves to an adjoining area.
        notes:
          - {kind: gap, text: "The sheet does not say who wins a tie, or how several pursuers contest."}
      - id: dialogue
        name: Dialogue
        aliases: [talk]
        text: Characters talk. The player says to what end (to inform, to discuss or to call for help) and how loudly.
      - id: other
        name: Other actions
        text: Suggest anything else that your character could plausibly do. You may also do nothing, or [[missing_rules/holding-position|hold position]]. A GM who sees no way to settle a suggestion should say plainly that it cannot be done.

calculators:
  initiative:
    title: Initiative
    source: {section: Combat flowchart}
    text: Each side rolls 2D, taken here as two six-sided dice, and the higher total goes first. [[openings|Surprise or a charge]] tips the odds.
    inputs:
      charge: {type: boolean, default: false, label: Party charges}
      surprise: {type: boolean, default: false, label: Party has surprise}
      enemy_charge: {type: boolean, default: false, label: Enemy charges}
      enemy_surprise: {type: boolean, default: false, label: Enemy has surprise}
    requires:
      - that: not (surprise and enemy_surprise)
        input: enemy_surprise
        gap: true
        message: The sheet does not say what happens when both sides have surprise.
    rolls:
      party: {dice: 2d6, label: Party's roll}
      enemy: {dice: 2d6, label: Enemy's roll}
    outputs:
      winner:
        label: Goes first
        formula: >-
          'party' if surprise and openings['surprise'].wins
          else 'enemy' if enemy_surprise and openings['surprise'].wins
          else 'party' if party_total > enemy_total
          else 'enemy' if party_total < enemy_total
          else 'tie'
      party_total: {formula: "party + (openings['charge'].bonus if charge else 0)", label: Party's total}
      enemy_total: {formula: "enemy + (openings['charge'].bonus if enemy_charge else 0)", label: Enemy's total}
    warnings:
      - when: (charge and surprise) or (enemy_charge and enemy_surprise)
        message: A side opens with surprise or a charge, not both. Surprise decides here.
    notes:
      - {kind: assumption, printed: 2D, text: The sheet gives no die size. We use two six-sided dice for the rolls and the odds.}
      - {kind: gap, when: winner == 'tie', text: The sheet has no rule for a tie. The GM must settle it.}
      - kind: assumption
        when: enemy_charge or enemy_surprise
        text: The combat sheet gives the effects of surprise and a charge without naming a side, so we let the enemy have them too.
    examples:
      - title: Even footing
        given: {charge: false, surprise: false}
        odds: {winner: {party: 575/1296, enemy: 575/1296, tie: 73/648}}
      - title: Charge
        given: {charge: true}
        odds: {winner: {party: 287/432, enemy: 155/648, tie: 125/1296}}
      - title: Charge, 6 against 7
        given: {charge: true, surprise: false, party: 6, enemy: 7}
        expect: {winner: party, party_total: 8}
      - title: Surprise, 2 against 12
        given: {surprise: true, party: 2, enemy: 12}
        expect: {winner: party}
      - title: Enemy charges, 8 against 7
        given: {enemy_charge: true, party: 8, enemy: 7}
        expect: {winner: enemy, party_total: 8, enemy_total: 9}
      - title: Ambushed, 12 against 2
        given: {enemy_surprise: true, party: 12, enemy: 2}
        expect: {winner: enemy}
      - title: Both sides have surprise
        given: {surprise: true, enemy_surprise: true, party: 7, enemy: 7}
        raises: NotInSource
