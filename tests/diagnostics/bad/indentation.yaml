title: T
source:
    page: 3
# expect indentation: does not fit
  section: Two
