# What the board, the pieces and the rules share: the colours and the scrolls of Han lacquer.
pnpgen: 1
colors: {lacquer: "#1f1715", cinnabar: "#b92f1c", ochre: "#cf9a3a", ivory: "#fdf7e6", sand: "#e0c893", jade: "#1d6b55"}

layouts:
  # One wave of a running border.
  scroll:
    - {shape: path, view: [24, 10], stroke: "{{line}}", stroke-width: 0.3, cap: round,
       path: M0 9C8 9 8 1 15 1C20 1 21 6.5 17 6.5C14.5 6.5 14.5 4 16.3 4M24 9C19 9 13 9.6 11.6 5.6}
  cloud:
    - {shape: path, view: [34, 20], stroke: sand, stroke-width: 0.25, cap: round, join: round,
       path: M1 16C8 18 13 16 19 16H27C34 16 34 7 28 7C24 7 24 12 27.5 11.5M28 7C28 0 17 0 17 6.5C17 11 22.5 10.5 21.5 7M17 6.5C13 3 8 7 10.5 11C12 13 15.5 12 14.5 9.5M10.5 11C8 14 5 15.5 1 16}
