title: &text |-
  """ ''' */ @ts-ignore \ \N ${x} `x` {{ 1 }} {% x %} </script> # type: x 😀 " \
source: {title: *text, page: *text, section: *text}
tables:
  things:
    title: *text
    text: *text
    columns:
      cell: {type: text, label: *text, text: *text, unit: *text}
      kind: {type: choice, options: [*text]}
    rows:
      - {id: one, name: *text, cell: *text, kind: *text, aliases: [*text], notes: [{kind: gap, text: *text}]}
calculators:
  echo:
    title: *text
    text: *text
    inputs:
      word: {type: choice, options: [*text], default: *text, label: *text}
    outputs:
      said: {formula: "word if things['one'].kind == word else '*/ \"\"\" 😀 \\\\'", label: *text, prefix: *text}
procedures:
  walk:
    title: *text
    steps:
      - {id: one, name: *text, branches: [{label: *text, to: one}]}
