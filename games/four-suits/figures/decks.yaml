# Cards of both decks, and their backs.
pnpgen: 1
kind: diagram
name: Four Suits
size: [186, 54]
deck: ../../../decks/four-suits/deck.yaml
width: 80
place:
  - {at: [14, 27], step: [29, 0], card: [8 hearts, 3 clubs]}
  - {at: [72, 27], card: 3 clubs, side: back}
  - {at: [114, 27], step: [29, 0], card: [5 spades ringed, 1 diamonds ringed]}
  - {at: [172, 27], card: 1 diamonds ringed, side: back}
translations:
  de: {Four Suits: Vier Farben}
