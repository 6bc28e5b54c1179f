format: 1
title: Frozen Rules
package: frozen_rules
version: 2.3.4
site_url: https://example.org/frozen/
repository: https://example.org/someone/frozen
branch: trunk
rules_path: data/rules
