pnpgen: 1
kind: deck
size: [280, 180]
cards: [A]
sheet: {tile: yes}
front: [{text: MAT}]
