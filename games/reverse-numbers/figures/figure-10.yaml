# The start of game 21. The goal cards are 12 and 13.
pnpgen: 1
extends: look.yaml
name: Figure 10
scale: 0.8
place:
  - {at: [a1, b1, c1, d1, f1, g1, h1, i1, a2, b2, c2, d2, e2, f2, g2, h2, i2, a7, b7, c7, d7, e7, f7, g7, h7, i7, a8,
          b8, c8, d8, f8, g8, h8, i8], card: [74, 71, 63, 62, 16, 46, 27, 37, 35, 25, 42, 14, 31, 23, 43, 51, 54, 53,
          52, 24, 41, 21, 32, 34, 15, 45, 47, 17, 36, 26, 61, 64, 72, 73]}
  - {at: e1, card: blue, deck: blanks.yaml, side: back}
  - {at: e8, card: red, deck: blanks.yaml, side: back}
  - {at: [e1, e8], mark: ring, size: [9.6, 10.8], stroke-width: 0.8, color: goldenrod}
