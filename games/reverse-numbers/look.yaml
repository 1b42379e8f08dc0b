# What the kit's first page, the rules and the reference share.
pnpgen: 1
colors: {ink: "#22385c", brick: "#b5402a", slate: "#bfcde2"}
accent: ink
heading-font: headline

layouts:
  card:
    - {shape: rect, radius: 1.5, fill: white, stroke: "{{color}}", stroke-width: 0.35}
    - repeat: 2
      turn: 180
      group:
        - {text: "{{number}}", box: [0, 14.6, 100%, 8], font: headline, weight: semibold, size: 23, align: center,
           valign: middle, color: "{{color}}"}
        - {shape: rect, box: [4.5, 22.8, 7, 0.6], fill: "{{color}}"}

header-height: 46
header:
  - {text: "{{$title}}", box: [14, 12, 100% - 70, 16], font: headline, weight: bold, size: 36, fit: shrink, wrap: no,
     color: ink, valign: middle}
  - {text: "{{$subtitle}}", box: [14, 28.5, 100% - 70, 10], font: serif, italic: yes, size: 11, fit: shrink, color: ink}
  - {shape: rect, box: [14, 41, 100% - 28, 0.35], repeat: 2, step: [0, 0.8], fill: brick}
  - {use: card, box: [100% - 48, 10.5, 16, 27], rotate: -7, with: {number: 12, color: ink}}
  - {use: card, box: [100% - 31.5, 11, 16, 27], rotate: 7, with: {number: 21, color: brick}}
