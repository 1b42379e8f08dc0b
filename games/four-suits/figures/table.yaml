# A game in progress, for the kit's first page.
pnpgen: 1
kind: diagram
name: Four Suits
board: halved.yaml
deck: ../../../decks/four-suits/deck.yaml
crop: a4:h5
margin: [2, 0]
width: 170
place:
  - {at: [a5, b5, d5, e5, h5], card: [8 clubs ringed, 3 hearts ringed, 7 spades ringed, 2 diamonds ringed,
     5 hearts ringed]}
  - {at: [a4, c4, d4, e4, g4], card: [6 diamonds, 4 spades, 5 hearts, 6 clubs, 8 spades]}
  - {at: g5, card: 1 spades ringed, side: back}
  - {at: h4, card: 1 spades, side: back}
translations:
  de: {Four Suits: Vier Farben}
