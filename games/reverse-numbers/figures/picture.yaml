# The kit's first page: the middle of a game, with the real board and cards.
pnpgen: 1
kind: diagram
name: A game under way
board: ../../../boards/reverse-numbers/board.yaml
deck: ../../../decks/reverse-numbers/deck.yaml
crop: a1:i3
width: 170
place:
  - {at: [a1, b1, d1, g1, i1, b2, f2, h2, c3], card: [74, 71, 62, 46, 37, 25, 23, 51, 42]}
  - {at: [a3, g3, d2], card: [53, 24, 41]}
  - {at: e1, card: 12, side: back}
  - {mark: arrow, from: g3, to: e3, label: 2, color: "#17663a"}
