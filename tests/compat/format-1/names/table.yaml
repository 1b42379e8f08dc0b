pnpgen: 1
kind: target
name: Table
writes: virtualtabletop
