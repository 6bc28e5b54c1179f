name: A wrong value
description: A table or a calculator disagrees with the book.
title: "Wrong value: "
body:
  - type: input
    id: where
    attributes:
      label: Where is it?
      description: Paste the page's address. A calculator's address holds its inputs.
    validations:
      required: true
  - type: input
    id: shown
    attributes:
      label: What does the site say?
    validations:
      required: true
  - type: input
    id: right
    attributes:
      label: What should it say?
    validations:
      required: true
  - type: textarea
    id: source
    attributes:
      label: Where does the book say so?
      description: Give the title, the edition and the page. Please paste none of its text.
    validations:
      required: true
