# The four set-ups that most games use.
pnpgen: 1
extends: look.yaml
name: Set-ups
width: 41
figures:
  two-ranks:
    place:
      - {at: [a1, b1, c1, d1, e1, f1, g1, h1, i1, a2, b2, c2, d2, e2, f2, g2, h2, i2], card: blue, deck: blanks.yaml}
      - {at: [a7, b7, c7, d7, e7, f7, g7, h7, i7, a8, b8, c8, d8, e8, f8, g8, h8, i8], card: red, deck: blanks.yaml}
  halves:
    place:
      - {at: [a1, b1, c1, d1, e1, f1, g1, h1, i1, a2, b2, c2, d2, e2, f2, g2, h2, i2, a3, b3, c3, d3, e3, f3, g3, h3,
          i3, a4, b4, c4, d4, e4, f4, g4, h4, i4], card: blue, deck: blanks.yaml}
      - {at: [a5, b5, c5, d5, e5, f5, g5, h5, i5, a6, b6, c6, d6, e6, f6, g6, h6, i6, a7, b7, c7, d7, e7, f7, g7, h7,
          i7, a8, b8, c8, d8, e8, f8, g8, h8, i8], card: red, deck: blanks.yaml}
  chequered:
    place:
      - {at: [a1, c1, e1, g1, i1, b2, d2, f2, h2, a3, c3, e3, g3, i3, b4, d4, f4, h4, a5, c5, e5, g5, i5, b6, d6, f6,
          h6, a7, c7, e7, g7, i7, b8, d8, f8, h8], card: blue, deck: blanks.yaml}
      - {at: [b1, d1, f1, h1, a2, c2, e2, g2, i2, b3, d3, f3, h3, a4, c4, e4, g4, i4, b5, d5, f5, h5, a6, c6, e6, g6,
          i6, b7, d7, f7, h7, a8, c8, e8, g8, i8], card: red, deck: blanks.yaml}
  stocks:
    margin: [0, 11, 0, 0]
    place:
      - {at: i2, card: blue, deck: blanks.yaml, side: back, offset: [10.8, 0.8]}
      - {at: i2, card: blue, deck: blanks.yaml, side: back, offset: [10, 0]}
      - {at: i2, card: blue, deck: blanks.yaml, side: back, offset: [9.2, -0.8]}
      - {at: i7, card: red, deck: blanks.yaml, side: back, offset: [10.8, 0.8]}
      - {at: i7, card: red, deck: blanks.yaml, side: back, offset: [10, 0]}
      - {at: i7, card: red, deck: blanks.yaml, side: back, offset: [9.2, -0.8]}
      - {at: c3, card: blue, deck: blanks.yaml, ghost: yes}
      - {at: f6, card: red, deck: blanks.yaml, ghost: yes}
      - {mark: arrow, from: i2, to: c3, offset: [3, 0], color: go}
      - {mark: arrow, from: i7, to: f6, offset: [3, 0], color: go}
