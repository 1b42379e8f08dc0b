pnpgen: 1
kind: deck
size: [50.8, 76.2]
assembly: none
outline: {shape: polygon, radius: 1, points: [[0, "{{drop}}"], [50.8, 0], [50.8, 76.2], [0, 76.2]]}
cards: [{name: A, drop: 0}, {name: B, drop: 20}]
front:
  - {shape: outline, box: bleed, fill: "#0000ff"}
  - {shape: rect, box: [10, 30, 10, 10], die: cut}
  - {shape: line, from: [0, 60], to: [50.8, 60], die: fold}
back:
  - {shape: outline, box: bleed, fill: "#ff0000"}
