title: Formation
source: {section: Combat formation}
text: In [[topic:combat|combat]] each side stands in two ranks, and the front ranks face each other.
tables:
  positions:
    title: Positions
    aliases: [combat formation, ranks, front rank, rear rank]
    text: In their order across the map. [[combat_actions/advance-retreat]] moves a character between their side's two ranks.
    name_label: Position
    columns:
      side: {type: choice, options: [ally, enemy], label: Side}
      rank: {type: choice, options: [front, rear], label: Rank}
    rows:
      - {id: ally-rear, name: Ally rear rank, side: ally, rank: rear}
      - {id: ally-front, name: Ally front rank, side: ally, rank: front}
      - {id: enemy-front, name: Enemy front rank, side: enemy, rank: front}
      - {id: enemy-rear, name: Enemy rear rank, side: enemy, rank: rear}

  formation_rules:
    title: Pushing up and blocking
    source: {section: Combat phase summary}
    layout: cards
    rows:
      - id: pushing-up
        name: Pushing up
        aliases: [push up]
        source: {section: Pushing up}
        text: When one side's [[positions|front rank]] is empty, the other side's front rank moves into that space and faces the rear rank. This is automatic and costs no action. The [[missing_rules/push-up|full rule]] is in the book.
      - id: blocking
        name: Blocking
        aliases: [block]
        source: {section: Blocking}
        text: |-
          Just before an attack damages a character, anyone else on that side may block it and suffer the damage instead.

          The blocker gives up this turn's [[combat_actions|action]], or next turn's if they have already acted.
        notes:
          - {kind: gap, text: The sheet does not say whether someone who has already given up an action can block again.}

