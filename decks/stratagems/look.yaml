# What all the pieces of the game share: rice paper, black ink and vermilion seals.
pnpgen: 1
colors: {rice: "#fbf6e9", ink: "#1e1b18", wash: "#5d564d", vermilion: "#c8371e", guide: "#e8b7a2"}

styles:
  centred: {align: center, valign: middle, color: ink}
  hanzi: {font: han-traditional, wrap: no, align: center, valign: middle, color: ink}

layouts:
  # The square in which pupils practise a character.
  practice-square:
    - {shape: path, view: [2, 2], path: M1 0V2M0 1H2M0 0L2 2M2 0L0 2, stroke: guide, stroke-width: 0.18, dash: [0.9, 0.7]}
    - {shape: rect, stroke: vermilion, stroke-width: 0.25}
  # A block with worn edges.
  seal:
    - {shape: path, view: [40, 40], fill: vermilion,
       path: M3 1Q12 0 21 .7T37 .6Q40 1 39.6 5Q39 14 39.7 23T39.3 37Q39 40 35 39.5Q26 39 18 39.7T3 39.3Q0 39 .5 35Q1 26 .3 17T.8 3Q1 1 3 1Z}
