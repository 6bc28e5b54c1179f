title: Skills
source: {section: "Chapter 2, The Skills and Table 2"}
text: >-
  Mastercraft's checks are regrouped into 18 skills, three to each [[attributes|attribute]]: loosely, one
  environmental, one social and one technical.
tables:
  skills:
    title: The 18 skills
    name_label: Skill
    aliases: [Skill Checks Summary, key skill, field skill]
    layout: cards
    columns:
      attribute: {type: row, table: attributes, backlink: Skills}
      key: {type: boolean, default: false, label: Key skill, text: The most typical use of its attribute.}
      field:
        type: boolean
        default: false
        label: Field skill
        text: Its checks vary with the [[fields|fields]] that the character knows.
      checks: {type: list, of: row, table: skill_checks, backlink: Skill}
    checks:
      - that: len([skill for skill in skills if skill.attribute == row.attribute]) == 3
        message: "{row.attribute.name} must have three skills."
      - that: len([skill for skill in skills if skill.attribute == row.attribute and skill.key]) == 1
        message: "{row.attribute.name} must have one key skill."
    rows:
      - id: acrobatics
        name: Acrobatics
        attribute: grace
        checks: [balance, breakfall, tumble]
      - id: acting
        name: Acting
        attribute: grace
        checks: [blend, disguise, imitate]
      - id: athletics
        name: Athletics
        attribute: fitness
        key: true
        checks: [climb, jump, swim]
      - id: competition
        name: Competition
        attribute: fitness
        checks: [pursuit, push-limit, sports]
      - id: deception
        name: Deception
        attribute: guile
        checks: [conceal-action, stash]
      - id: expertise
        name: Expertise
        attribute: precision
        key: true
        field: true
        checks: [maneuver, use-it]
        text: Puts a [[fields|field]] and its tools to work under pressure.
      - id: focus
        name: Focus
        attribute: determination
        key: true
        checks: [concentrate, confidence]
      - id: impress
        name: Impress
        attribute: grace
        key: true
        checks: [calm, influence, persuade]
      - id: intimidate
        name: Intimidate
        attribute: determination
        checks: [browbeat, coerce]
      - id: mischief
        name: Mischief
        attribute: precision
        field: true
        checks: [break-it, fake-it, boobytrap]
        text: >-
          Turns a [[fields|field]] to ill use: getting around or upsetting devices, making quick, cheap fakes, and
          rigging things to hurt their users.
      - id: parley
        name: Parley
        attribute: guile
        key: true
        checks: [bargain, lie, negotiate]
      - id: profession
        name: Profession
        attribute: precision
        field: true
        checks: [make-it, fix-it, scavenge-it]
        text: Builds, repairs, invents and earns money in a [[fields|field]].
      - id: research
        name: Research
        attribute: awareness
        checks: [decipher, identify, research]
      - id: sense-motive
        name: Sense Motive
        attribute: awareness
        checks: [canvass, detect-lie, question]
      - id: stealth
        name: Stealth
        attribute: fitness
        checks: [hide]
        notes:
          - kind: assumption
            column: checks
            text: >-
              Other rules call for [[undefined_terms/sneak]] checks, which Table 2 lacks. They are taken to be Stealth
              checks.
      - id: survival
        name: Survival
        attribute: determination
        checks: [forage, track]
      - id: tactics
        name: Tactics
        attribute: guile
        checks: [ambush, outmaneuver]
      - id: vigilance
        name: Vigilance
        attribute: awareness
        key: true
        checks: [detect, perception]
  skill_checks:
    title: Skill checks
    name_label: Check
    text: The game names each check and says where its rules are.
    notes:
      - kind: assumption
        column: placeholder
        text: >-
          Table 2 has stand-in names for the checks of the field skills, and the example fields use
          [[field_checks|other names]]: four for Mischief, where the table has three. Both sets are kept.
    columns:
      rules_in: {type: text, optional: true, label: Rules in}
      is_new: {type: boolean, default: false, label: New}
      placeholder: {type: boolean, default: false, label: Stand-in name}
    checks:
      - that: len([skill for skill in skills if row in skill.checks]) == 1
        message: "{row.name} must belong to one skill."
    rows:
      - {id: balance, name: Balance, rules_in: "Fantasy Craft, page 69"}
      - {id: breakfall, name: Breakfall, rules_in: "Fantasy Craft, page 69"}
      - {id: tumble, name: Tumble, rules_in: "Fantasy Craft, page 69"}
      - {id: blend, name: Blend, rules_in: "Fantasy Craft, page 71"}
      - {id: disguise, name: Disguise, rules_in: "Fantasy Craft, page 74"}
      - id: imitate
        name: Imitate
        is_new: true
        notes:
          - kind: gap
            text: This check is new, and has no rules.
      - {id: climb, name: Climb, rules_in: "Fantasy Craft, page 70"}
      - {id: jump, name: Jump, rules_in: "Fantasy Craft, page 70"}
      - {id: swim, name: Swim, rules_in: "Fantasy Craft, page 70"}
      - id: pursuit
        name: Pursuit
        is_new: true
        notes:
          - kind: gap
            text: This check is new, and has no rules.
      - {id: push-limit, name: Push Limit, rules_in: "Fantasy Craft, page 69"}
      - id: sports
        name: Sports
        is_new: true
        notes:
          - kind: gap
            text: This check is new, and has no rules.
      - {id: conceal-action, name: Conceal Action, rules_in: "Fantasy Craft, page 79"}
      - {id: stash, name: Stash, rules_in: "Fantasy Craft, page 79"}
      - {id: maneuver, name: Maneuver, rules_in: "Fantasy Craft, page 80"}
      - {id: use-it, name: Use it, rules_in: "Fantasy Craft, page 78", placeholder: true}
      - {id: concentrate, name: Concentrate, rules_in: "Fantasy Craft, page 80"}
      - id: confidence
        name: Confidence
        is_new: true
        notes:
          - kind: gap
            text: This check is new, and has no rules.
      - {id: calm, name: Calm, rules_in: "Fantasy Craft, page 78"}
      - {id: influence, name: Influence, rules_in: "Fantasy Craft, page 74"}
      - {id: persuade, name: Persuade, rules_in: "Fantasy Craft, page 74"}
      - {id: browbeat, name: Browbeat, rules_in: "Fantasy Craft, page 75"}
      - {id: coerce, name: Coerce, rules_in: "Fantasy Craft, page 75"}
      - {id: break-it, name: Break it, rules_in: "Fantasy Craft, page 79", placeholder: true}
      - id: fake-it
        name: Fake it
        is_new: true
        placeholder: true
        notes:
          - kind: gap
            text: This check is new, and has no rules.
      - id: boobytrap
        name: Boobytrap
        is_new: true
        placeholder: true
        notes:
          - kind: gap
            text: This check is new, and has no rules.
      - id: bargain
        name: Bargain
        rules_in: "Fantasy Craft, page 74"
        aliases: [Haggle]
        notes:
          - kind: assumption
            text: >-
              [[drawbacks/naive]] speaks of Haggle checks, which Table 2 lacks. They are taken to be Bargain checks.
      - {id: lie, name: Lie, rules_in: "Fantasy Craft, page 72"}
      - {id: negotiate, name: Negotiate, rules_in: Spycraft 2.0}
      - {id: make-it, name: Make it, rules_in: "Fantasy Craft, pages 72–73 and 82–83", placeholder: true}
      - {id: fix-it, name: Fix it, rules_in: "Fantasy Craft, pages 72–73 and 82–83", placeholder: true}
      - {id: scavenge-it, name: Scavenge it, rules_in: "Fantasy Craft, pages 72–73 and 82–83", placeholder: true}
      - {id: decipher, name: Decipher, rules_in: "Fantasy Craft, page 76"}
      - {id: identify, name: Identify, rules_in: "Fantasy Craft, page 77"}
      - {id: research, name: Research, rules_in: "Fantasy Craft, page 77"}
      - {id: canvass, name: Canvass, rules_in: "Fantasy Craft, page 76"}
      - {id: detect-lie, name: Detect Lie, rules_in: "Fantasy Craft, page 82"}
      - id: question
        name: Question
        is_new: true
        notes:
          - kind: gap
            text: This check is new, and has no rules.
      - {id: hide, name: Hide, rules_in: "Fantasy Craft, page 82"}
      - {id: forage, name: Forage, rules_in: "Fantasy Craft, page 82"}
      - {id: track, name: Track, rules_in: "Fantasy Craft, page 82"}
      - {id: ambush, name: Ambush, rules_in: "Fantasy Craft, page 83"}
      - {id: outmaneuver, name: Outmaneuver, rules_in: "Fantasy Craft, page 83"}
      - {id: detect, name: Detect, rules_in: "Fantasy Craft, page 78", text: Formerly the Awareness check.}
      - {id: perception, name: Perception, rules_in: "Fantasy Craft, page 81"}
