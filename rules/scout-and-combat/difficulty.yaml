title: Difficulty
source: {section: Level of difficulty table}
tables:
  difficulty_levels:
    title: Levels of difficulty
    aliases: [difficulty level]
    text: How hard a task is, by the [[terms/adjusted-roll|adjusted roll]] that it calls for.
    name_label: Difficulty
    text_label: Who manages it
    columns:
      adjusted_roll: {type: range, optional: true, empty: No roll, label: Adjusted roll}
      band: {type: integer, optional: true, label: Band}
    rows:
      - {id: routine, name: Routine, adjusted_roll: ..5, band: 1, text: An ordinary person mostly succeeds.}
      - {id: moderate, name: Moderate, adjusted_roll: 6-9, band: 2, text: Even odds for an ordinary person. A professional finds it easy.}
      - {id: hard, name: Hard, adjusted_roll: 10-13, band: 3, text: A professional can fail too.}
      - {id: very-hard, name: Very hard, adjusted_roll: 14-17, band: 4, text: Even odds for a professional. A master can cope.}
      - {id: extreme, name: Extreme, adjusted_roll: 18-21, band: 5, text: A master struggles too.}
      - {id: impossible, name: Impossible, aliases: [Don't roll], text: "The GM rules that it cannot be done, and nobody rolls."}
    gaps:
      - adjusted_roll: 22+
        text: The table stops at 21. Calling a task impossible is the GM's ruling, not the next band.
    notes:
      - {kind: assumption, text: The sheet neither names nor numbers its bands. The names and band numbers are ours.}

calculators:
  difficulty:
    title: Difficulty of a roll
    text: Finds the [[difficulty_levels|band]] that an adjusted roll falls in.
    inputs:
      adjusted_roll: {type: integer, min: -20, max: 60, label: Adjusted roll}
    outputs:
      level: {formula: difficulty_levels.at(adjusted_roll), label: Difficulty}
      band: {formula: 0 if level.band is None else level.band, label: Band}
      meaning: {formula: level.text, label: Who manages it}
    notes:
      - {kind: gap, text: "The sheets never say how a roll is adjusted, so give the final figure."}
    examples:
      - {title: Roll of 13, given: {adjusted_roll: 13}, expect: {band: 3, level: hard}}
      - {title: Roll of 5, given: {adjusted_roll: 5}, expect: {band: 1}}
      - {title: Roll of 6, given: {adjusted_roll: 6}, expect: {band: 2}}
      - {title: Roll of 21, given: {adjusted_roll: 21}, expect: {band: 5}}
      - {title: Past the table, given: {adjusted_roll: 22}, raises: NotInSource}
