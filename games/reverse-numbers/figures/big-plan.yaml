pnpgen: 1
extends: plan.yaml
name: Big plan
grid: {type: square, columns: 10, rows: 10, cell: [9, 10], stroke: "#93a3bd", stroke-width: 0.15}
labels: {columns: numbers, rows: numbers, start: 0, size: 7}
override: {middle: none}
