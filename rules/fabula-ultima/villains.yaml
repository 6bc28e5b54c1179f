title: Villains
source: {page: 101}
text: A Villain has Ultima Points to spend, and may escalate to a higher tier.
notes:
  - {kind: gap, text: The GM screen does not say how many points each use costs.}
tables:
  ultima_uses:
    title: Spending Ultima Points
    aliases: [Ultima Points, UP]
    name_label: Use
    text_label: Effect
    columns:
      mp: {type: integer, default: 0, hidden: true, label: MP regained}
    rows:
      - id: escape
        name: Escape
        text: The Villain gets safely out of the scene.
      - id: invoke-trait
        name: Invoke Trait
        text: Having rolled a [[check|Check]], the Villain calls on a [[terms/trait]] of theirs and rerolls either die or both.
      - id: recovery
        name: Recovery
        mp: 50
        text: As an action, the Villain sheds every [[status_effects|status effect]] and regains 50 [[terms/mind-points|MP]].

  villains:
    title: Escalation
    aliases: [Villain tiers]
    source: {page: 102}
    name_label: Villain
    columns:
      ultima_points: {type: integer, label: Ultima Points}
      becomes: {type: row, table: villains, optional: true, empty: Cannot escalate, label: Can become, backlink: Escalates from}
    rows:
      - {id: minor, name: Minor, aliases: [Minor Villain], ultima_points: 5, becomes: major}
      - {id: major, name: Major, aliases: [Major Villain], ultima_points: 10, becomes: supreme}
      - {id: supreme, name: Supreme, aliases: [Supreme Villain], ultima_points: 15}

calculators:
  ultima_points:
    title: Ultima Points tracker
    text: Keep count of each Villain's points as they [[ultima_uses|spend them]] and [[villains|escalate]].
    inputs:
      villain: {type: row, table: villains, label: Villain}
      points: {type: integer, min: 0, max: 99, optional: true, empty: Full, label: Ultima Points}
      event: {type: choice, options: [spend, escalate], default: spend, label: What happens}
      use: {type: row, table: ultima_uses, default: invoke-trait, label: Spent on, shown_for: {event: [spend]}}
      cost: {type: integer, min: 1, max: 15, default: 1, label: Points spent, shown_for: {event: [spend]}}
    values:
      held: {formula: villain.ultima_points if points is None else points, label: Points before}
    requires:
      - that: event != 'spend' or cost <= held
        input: cost
        message: "That takes {cost}, and the Villain has {held} left."
      - that: event != 'escalate' or villain.becomes is not None
        input: event
        message: "A {villain.name} Villain cannot escalate."
    outputs:
      points_left:
        label: Points after
        feeds: points
        formula: held - cost if event == 'spend' else tier.ultima_points
      tier:
        label: Tier after
        feeds: villain
        formula: villain.becomes if event == 'escalate' and villain.becomes is not None else villain
      effect:
        label: Effect
        formula: use.text if event == 'spend' else f'The Villain is now {tier.name}.'
    warnings:
      - when: held > villain.ultima_points
        message: "A {villain.name} Villain starts with only {villain.ultima_points} points."
    notes:
      - kind: assumption
        when: event == 'spend'
        text: The GM screen gives no costs, so the tracker starts at one point for each use. Change it if the book asks for more.
      - kind: assumption
        when: event == 'escalate'
        text: The GM screen does not say when a Villain may escalate, or what becomes of unspent points. We give them exactly the points of the new tier.
    sheet:
      noun: Villain
      shows: [points]
      maxima: {points: villain.ultima_points}
      conditions: [villain]
      log:
        spend: Spent {cost} on {use}
        escalate: Escalated
      tells: [effect]
    examples:
      - title: New minor Villain
        given: {villain: minor}
        expect: {points_left: 4, tier: minor}
      - title: Last-point escape
        given: {villain: major, points: 1, use: escape}
        expect: {points_left: 0, tier: major}
      - title: Escalation
        given: {villain: major, points: 0, event: escalate}
        expect: {points_left: 15, tier: supreme}
      - {title: Nothing left to spend, given: {villain: minor, points: 0}, raises: BadInput}
      - {title: No tier above Supreme, given: {villain: supreme, event: escalate}, raises: BadInput}
