format: 1
title: Tower
text: A small game about falling off things.
credit: Written for these tests.
source: {title: Tower Rulebook}
accent: "#2a6f97"
topics: [falling, people/heroes]
featured: [fall, tumble]
screen: [fall_heights, fall]
