format: 1
title: Names
