format: 1
title: Corners
