# Face-up cards whose numbers do not matter, and face-down ones that nobody knows.
pnpgen: 1
extends: cards.yaml
name: Blanks of the figures
cards: [{name: blue, deck: 1}, {name: red, deck: 2}]
front:
  - {use: corners}
  - {shape: ellipse, width: 2.2, height: 2.2, fill: "{{deck.color}}"}
