pnpgen: 1
kind: target
name: a print shop
description: PDF/X in CMYK for a print shop or a factory, with a job sheet
writes: pdfx
min-dpi: 300
job-sheet: yes
note: Send the shop the job sheet and the files that it lists. They have had no certified preflight, so ask for a proof.
