pnpgen: 1
kind: deck
size: [60, 80]
cards: [{name: Anvil, object: bar}]
front:
  - {image: "objects-shadows.svg#{{object}}", box: [5, 5, 20, 20], shadow: {color: "#0000ff", offset: [4, 3], blur: 0}}
  - {image: objects-shadows.svg#corner, box: [5, 28, 40, 20], crop: no}
  - {shape: rect, box: [5, 52, 12, 12], fill: "#ff0000", rotate: 90, shadow: {offset: [20, 0], blur: 2, opacity: 0.5}}
  - {text: "{{name}}", color: white, box: [5, 68, 40, 8], shadow: yes}
