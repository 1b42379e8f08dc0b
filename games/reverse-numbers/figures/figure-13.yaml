# The start of game 31. The board is numbered from 0, but cells are named from a1.
pnpgen: 1
extends: look.yaml
name: Figure 13
board: big-plan.yaml
scale: 0.55
place:
  - {at: [a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, b10, c10, d10, e10, f10, g10, h10, i10], card: blue,
          deck: blanks.yaml}
  - {at: [b1, c1, d1, e1, f1, g1, h1, i1, j1, j2, j3, j4, j5, j6, j7, j8, j9, j10], card: red, deck: blanks.yaml}
  - {at: [a10, j1], mark: ring, size: [9.6, 10.8], stroke-width: 0.8, color: goldenrod}
