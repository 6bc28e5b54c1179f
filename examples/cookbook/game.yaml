format: 2
title: Cookbook
text: Common mechanics, each written much as a book would say it. Copy one and change it.
units:
  coins: {cp: 1, sp: 10 cp, gp: 10 sp, pp: {worth: 10 gp, in_totals: false}}
