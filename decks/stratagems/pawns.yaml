# Four standing banners, told apart by colour, by shade and by their numerals.
pnpgen: 1
kind: deck
extends: look.yaml
name: Pawns
size: [24, 30]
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
    - {shape: polygon, points: [[3.5, 3], [20.5, 3], [20.5, 27], [12, 22.5], [3.5, 27]], stroke: "{{thread}}", stroke-width: 0.4}
    - {text: "{{numeral}}", style: hanzi, box: [4, 4.5, 16, 16], weight: bold, size: 32, color: "{{thread}}"}
front: banner
back: banner

translations:
  ru: {Pawns: Фишки}
