name: Wrong rule
description: A guide says something that the game's rules do not, or leaves out something that matters.
title: 'Wrong rule: '
labels: [wrong rule]
body:
  - type: input
    id: page
    attributes:
      label: Page
      description: The address of the page, or of the rule itself.
    validations:
      required: true
  - type: input
    id: table
    attributes:
      label: Your table
      description: The edition, the expansions and the number of players, if they matter.
  - type: textarea
    id: says
    attributes:
      label: What the guide says
    validations:
      required: true
  - type: textarea
    id: should-say
    attributes:
      label: What it should say
    validations:
      required: true
  - type: input
    id: source
    attributes:
      label: Where the rules say so
      description: The rulebook's edition and section, or a link to an official ruling.
