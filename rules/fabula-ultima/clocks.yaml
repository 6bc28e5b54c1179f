title: Clocks
source: {title: Fabula Ultima GM screen, section: Actions}
text: An [[objective_clocks|Objective]] or a [[ritual|Ritual]] may have a [[terms/clock]].
calculators:
  clock_tracker:
    title: Clock tracker
    text: Keep each Clock's sections as they are filled and erased. The [[opportunities/progress]] opportunity fills or erases up to 2.
    inputs:
      event: {type: choice, options: [fill, erase], default: fill, label: What happens}
      change: {type: integer, min: 1, max: 24, default: 1, label: How many sections}
      filled: {type: integer, min: 0, max: 24, default: 0, label: Filled, group: Clock}
      sections: {type: integer, min: 1, max: 24, default: 6, label: Sections in all, group: Clock}
    values:
      is_full: {formula: filled >= sections, label: Full}
      moved:
        label: Sections before any limit
        formula: min(filled, sections) + change if event == 'fill' else min(filled, sections) - change
    outputs:
      filled_after: {formula: "max(0, min(sections, moved))", label: Filled after, feeds: filled}
      sections_left: {formula: sections - filled_after, label: Sections left}
      completed: {formula: sections_left == 0, label: The Clock is full}
    warnings:
      - when: filled > sections
        message: "The Clock has more sections filled than its {sections}."
    notes:
      - kind: gap
        when: event == 'fill'
        text: The GM screen does not say how many sections a Check fills. Enter what the book gives.
      - kind: assumption
        when: moved != filled_after
        text: The GM screen does not say what becomes of sections past either end of a Clock. We drop them.
    sheet:
      noun: Clock
      figures: [sections]
      shows: [filled]
      maxima: {filled: sections}
      conditions: [is_full]
      asks: []
      log:
        fill: Filled {change}
        erase: Erased {change}
      tells: [completed]
    presets:
      table: objective_clocks
      inputs: {sections: row.min_sections}
    examples:
      - title: A Clock of 8
        given: {sections: 8}
        expect: {filled_after: 1, sections_left: 7, completed: false}
      - title: One section to go
        given: {sections: 4, filled: 3, change: 2}
        expect: {filled_after: 4, sections_left: 0, completed: true}
      - title: A Clock of 12, set back
        given: {event: erase, sections: 12, filled: 1, change: 2}
        expect: {filled_after: 0, sections_left: 12}
