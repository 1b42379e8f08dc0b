pnpgen: 1
kind: deck
cards: [A]
front:
  - {shape: ellipse, at: [0, 20], width: 10, height: 10, die: cut}
  - {shape: line, from: [0, 60], to: [100%, 60], die: cut}
