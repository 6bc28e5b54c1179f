format: 1
title: &text |-
  """ ''' */ @ts-ignore \ \N ${x} `x` {{ 1 }} {% x %} </script> # type: x 😀 " \
text: *text
credit: *text
