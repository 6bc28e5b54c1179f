title: T
# expect needs-quotes: starts with `!`
text: !!python/name:os.system x
