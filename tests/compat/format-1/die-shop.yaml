pnpgen: 1
kind: target
name: Binder
writes: pdfx
page-multiple: 8
