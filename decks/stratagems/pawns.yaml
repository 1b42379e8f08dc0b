# Four standing banners, told apart by colour, by shade and by their numerals.
pnpgen: 1
kind: deck
extends: look.yaml
name: Pawns
size: [20, 28]
standee: yes
base: 8
bleed: 1
safe: 2
cards:
  - {name: Black, numeral: 一, cloth: ink, thread: rice}
  - {name: Red, numeral: 二, cloth: vermilion, thread: white}
  - {name: Jade, numeral: 三, cloth: "#86b9a0", thread: ink}
  - {name: White, numeral: 四, cloth: rice, thread: ink}

layouts:
  banner:
    - {shape: rect, box: bleed, fill: "{{cloth}}"}
    - {shape: polygon, points: [[3, 3], [17, 3], [17, 25], [10, 21], [3, 25]], stroke: "{{thread}}", stroke-width: 0.4}
    - {text: "{{numeral}}", style: hanzi, box: [3, 5, 14, 14], weight: bold, size: 28, color: "{{thread}}"}
front: banner
back: banner

translations:
  ru: {Pawns: Фишки}
