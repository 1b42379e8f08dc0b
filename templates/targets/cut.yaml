pnpgen: 1
kind: target
name: a cutter
description: Cut and fold paths that match the sheets of build, as SVG and DXF
writes: cut
takes: [deck, board, box]
note: Print the sheets from 'pnpgen build' with the same sheet flags, and load them front up. A DXF's layer PAGE frames the sheet; do not cut it.
