title: Attributes
source: {section: "Chapter 1, The Attributes"}
text: Six attributes each govern three [[skills|skills]], one of them its key skill.
tables:
  attributes:
    title: Attributes and what they modify
    name_label: Attribute
    source: {section: "Chapter 1, The Attributes and Table 1.1"}
    notes:
      - kind: gap
        text: >-
          The game gives no starting scores and no way to turn a score into a modifier. Calculators ask for whichever
          they need.
    columns:
      modifies: {type: text, backlink: Modified by}
      combat: {type: text, backlink: Modified by}
      fx: {type: text, label: Save or FX, backlink: Modified by}
      key_skill:
        label: Key skill
        formula: >-
          [skill for skill in skills if skill.attribute == row and skill.key][0]
      support_skills:
        label: Support skills
        formula: >-
          [skill for skill in skills if skill.attribute == row and not skill.key]
    rows:
      - id: awareness
        name: Awareness
        aliases: [Awr]
        modifies: "[[undefined_terms/initiative]]"
        combat: Ranged [[undefined_terms/defense]]
        fx: "[[saves/reflex]]"
        text: How well you notice what is around you.
      - id: determination
        name: Determination
        aliases: [Dtr]
        modifies: "[[pools/morale]] per level"
        combat: Social [[undefined_terms/defense]]
        fx: "[[saves/will]]"
        text: How hard you push for what you want.
      - id: fitness
        name: Fitness
        aliases: [Fit]
        modifies: "[[pools/health]]"
        combat: Melee and unarmed attacks
        fx: "[[saves/fortitude]]"
        text: Bodily soundness and strength. The score, not the modifier, sets your [[max_health|Health]].
      - id: grace
        name: Grace
        aliases: [Grc]
        modifies: "[[undefined_terms/lifestyle]]"
        combat: Melee and unarmed [[undefined_terms/defense]]
        fx: Spell save DCs (FX Penetration)
        text: Nimbleness and poise.
      - id: guile
        name: Guile
        aliases: [Gul, Gil]
        modifies: Skill points per level
        combat: Social attacks
        fx: Spells known (FX Known)
        text: Craftiness and invention. The score, not the modifier, sets your spells known.
      - id: precision
        name: Precision
        aliases: [Prc]
        modifies: Starting [[undefined_terms/weapon-proficiency|proficiencies]]
        combat: Ranged attacks
        fx: "[[undefined_terms/spellcasting]] checks (FX Cast)"
        text: Exactness and care over details.
  saves:
    title: Saves
    name_label: Save
    aliases: [saving throws]
    notes:
      - kind: gap
        text: Base save bonuses are not given.
    rows:
      - id: fortitude
        name: Fortitude save
        aliases: [Fortitude, Fort, Affliction save]
        text: Add your [[attributes/fitness]] modifier.
        notes:
          - kind: assumption
            printed: Affliction Saves
            text: The attribute's description and Table 1.1 name this save differently. They are taken to be one save.
      - id: reflex
        name: Reflex save
        aliases: [Reflex]
        text: Add your [[attributes/awareness]] modifier.
      - id: will
        name: Will save
        aliases: [Will, Willpower save]
        text: Add your [[attributes/determination]] modifier.
        notes:
          - kind: assumption
            printed: Willpower Save
            text: Table 1.1 uses a longer name for what is taken to be the same save.
