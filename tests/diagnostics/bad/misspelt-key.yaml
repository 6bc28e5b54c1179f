# expect unknown-key: did you mean `title`?
titel: T
