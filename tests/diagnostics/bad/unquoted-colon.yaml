title: T
# expect unquoted-colon: colon inside text
text: Note: this hurts
