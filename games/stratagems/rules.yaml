pnpgen: 1
kind: rulebook
extends: book.yaml
source: rules.md
font-size: 9.5
subtitle: The simplified rules, for two to four players
align: justify
header-height: 55

as-booklet:
  columns: 1
  font-size: 8.5
  margin: [9, 12, 6, 12]
  header-height: 42
  header:
    - {shape: rect, box: bleed, fill: rice}
    - {shape: rect, box: [0, 100% - 0.8, 100%, 0.8], fill: ink}
    - {text: "{{$title}}", box: [12, 9, 100% - 54, 20], font: display, weight: bold, size: 22, line-height: 1.08,
       fit: shrink, color: ink, valign: bottom}
    - {text: "{{$subtitle}}", box: [12, 31, 100% - 52, 6], font: serif, italic: yes, size: 9, fit: shrink, color: wash}
    - {use: title-squares, with: {points: 29}, box: [100% - 38, 10, 26, 26]}

translations:
  ru: {"The simplified rules, for two to four players": Упрощённые правила для двух–четырёх игроков}
