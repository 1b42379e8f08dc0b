pnpgen: 1
kind: rulebook
extends: look.yaml
source: rules.md
columns: 2
font-size: 9.4
margin: [12, 14]
align: justify
hyphenate: yes
as-booklet: {columns: 1, font-size: 10}
subtitle: The rules of six games, and how to win three
footer-height: 15
footer:
  - {text: "{{$title}}", box: [14, 3, 50% - 20, 6], size: 8, color: slate, align: left, valign: middle}
  - {image: ../../decks/stone-games/grey.svg, box: [100% - 26, 3.4, 6.4, 5.2]}
  - {text: "{{$page}}", box: [100% - 20, 3, 6, 6], size: 8, weight: bold, color: slate, align: right, valign: middle}
translations:
  ru:
    The rules of six games, and how to win three: Правила шести игр и верный путь к победе в трёх из них
