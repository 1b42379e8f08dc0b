# The kit's picture: a corner of the field, and a stratagem that is about to be completed.
pnpgen: 1
kind: diagram
extends: look.yaml
name: A game in progress
size: [322, 162]
margin: 2
width: 175

place:
  - {card: [Minister, Teleport], deck: ../../../decks/stratagems/places.yaml, at: [[23, 23], [207, 23]]}
  - {card: [1-4, 13-4, 6-2, 15-2, 29-4], at: [[69, 23], [115, 23], [161, 23], [253, 23], [299, 23]]}
  - {card: [15-4, 20-4], at: [23, 69], step: [0, 46]}
  - {card: [Red, Jade], deck: ../../../decks/stratagems/pawns.yaml, at: [[172, 33], [35, 124]]}

  - {card: 31, deck: ../../../decks/stratagems/stratagems.yaml, at: [138, 138]}
  - {card: [31-1, 31-2], at: [93, 91], step: [45, 0]}
  - {card: 31-3, at: [188, 85], rotate: 9}
  - {card: 5-2, at: [258, 96], rotate: -8}
  - {card: 20-2, side: back, at: [292, 118], rotate: 7}
  - {card: Coin, deck: ../../../decks/stratagems/coins.yaml, at: [[207, 146], [224, 134], [232, 151]]}

translations:
  ru: {A game in progress: Партия в разгаре}
