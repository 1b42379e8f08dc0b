# The piles of game 50.
pnpgen: 1
extends: look.yaml
name: Figure 15
scale: 0.55
place:
  - {at: [a1, c3, e5, g7], card: blue, deck: blanks.yaml, side: back, offset: [0.8, 0.8]}
  - {at: [b2, d4, f6, h8], card: red, deck: blanks.yaml, side: back, offset: [0.8, 0.8]}
  - {at: [a1, c3, e5, g7], card: blue, deck: blanks.yaml, side: back}
  - {at: [b2, d4, f6, h8], card: red, deck: blanks.yaml, side: back}
  - {at: [a1, c3, e5, g7], card: blue, deck: blanks.yaml, side: back, offset: [-0.8, -0.8]}
  - {at: [b2, d4, f6, h8], card: red, deck: blanks.yaml, side: back, offset: [-0.8, -0.8]}
