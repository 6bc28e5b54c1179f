title: T
# expect unknown-alias: put it in quotes
text: *Very* bad
