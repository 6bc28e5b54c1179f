"""Rulebinder compiles a tabletop game's rules from YAML to Python, JavaScript, JSON and a site."""
