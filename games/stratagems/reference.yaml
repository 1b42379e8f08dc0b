pnpgen: 1
kind: rulebook
extends: book.yaml
source: reference.md
font-size: 10.3
as-booklet: no
subtitle: &game "Chinese Squared: 36 Stratagems"

header-height: 30
header:
  - {shape: rect, box: bleed, fill: rice}
  - {shape: rect, box: [0, 100% - 0.8, 100%, 0.8], fill: ink}
  - {text: "{{$title}}", box: [14, 8, 100% - 80, 11], font: display, weight: bold, size: 25, color: ink, valign: bottom}
  - {text: "{{$subtitle}}", box: [14, 20, 100% - 80, 6], font: serif, italic: yes, size: 10, color: wash}
  - box: [100% - 66, 11, 52, 13]
    group:
      - each: [三, 十, 六, 計]
        box: [0, 0, 13, 13]
        group:
          - {use: practice-square}
          - {text: "{{$item}}", style: hanzi, weight: bold, size: 28}

translations:
  ru: {*game : "Китайский в квадрате: 36 стратагем"}
