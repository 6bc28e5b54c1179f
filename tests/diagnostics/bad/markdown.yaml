# format: 2
title: Markdown
text: |
  The road is **long**.

  # expect broken-link: leads nowhere
  | A | [[nowhere|B]] |
  |---|---|

  # expect bad-address: shown without its link
  See [the map](map.html).

  # expect unmeant-markup: to multiply
  It holds 2*3*4 feet.

  # expect missing-picture: copy the file
  ![A map](map.png)

  # expect bad-picture: not in the game's folder
  ![A map](../map.png)
