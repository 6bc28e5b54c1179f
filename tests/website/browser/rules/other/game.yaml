format: 1
title: Other
licence: MIT
accent: "#ffff00"
