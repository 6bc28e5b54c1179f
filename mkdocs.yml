# The plugin adds the games' pages, the theme's settings and the navigation. What you set here is laid over them.
site_name: Rulebinder
docs_dir: site
site_dir: build/mkdocs
theme:
  name: material
plugins:
  - rulebinder
markdown_extensions:
  - pymdownx.snippets: {base_path: [examples/cookbook, examples]}
nav:
  - Manual:
      - guide/index.md
      - guide/tutorial.md
      - guide/site.md
      - guide/play.md
      - guide/spreadsheets.md
      - guide/other-tools.md
      - guide/books.md
      - guide/random-tables.md
      - guide/variants.md
      - guide/translations.md
      - guide/cookbook.md
      - guide/reviewing.md
      - guide/publishing.md
      - guide/format.md
      - guide/text.md
      - guide/printed.md
      - guide/formulas.md
      - guide/dice.md
      - guide/rolls.md
      - guide/sheets.md
      - guide/proofs.md
      - guide/errors.md
      - guide/command-line.md
      - guide/python.md
      - guide/javascript.md
      - guide/json.md
      - guide/limits.md
      - guide/performance.md
      - guide/architecture.md
      - guide/credits.md
