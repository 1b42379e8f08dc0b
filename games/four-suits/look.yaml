# What the kit's first page, the rules and the reference share.
pnpgen: 1
colors: {baize: "#1d4d38", bronze: "#8a6414", cream: "#fdfaf0"}
accent: baize

header-height: 44
header:
  - {shape: rect, box: [16, 10, 100% - 32, 30], radius: 2, fill: cream, stroke: baize, stroke-width: 0.6}
  - {shape: rect, box: [17.3, 11.3, 100% - 34.6, 27.4], radius: 1.2, stroke: bronze, stroke-width: 0.2}
  - {text: "{{$title}}", box: [50% - 42, 13, 84, 15], font: display, weight: bold, size: 36, fit: shrink, wrap: no,
     color: baize, align: center, valign: middle}
  - {text: "{{$subtitle}}", box: [50% - 47, 29, 94, 7], font: display, italic: yes, size: 12, fit: shrink, wrap: no,
     color: bronze, align: center, valign: middle}
  - image: ":{{suit}}:"
    at: ["{{x}}", 25]
    width: 12
    height: 12
    color: "{{color}}"
    each:
      - {x: 50% - 75, suit: heart, color: "#c22a2e"}
      - {x: 50% - 58, suit: club, color: "#1f7a45"}
      - {x: 50% + 58, suit: spade, color: "#1f4e9e"}
      - {x: 50% + 75, suit: diamond, color: "#d9a400"}

translations:
  de: {Four Suits: Vier Farben}
