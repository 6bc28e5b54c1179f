title: T
text: One
# expect duplicate-key: `text` is given twice
text: Two
