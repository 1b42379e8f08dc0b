pnpgen: 1
kind: rulebook
source: dressed-rules.md
margin: 30
align: justify
hyphenate: yes
background: [{shape: rect, box: [0, 0, 10, 297], fill: "#0000ff", if: {$side: left}}]
footer-height: 20
footer:
  - {shape: rect, box: [0, 0, 210, 2], fill: "#ff0000"}
  - {text: "Leaf{{$page}}of{{$pages}}", box: [30, 4, 150, 8]}
back-cover: [{text: "Behind{{$title}}"}]
