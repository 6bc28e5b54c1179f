format: 2
title: The Keep
