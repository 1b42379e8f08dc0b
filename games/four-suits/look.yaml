# What the kit's first page, the rules and the reference share.
pnpgen: 1
colors: {baize: "#1d4d38", bronze: "#8a6414", cream: "#fdfaf0"}
accent: baize

header-height: 41
# It narrows with the page, so that a booklet keeps all four suits.
header:
  - {shape: rect, box: [16, 10, 100% - 32, 30], radius: 2, fill: cream, stroke: baize, stroke-width: 0.6}
  - {shape: rect, box: [17.3, 11.3, 100% - 34.6, 27.4], radius: 1.2, stroke: bronze, stroke-width: 0.2}
  - {text: "{{$title}}", box: [23% + 14.7, 13, 54% - 29.4, 15], font: display, weight: bold, size: 36, fit: shrink, wrap: no,
     color: baize, align: center, valign: middle}
  - {text: "{{$subtitle}}", box: [23% + 9.7, 29, 54% - 19.4, 7], font: display, italic: yes, size: 12, fit: shrink, wrap: no,
     color: bronze, align: center, valign: middle}
  - image: ":{{suit}}:"
    at: ["{{x}}", 25]
    width: 5.7%
    height: 12
    color: "{{color}}"
    each:
      - {x: 6% + 17.4, suit: heart, color: "#c22a2e"}
      - {x: 14% + 17.6, suit: club, color: "#1f7a45"}
      - {x: 86% - 17.6, suit: spade, color: "#1f4e9e"}
      - {x: 94% - 17.4, suit: diamond, color: "#d9a400"}

translations:
  de: {Four Suits: Vier Farben}
