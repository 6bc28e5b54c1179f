format: 2
title: Sample
text: A small game to start from. Copy its folder for a game of your own, then delete it.
credit: Written as an example for Rulebinder.
licence: Use it as you like.
accent: "#2a6f97"
featured: [attack]
