title: Left to the rulebook
source: {section: Scouting and combat phase summaries}
text: The summary sheets name these rules and terms without explaining them.
tables:
  missing_rules:
    title: Rules on other pages
    layout: cards
    rows:
      - id: surprise-and-charge
        name: Surprise attacks and charges
        source: {title: The game's rulebook, page: 53}
        notes: [{kind: gap, text: "The sheets give only their [[openings|effect on initiative]]."}]
      - id: push-up
        name: Pushing up in full
        source: {title: The game's rulebook, page: 58}
        notes: [{kind: gap, text: "The sheets give only a [[formation_rules/pushing-up|summary]]."}]
      - id: holding-position
        name: Holding position
        aliases: [hold position]
        source: {title: The game's rulebook, page: 59}
        notes: [{kind: gap, text: The sheets allow it as an action and do not say what it does.}]
      - id: attack-flowchart
        name: Attack flowchart
        source: {title: The game's rulebook, page: 60}
        notes: [{kind: gap, text: The sheets do not say how an attack hits or what damage it deals.}]
      - id: use-of-magic
        name: Use of magic
        source: {title: The game's rulebook, page: 62}
        notes: [{kind: gap, text: The sheets list no magic and no costs.}]
      - id: use-of-items
        name: Use of items
        source: {title: The game's rulebook, page: 62}
        notes: [{kind: gap, text: The sheets list no items.}]
      - id: abnormal-conditions
        name: Abnormal conditions
        source: {title: The game's rulebook, page: 76}
        notes: [{kind: gap, text: The sheets have only this heading.}]

  terms:
    title: Undefined terms
    aliases: [glossary]
    layout: cards
    rows:
      - id: adjusted-roll
        name: Adjusted roll
        text: The figure that is read against the [[difficulty_levels|levels of difficulty]].
        notes: [{kind: gap, text: Neither its dice nor its adjustments are given.}]
      - id: attack-skill
        name: Attack skill
        text: The skill used to [[combat_actions/attack|attack]].
        notes: [{kind: gap, text: No such skills are listed.}]
      - id: defence-value
        name: Defence value
        aliases: [defense]
        text: A figure that some [[terrains|terrain]] lowers.
        notes: [{kind: gap, text: Its base and its use are not given.}]
      - id: hiding
        name: Crouching and hiding
        aliases: [hide]
        text: Both are easier in [[terrains/vegetation|vegetation]].
        notes: [{kind: gap, text: No rule is given for either.}]
      - id: hit-chance
        name: Hit chance
        text: A figure that some [[terrains|terrain]] lowers.
        notes: [{kind: gap, text: Its base and its use are not given.}]
      - id: intelligence
        name: Intelligence
        text: The score checked to [[scouting_actions/brainstorm|brainstorm]].
        notes: [{kind: gap, text: How to check against a score is not given.}]
      - id: magic-skill
        name: Magic skill
        text: A skill that costs [[terms/mp]] to use.
        notes: [{kind: gap, text: No such skills are listed.}]
      - id: mp
        name: MP
        text: The points that pay for [[combat_actions/magic|magic]].
        notes: [{kind: gap, text: "How many a character has, and how they come back, is not given."}]
      - id: sense
        name: Sense
        text: The score checked to [[scouting_actions/scout|scout]].
        notes: [{kind: gap, text: How to check against a score is not given.}]
      - id: strength
        name: Strength
        text: The score tested in [[terrains/flames|flames]] and contested in [[combat_actions/flight|flight]].
        notes: [{kind: gap, text: How to test or contest a score is not given.}]