calculators:
  rank_tracker:
    title: Rank tracker
    aliases: [formation tracker, who stands where]
    beside: formation_rules
    text: Add everyone in the fight, on both sides. It keeps their [[positions|rank]] and whether they have acted, shows when a side has [[formation_rules/pushing-up|pushed up]], and takes the action that a [[formation_rules/blocking|block]] costs. At the end of a turn, apply that to all.
    inputs:
      event:
        type: choice
        options: [act, block, advance-or-retreat, leave-the-fight, end-of-turn]
        default: act
        label: What happens
      position:
        type: choice
        options: [ally-rear, ally-front, enemy-front, enemy-rear, out-of-the-fight]
        default: ally-front
        label: Position
        group: Combatant
      action: {type: choice, options: [ready, taken, given-up], default: ready, label: Action, group: Combatant}
      owes_action: {type: boolean, default: false, label: Loses next turn's action, group: Combatant}
      positions_held:
        type: list
        of: choice
        options: [ally-rear, ally-front, enemy-front, enemy-rear, out-of-the-fight]
        max_items: 200
        label: Everyone's positions
        text: One for each combatant, this one included.
    requires:
      - that: event == 'end-of-turn' or position != 'out-of-the-fight'
        input: event
        message: They are out of the fight.
      - that: not uses_action or action == 'ready'
        input: event
        message: They have no action left this turn.
      - that: event != 'block' or (action != 'given-up' and not owes_action)
        input: event
        gap: true
        message: The sheet does not say whether someone who has already given up an action can block again.
      - that: not (moves and faces_opponents)
        input: event
        gap: true
        message: The other side has pushed up into that rank, and the sheet does not say how to win it back. If the GM allows it, change the position by hand.
    values:
      # The formation before the event
      is_ally: {formula: "position in ['ally-front', 'ally-rear']", label: Is an ally}
      in_front: {formula: "position in ['ally-front', 'enemy-front']", label: Stands in front}
      in_rear: {formula: "position in ['ally-rear', 'enemy-rear']", label: Stands in the rear}
      own_front:
        label: In their side's front rank
        formula: len([held for held in positions_held if held == ('ally-front' if is_ally else 'enemy-front')])
      own_rear:
        label: In their side's rear rank
        formula: len([held for held in positions_held if held == ('ally-rear' if is_ally else 'enemy-rear')])
      opposing_front:
        label: In the opposing front rank
        formula: len([held for held in positions_held if held == ('enemy-front' if is_ally else 'ally-front')])
      opposing_rear:
        label: In the opposing rear rank
        formula: len([held for held in positions_held if held == ('enemy-rear' if is_ally else 'ally-rear')])
      pushed_up: {formula: in_front and opposing_front == 0 and opposing_rear > 0, label: Pushed up}
      faces_opponents: {formula: in_rear and own_front == 0 and opposing_front > 0, label: Facing their front rank}
      # The event
      moves: {formula: event == 'advance-or-retreat', label: Changes rank}
      leaves: {formula: event == 'leave-the-fight', label: Leaves the fight}
      uses_action: {formula: event == 'act' or moves, label: Uses an action}
    outputs:
      position_after:
        label: Position after
        feeds: position
        formula: >-
          'out-of-the-fight' if leaves
          else position if not moves
          else ('ally-rear' if in_front else 'ally-front') if is_ally
          else ('enemy-rear' if in_front else 'enemy-front')
      action_after:
        label: Action after
        feeds: action
        formula: >-
          ('given-up' if owes_action else 'ready') if event == 'end-of-turn'
          else 'taken' if uses_action
          else 'given-up' if event == 'block' and action == 'ready'
          else action
      owes_action_after:
        label: Loses next turn's action, after
        feeds: owes_action
        formula: action == 'taken' if event == 'block' else owes_action and event != 'end-of-turn' and not leaves
      opponents_push_up:
        label: The other side pushes up
        formula: in_front and own_front == 1 and opposing_front > 0 and (moves or (leaves and own_rear > 0))
      pushes_up:
        label: Pushes up at once
        formula: moves and in_rear and opposing_front == 0 and opposing_rear > 0
    warnings:
      - when: event == 'block' and own_front + own_rear == 1
        message: There is nobody else on this side to block for.
    notes:
      - kind: assumption
        when: moves and pushed_up
        text: The sheet does not say how to retreat after pushing up. We let one move lead back to the rear rank.
      - kind: gap
        when: (moves or leaves) and in_front and own_front == 1 and opposing_front == 0 and opposing_rear > 0
        text: The sheet does not say what happens when both front ranks are empty. Here nobody pushes up.
      - kind: gap
        when: event == 'block'
        text: The blocker takes the damage. How much, and what it does, is in the [[missing_rules/attack-flowchart|rulebook]].
    sheet:
      noun: Combatant
      shows: [action]
      conditions: [pushed_up, faces_opponents, owes_action]
      group_by: position
      gathers: {positions_held: position}
      log:
        act: Acted
        block: Blocked
        advance-or-retreat: Changed rank
        leave-the-fight: Fell or fled
        end-of-turn: The turn ended
      tells: [opponents_push_up, pushes_up]
    presets:
      table: positions
      inputs: {position: row.id}
    examples:
      - title: Blocking before acting
        given: {event: block}
        expect: {action_after: given-up, owes_action_after: false}
      - title: Blocking after acting
        given: {event: block, action: taken}
        expect: {action_after: taken, owes_action_after: true}
      - title: The turn after a late block
        given: {event: end-of-turn, action: taken, owes_action: true}
        expect: {action_after: given-up, owes_action_after: false}
      - title: The last in the front rank falls
        given: {event: leave-the-fight, position: enemy-front, positions_held: [ally-front, enemy-front, enemy-rear]}
        expect: {position_after: out-of-the-fight, opponents_push_up: true}
      - title: One of two retreats
        given: {event: advance-or-retreat, positions_held: [ally-front, ally-front, enemy-front]}
        expect: {position_after: ally-rear, action_after: taken, opponents_push_up: false}
      - {title: A second block, given: {event: block, action: given-up}, raises: NotInSource}
      - {title: A second action, given: {event: act, action: taken}, raises: BadInput}
      - title: Advancing into a rank that the other side holds
        given: {event: advance-or-retreat, position: ally-rear, positions_held: [ally-rear, enemy-front]}
        raises: NotInSource
