pnpgen: 1
kind: box
style: tray
clearance: 0
thickness: 5
holds: {file: ../pair.yaml, count: 3}
