# The plugin adds the games' pages, the theme's settings and the navigation. What you set here is laid over them.
site_name: Rulebinder
docs_dir: site
site_dir: build/mkdocs
theme:
  name: material
plugins:
  - rulebinder
