format: 2
title: Cookbook
text: Common mechanics, each written much as a book would say it. Copy one and change it.
