pnpgen: 1
kind: deck
size: [60, 80]
markup: rich
cards: [{rules: "Burn Burned%n1. <b>Step</b> :coin(3): :4:"}]
icons:
  - art/
  - blood: {image: ":heart:", color: "#ff0000", label-color: white, scale: 1.5}
styles:
  hot: {color: "#aa0000", size: 150%, case: upper}
replace: {Burn: "[Burn]{hot}", "%n": "\n"}
front:
  - {text: "{{rules}} :blood(2):", box: [5, 5, 50, 20]}
  - {image: ":blood:", box: [5, 30, 10, 10]}
  - {text: Roundabout, arc: top, arc-angle: 180, box: [15, 42, 30, 30]}
