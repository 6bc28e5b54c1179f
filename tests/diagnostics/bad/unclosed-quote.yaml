title: T
# expect yaml-syntax: never closed
text: "It hurts
source: {page: 3}
