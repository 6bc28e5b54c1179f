format: 2
title: Delve, second printing
extends: delve
printing: Second printing
