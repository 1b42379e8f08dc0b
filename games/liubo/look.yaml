# What the kit's first page, the rules and the reference share.
pnpgen: 1
extends: ../../decks/liubo/look.yaml
accent: cinnabar

header-height: 46
header:
  - {shape: ellipse, box: [18, 10, 25, 25], fill: ivory, stroke: cinnabar, stroke-width: 0.6}
  - {image: ":owl:", box: [22.5, 14.5, 16, 16], color: lacquer}
  - {text: "{{$title}}", box: [49, 10, 100% - 112, 16], font: display, weight: bold, size: 40, fit: shrink, wrap: no,
     color: lacquer, valign: middle}
  - {text: "{{$subtitle}}", box: [49, 27, 100% - 112, 8], font: display, italic: yes, size: 13, fit: shrink, color: cinnabar}
  - {text: 六博, box: [100% - 60, 11, 42, 23], font: han, weight: bold, size: 52, wrap: no, align: right, valign: middle,
     color: cinnabar}
  - {use: scroll, with: {line: cinnabar}, box: [50% - 87, 38, 11.6, 4.4], repeat: 15}

translations:
  ru: {Liubo: Лю-бо}
