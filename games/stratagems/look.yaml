# What the kit's first page and the books share.
pnpgen: 1
extends: ../../decks/stratagems/look.yaml
accent: vermilion
font: serif, han-traditional

header-height: 58
header:
  - {shape: rect, box: bleed, fill: rice}
  - {shape: rect, box: [0, 100% - 1.2, 100%, 1.2], fill: ink}
  - {text: "{{$title}}", box: [14, 11, 100% - 100, 28], font: display, weight: bold, size: 35, line-height: 1.08,
     fit: shrink, color: ink, valign: bottom}
  - {text: "{{$subtitle}}", box: [14, 41, 100% - 86, 11], font: serif, italic: yes, size: 11, fit: shrink, color: wash}
  - {use: title-squares, with: {points: 44}, box: [100% - 54, 10, 40, 40]}
  - box: [100% - 66, 41, 9, 9]
    group:
      - {use: seal}
      - {text: "36", style: centred, font: display, weight: bold, size: 15, color: white}

layouts:
  # The title reads downwards, from the right.
  title-squares:
    - each:
        - {hanzi: 三, x: 50%, y: 0}
        - {hanzi: 十, x: 50%, y: 50%}
        - {hanzi: 六, x: 0, y: 0}
        - {hanzi: 計, x: 0, y: 50%}
      box: ["{{x}}", "{{y}}", 50%, 50%]
      group:
        - {use: practice-square}
        - {text: "{{hanzi}}", style: hanzi, weight: bold, size: "{{points}}"}
