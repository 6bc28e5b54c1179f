title: T
# expect needs-quotes: starts with `[`
text: [HR + 5] damage
