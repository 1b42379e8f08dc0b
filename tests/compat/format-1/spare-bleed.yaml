pnpgen: 1
kind: deck
size: [40, 60]
bleed: 0
spare-bleed: 3
cards: [A]
front: [{shape: rect, box: bleed, fill: "#ff0000"}]
