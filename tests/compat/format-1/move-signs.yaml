pnpgen: 1
kind: diagram
board: move-signs-board.yaml
width: 80
label-size: 7
fade: 50%
as-figure: {width: 60}
place:
  - {at: a1, stone: "#00ff00", radius: 0}
  - {at: b1, stone: "#00ff00", ghost: yes}
  - {at: c1, mark: fill, color: "#ff0000"}
  - {mark: arrow, from: a2, to: d2, bend: 0.05, dash: yes, label: Go}
figures:
  whole: {}
  half: {scale: 0.25}
