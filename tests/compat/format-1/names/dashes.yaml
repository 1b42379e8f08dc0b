pnpgen: 1
kind: diagram
size: [100, 100]
place:
  - {mark: arrow, from: [10, 20], to: [90, 20], color: "#ff0000", stroke-width: 2, dash: [10, 10]}
  - {mark: arrow, from: [10, 40], to: [90, 40], color: "#ff0000", stroke-width: 2, dash: solid}
