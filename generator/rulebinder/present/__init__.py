"""How a value reads to a person: in a rule file, in a spreadsheet, or in a few plain words."""
