# The look of the rulebook. Its words are in rules.md, which also builds by itself.
pnpgen: 1
kind: rulebook
source: rules.md
accent: "#34448c"
columns: 2
font-size: 10.5
align: justify
hyphenate: yes

header-height: 60
header:
  - {image: night.svg, fit: cover, focus: [0.5, 0.57], bleed: yes, extend: mirror}
  - {text: "{{$title}}", box: [14, 8, 60%, 22], font: display, size: 44, weight: bold, color: "#fbf6ea", fit: shrink}

footer-height: 16
footer:
  - {text: ":moon: {{$title}} · {{$page}}", box: [0, 2, 100%, 6], font: display, size: 10, color: "#34448c", align: center, markup: markdown}
