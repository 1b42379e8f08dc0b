pnpgen: 1
kind: deck
size: [60, 80]
markup: rich
cards: [{name: Imp, cost: 1, rules: ~bites}, {name: Ogre, cost: 2, rules: ~roars}]
count: "{{= cost * 2}}"
sort: "-{{= LEN(name)}}"
replace: {"~": "{{name}} "}
lookup: {name: {"*": {tag: "Cost{{cost}}"}}}
front:
  - {text: "{{$number}}{{rules}} {{name.tag}}", box: [5, 5, 50, 10], shadow: soft}
  - {shape: rect, box: [5, 30, 10, 10], fill: red, shadow: hard}
