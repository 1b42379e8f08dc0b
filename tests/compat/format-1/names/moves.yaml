pnpgen: 1
kind: diagram
size: [100, 60]
defaults: {edition: Ninth}
figures:
  red: {draw: [{shape: rect, box: [0, 0, 100, 60], fill: "#ff0000"}]}
  blue: {draw: [{shape: rect, box: [0, 0, 100, 60], fill: "#0000ff"}, {text: "{{edition}}", box: [5, 50, 50, 9], size: 16, color: white}]}
