pnpgen: 1
kind: deck
size: [20, 20]
outline: ellipse
sheet: {cuts: outline}
cards: [Coin]
front: [{shape: outline, box: bleed, fill: gold}]
