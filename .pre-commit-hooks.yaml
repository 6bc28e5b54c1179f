- id: rulebinder-check
  name: Check the rules
  description: Finds every problem in the rules folder.
  entry: rulebinder check
  args: [rules]
  language: python
  pass_filenames: false
  always_run: true # deleting a file can break the others
