# Nineteen lines each way, for stones of up to 22 mm. The cells are a little long, so they look square to a seated player.
pnpgen: 1
kind: board
name: Go
colors: {wood: "#f0d59c", ink: "#2a2118"}

grid:
  {type: square, columns: 19, rows: 19, cell: [22, 23.7], play: intersections, stroke: ink, stroke-width: 0.5,
   frame-width: 1}
border: 10
background: wood
labels: {columns: capitals, rows: numbers, skip-i: true, turned: [top, right], font: serif, size: 11, color: ink, distance: 3}

# Only the rim takes ink. For a board of one colour, print on cream paper, or remove this.
under:
  - {shape: rect, inset: 10, fill: white}

draw:
  - {shape: ellipse, cell: "{{$item}}", each: [d4, k4, q4, d10, k10, q10, d16, k16, q16], width: 4, height: 4, fill: ink}
