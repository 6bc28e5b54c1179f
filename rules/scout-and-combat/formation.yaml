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
