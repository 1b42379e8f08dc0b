pnpgen: 1
kind: rulebook
extends: look.yaml
source: rules.md
subtitle: The rules, with worked moves
columns: 2
margin: [12, 16, 7, 16]
header-height: 43
font-size: 9.6
align: justify
hyphenate: yes

as-booklet:
  columns: 1
  font-size: 9
  margin: [12, 14, 8, 14]
  header-height: 40
  header:
    - {shape: ellipse, box: [14, 10, 20, 20], fill: ivory, stroke: cinnabar, stroke-width: 0.5}
    - {image: ":owl:", box: [17.6, 13.6, 12.8, 12.8], color: lacquer}
    - {text: "{{$title}}", box: [39, 10, 58, 13], font: display, weight: bold, size: 30, color: lacquer, valign: middle}
    - {text: "{{$subtitle}}", box: [39, 24, 58, 6], font: display, italic: yes, size: 11, color: cinnabar}
    - {text: 六博, box: [100% - 42, 11, 28, 18], font: han, weight: bold, size: 36, align: right, valign: middle,
       color: cinnabar}
    - {use: scroll, with: {line: cinnabar}, box: [50% - 58, 32, 11.6, 4.4], repeat: 10}

styles:
  centred: {align: center, valign: middle}

back-cover:
  - {use: scroll, with: {line: cinnabar}, box: [50% - 52.2, 50% - 86, 11.6, 4.4], repeat: 9}
  - {shape: ellipse, at: [50%, 50% - 42], width: 56, height: 56, fill: ivory, stroke: cinnabar, stroke-width: 0.8}
  - {image: ":owl:", at: [50%, 50% - 42], width: 36, height: 36, color: lacquer}
  - {text: 六博, style: centred, box: [50% - 52, 50% - 7, 104, 24], font: han, weight: bold, size: 52, color: cinnabar}
  - {text: &aim "Race to the centre.\nBecome the owl.\nBeware of the pawns.", style: centred,
     box: [50% - 52, 50% + 24, 104, 28], font: display, weight: bold, size: 19, line-height: 1.25, color: lacquer}
  - {text: &facts Two players · two dice · 20 to 40 minutes, style: centred, box: [50% - 52, 50% + 58, 104, 8],
     font: display, italic: yes, size: 13, color: cinnabar}
  - {use: scroll, with: {line: cinnabar}, box: [50% - 52.2, 50% + 74, 11.6, 4.4], repeat: 9}

translations:
  ru:
    The rules, with worked moves: Правила с примерами ходов
    *aim : "Дойдите до центра.\nСтаньте совой.\nБерегитесь пешек."
    *facts : Два игрока · два кубика · 20–40 минут
