format: 2
title: Delve at our table
extends: delve
