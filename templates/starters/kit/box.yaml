# A tuck box, measured from the deck.
pnpgen: 1
kind: box
name: Card box
deck: deck.yaml
stack: 12                 # the height of your finished deck, in millimetres
background: "#1d2a44"

styles:
  title: {text: Night Trail, font: display, weight: bold, color: "#fbf6ea", align: center, valign: middle}

front:
  - {image: night.svg, fit: cover, focus: [0.77, 0.5]}
  - {style: title, box: [5, 14, 55.5, 13], size: 25}
back:
  - {shape: rect, inset: 5, radius: 2, stroke: "#e2b857", stroke-width: 0.4}
  - {image: ":moon:", at: [50%, 28], width: 18, height: 18, tint: "#e2b857"}
  - {style: title, text: "{{$cards}} cards for a race by lantern light", box: [10, 44, 45.5, 24], size: 14, weight: regular}
top: [{style: title, size: 13}]
left: [{style: title, size: 13, width: 70, height: 8, rotate: -90}]
right: [{style: title, size: 13, width: 70, height: 8, rotate: 90}]
