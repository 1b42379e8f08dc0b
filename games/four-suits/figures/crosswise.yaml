# Game 11's variant, with the second scale in place of the ranks.
pnpgen: 1
kind: diagram
name: Four Suits
board: halved.yaml
deck: ../../../decks/four-suits/deck.yaml
scale: 0.3
crop: c5:f6
margin: [0, 0, 0, 18]
place:
  - {at: c5, offset: [16, 16], rotate: 90, size: [60, 60], card: 1 clubs}
  - {at: e5, offset: [16, 16], rotate: 90, size: [60, 60], card: 1 spades, side: back}
  - {at: c5, offset: [16, -16], rotate: 90, size: [60, 60], card: 1 spades ringed, side: back}
  - {at: e5, offset: [16, -16], rotate: 90, size: [60, 60], card: 2 hearts ringed}
  - {at: c6, offset: [16, 16], rotate: 90, size: [60, 60], card: 1 spades, side: back}
  - {at: e6, offset: [16, 16], rotate: 90, size: [60, 60], card: 3 diamonds}
  - {at: e6, offset: [16, -16], rotate: 90, size: [60, 60], card: 1 spades ringed, side: back}
  - {at: c5, text: [1, 2, 3, 4], offset: [-25, 16], step: [0, -32], font-size: 30}
translations:
  de: {Four Suits: Vier Farben}
