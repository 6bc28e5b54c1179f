title: Fields
source: {section: "Chapter 2, Fields"}
text: >-
  A field is professional skill with one category of gear. It lets you make [[skills/expertise]], [[skills/mischief]]
  and [[skills/profession]] checks about that gear. The setting's era and the GM decide which fields exist: there is
  one only where the gear implies a profession to supply it.
tables:
  field_rules:
    title: Having a field
    layout: cards
    rows:
      - id: gaining-fields
        name: Gaining fields
        text: >-
          A player character picks 1 field on buying a first rank in [[skills/expertise]], 1 for [[skills/mischief]]
          and 1 for [[skills/profession]]. Every field works with all three skills. Origins, class abilities and feats
          may add more.
      - id: duplicate-fields
        name: Duplicate fields
        text: If an option grants a field that you have already, you can take any other that the setting allows.
      - id: npc-fields
        name: NPC fields
        text: >-
          An NPC can have 1 free field per [[attributes/precision]] skill with a rating of its own. A bonus from
          competence does not count.
      - id: never-unskilled
        name: Never unskilled in a field
        text: >-
          Within your field, [[skills/expertise]], [[skills/mischief]] and [[skills/profession]] checks take no
          [[undefined_terms/unskilled]] penalty, even at 0 ranks.
      - id: designing-fields
        name: Designing a field
        source: {section: "Chapter 2, Fields and Technological Expectations"}
        text: >-
          Start from the category of gear. Gear that only an expert can work needs an [[skills/expertise]] check, new
          or borrowed; gear that explains itself probably needs none. Fields may share checks, and a later era may
          merge several into one.
  fields:
    title: Example fields
    layout: cards
    source: {section: "Chapter 2, Examples of Fields Suitable for Contemporary Settings"}
    columns:
      checks: {type: list, of: reference, table: field_checks, backlink: Fields that use it}
    rows:
      - id: ground-vehicles
        name: Ground Vehicles
        text: Its [[undefined_terms/knowledge-check|knowledge]] covers makes, models and the fastest roads.
        checks:
          - {row: maneuver, with: [stunts and chases]}
          - {row: assembly, with: [building or fitting out a car]}
          - {row: repair, with: [crash damage]}
          - {row: income, with: [designing vehicles]}
          - {row: bypass, with: [forcing doors and hotwiring]}
          - {row: disable, with: [fouling the fuel]}
          - {row: counterfeit, with: [passing a car off as a dearer one]}
          - {row: sabotage, with: [rigging brakes to fail later]}
      - id: medicine
        name: Medicine
        aliases: [Medical]
        checks:
          - {row: operate, with: [diagnostic instruments and specialist surgery]}
          - {row: assembly, with: [making medicines]}
          - {row: repair, with: [general care]}
          - {row: income, with: [research or private practice]}
          - {row: bypass, with: [getting at records or controlled drugs]}
          - {row: disable, with: [quietly ruining an X-ray machine]}
          - {row: counterfeit, with: [placebos]}
          - {row: sabotage, with: [harmful implants]}
        notes:
          - kind: assumption
            text: Other rules speak of a Medical field. It is taken to be this one.
      - id: site-security
        name: Site Security
        text: >-
          Its [[undefined_terms/knowledge-check|knowledge]] covers how to reach the alarm company, and judging a
          building's security from a walk around it.
        checks:
          - {row: operate, with: ["working locks, barriers and cameras"]}
          - {row: assembly, with: [fitting and testing biometric locks]}
          - {row: repair, with: [restoring doctored video]}
          - {row: income, with: [leading a patrol force]}
          - {row: bypass, with: [fooling ID scanners]}
          - {row: disable, with: [cutting the phones]}
          - {row: counterfeit, with: [improvising a uniform]}
          - {row: sabotage, with: [rigging a door to drop on pursuers]}
  field_checks:
    title: Field checks
    name_label: Check
    source: {section: "Chapter 2, Examples of Fields Suitable for Contemporary Settings"}
    text: The checks as the example fields name them. Table 2 has [[skill_checks|stand-in names]] for most.
    columns:
      skill: {type: row, table: skills, backlink: Field checks}
    rows:
      - {id: maneuver, name: Maneuver, skill: expertise}
      - {id: operate, name: Operate, skill: expertise}
      - {id: assembly, name: Assembly, skill: profession}
      - {id: repair, name: Repair, skill: profession}
      - {id: income, name: Income, skill: profession}
      - {id: bypass, name: Bypass, skill: mischief}
      - {id: disable, name: Disable, skill: mischief}
      - {id: counterfeit, name: Counterfeit, skill: mischief}
      - {id: sabotage, name: Sabotage, skill: mischief}
