# The random start of game 21.
pnpgen: 1
extends: look.yaml
name: Figure 11
scale: 0.7
place:
  - {at: [a1, b1, c1, d1, f1, g1, h1, i1, a2, b2, c2, d2, f2, g2, h2, i2], card: blue, deck: blanks.yaml}
  - {at: e1, card: blue, deck: blanks.yaml, side: back}
  - {at: [e2, e7], card: [31, 21]}
  - {at: [a7, b7, c7, d7, f7, g7, h7, i7, a8, b8, c8, d8, f8, g8, h8, i8], card: red, deck: blanks.yaml}
  - {at: e8, card: red, deck: blanks.yaml, side: back}
  - {at: [e1, e8], mark: ring, size: [9.6, 10.8], stroke-width: 0.8, color: goldenrod}
