pnpgen: 1
kind: deck
size: [60, 80]
cards:
  - {name: Plain, look: ""}
  - {name: Small, look: smcp}
front:
  - {text: l, size: 40mm, color: "#ff0000", features: "{{look}}", box: [5, 5, 40, 48]}
  - {text: Hold fire, features: [smcp, c2sc, -liga], box: [5, 54, 50, 6]}
  - {text: 111 ones, font: display, size: 5mm, features: [tnum], box: [5, 61, 50, 7]}
  - {text: 000 noughts, font: display, size: 5mm, features: "tnum, liga=0", box: [5, 68, 50, 7]}
