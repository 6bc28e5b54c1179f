format: 1
title: Lantern Road
text: |
  Carriers take *lamp oil* from town to town. See [[topic:roads/travel]].
  - Stars such as **these** and _these_ are plain text here.
  - So are `ticks`, <b>tags</b> & a # sign.
  1. This line is a paragraph, and 2 * 3 * 4 is a sum.
aliases: [The Road]
source: {title: Lantern Road Rulebook, page: 1, section: Welcome}
notes:
  - {kind: assumption, text: The game was invented for these tests.}
credit: Written for Rulebinder's tests.
licence: MIT
accent: "#aa5500"
topics: [roads/travel, carriers]
featured: [journey]
screen: [weather, journey]
