# What the kit's first page, the rules and the reference share.
pnpgen: 1
colors: {slate: "#39444f"}
accent: slate
heading-font: headline

header-height: 36
header:
  - {shape: line, points: [[14, 33.9], [100% - 14, 33.9]], stroke: slate, stroke-width: 0.7}
  - {text: "{{$title}}", box: [14, 10, 100% - 80, 14], font: headline, weight: semibold, size: 32, fit: shrink, wrap: no,
     color: slate, valign: middle}
  - {text: "{{$subtitle}}", box: [14, 24.5, 100% - 80, 7], font: serif, italic: yes, size: 11, fit: shrink, color: slate}
  # A cairn, and a stone left over.
  - box: [100% - 54, 9, 40, 25]
    group:
      - {image: ../../decks/stone-games/grey.svg, box: [17, 9, 22.3, 18]}
      - {image: ../../decks/stone-games/red.svg, box: [21.2, 1.3, 14.4, 11.6], rotate: -4}
      - {image: ../../decks/stone-games/green.svg, box: [4.5, 15.4, 13, 10.5]}
