pnpgen: 1
kind: deck
sheet: {origin: [10, 10], marks: none}
cards: [Ace]
front:
  - box: [10, 10, 20, 40]
    flow: column
    group:
      - {shape: rect, fill: "#ff0000", height: 5, offset: [20, -2]}
      - {shape: rect, fill: "#0000ff", height: 5}
