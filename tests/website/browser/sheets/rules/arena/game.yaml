format: 1
title: Arena
