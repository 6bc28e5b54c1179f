format: 2
title: Delve
text: A small game, for the cookbook's house rule, printing and translation to be laid over.
