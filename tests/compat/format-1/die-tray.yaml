pnpgen: 1
kind: box
style: tray
wall: 1
lid-depth: 10
holds:
  - {file: die-board.yaml, panels: [2, 1], thickness: 4}
  - {size: [47, 97], count: 10, stack: 14, sleeves: yes}
background: "#0000ff"
front: [{shape: rect, fill: "#ff0000"}]
