title: T
# expect needs-quotes: starts with `[`
text: [[topic:topic]] says so.
