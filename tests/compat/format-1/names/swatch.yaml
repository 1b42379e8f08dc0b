pnpgen: 1
kind: deck
# One small card to a page, which it fills.
size: [40, 40]
sheet: {paper: [40, 40], margin: 0, marks: none}
