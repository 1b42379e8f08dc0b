pnpgen: 1
kind: diagram
size: [100, 100]
place: [{mark: arrow, from: [10, 50], to: [90, 50], bend: -0.25, color: "#ff0000", stroke-width: 3}]
