# The camps of game 29.
pnpgen: 1
extends: look.yaml
name: Figure 12
scale: 0.55
place:
  - {at: [a1, e1, i1], card: blue, deck: blanks.yaml, side: back, offset: [0.8, 0.8]}
  - {at: [a8, e8, i8], card: red, deck: blanks.yaml, side: back, offset: [0.8, 0.8]}
  - {at: [a1, e1, i1], card: blue, deck: blanks.yaml, side: back}
  - {at: [a8, e8, i8], card: red, deck: blanks.yaml, side: back}
  - {at: [a1, e1, i1], card: blue, deck: blanks.yaml, side: back, offset: [-0.8, -0.8]}
  - {at: [a8, e8, i8], card: red, deck: blanks.yaml, side: back, offset: [-0.8, -0.8]}
