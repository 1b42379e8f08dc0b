pnpgen: 1
kind: deck
size: [20, 20]
outline: ellipse
sheet: {cuts: straight, marks: none, origin: [20, 30], grid: 2x1}
cards: [{name: A, count: 2}]
front: [{shape: outline, fill: "#ff0000", bleed: yes}]
