pnpgen: 1
kind: deck
dpi: 100
bleed: 0
defaults: {top: 200px}
sheet: {origin: [100px, "{{top}}"], marks: no}
cards: [Ace]
front: [{shape: rect, box: bleed, fill: "#ff0000"}, {text: "{{name}}", features: none, case: no}]
back: none
