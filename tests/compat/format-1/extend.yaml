pnpgen: 1
kind: deck
size: [40, 60]
cards: [{name: A, how: mirror}, {name: B, how: edge}]
front:
  - {image: extend.svg, extend: "{{how}}"}
