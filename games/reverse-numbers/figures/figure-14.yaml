# The cells linked to a card.
pnpgen: 1
extends: look.yaml
name: Figure 14
scale: 0.7
place:
  - {at: [b2, d2, f2, b4, f4, h4, b6, d6, f6, d8, h8], mark: fill, stroke-width: 0.7}
  - {at: d4, card: 24}
  - {at: [b2, d2, f2, b4, f4, b6, d6, f6, h4, d8, h8], mark: cross, size: [3.6, 3.6]}
