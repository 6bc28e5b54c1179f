# expect yaml-syntax: code fence
```yaml
title: T
```
