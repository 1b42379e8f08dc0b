# Metric cards borrow the canvas of an inch card, so their bleed is uneven.
pnpgen: 1
kind: target
name: The Game Crafter
description: PNG files of The Game Crafter's pixel sizes, for cards, tiles, chits, mats and boards
writes: pictures
takes: [deck, board]
bleed: 0.125in
safe: 0.125in
min-dpi: 300
front-ending: "[face]"
back-ending: "[back]"
sizes:
  - {name: poker, size: 2.5x3.5in, pixels: [825, 1125]}
  - {name: bridge, size: 2.25x3.5in, pixels: [750, 1125]}
  - {name: tarot, size: 2.75x4.75in, pixels: [900, 1500]}
  - {name: mini, size: 1.75x2.5in, pixels: [600, 825]}
  - {name: micro, size: 1.25x1.75in, pixels: [450, 600]}
  - {name: square, size: 3.5x3.5in, pixels: [1125, 1125]}
  - {name: small square, size: 2.5x2.5in, pixels: [825, 825]}
  - {name: jumbo, size: 3.5x5.5in, pixels: [1125, 1725]}
  - {name: hex, size: 3.75x3.25in, pixels: [1200, 1050], outline: hexagon}
  - {name: Euro poker, size: [63, 88], pixels: [825, 1125]}
  - {name: US game, size: [56, 87], pixels: [750, 1125]}
  - {name: Euro square, size: [70, 70], pixels: [900, 900]}
  - {name: business, size: 2x3.5in, pixels: [675, 1125]}
  - {name: domino, size: 1.75x3.5in, pixels: [600, 1125]}
  - {name: divider, size: 3x3.5in, pixels: [975, 1125]}
  - {name: circle, size: 3.5x3.5in, pixels: [1125, 1125], outline: ellipse}
  - {name: mint tin, size: [52, 87], pixels: [750, 1125]}

  # Tiles and chits, of thick card.
  - {name: 1.25 in square tile, size: 1.25x1.25in, pixels: [450, 450]}
  - {name: 2 in square tile, size: 2x2in, pixels: [675, 675]}
  - {name: domino tile, size: 2x4in, pixels: [675, 1275]}
  - {name: 1.25 in circle tile, size: 1.25x1.25in, pixels: [450, 450], outline: ellipse}
  - {name: 1.25 in hex tile, size: 1.25x1.08in, pixels: [450, 450], outline: hexagon}
  - {name: 2 in hex tile, size: 2x1.75in, pixels: [675, 600], outline: hexagon}
  - {name: 2.5 in hex tile, size: 2.5x2.2in, pixels: [825, 750], outline: hexagon}
  - {name: 0.5 in square chit, size: 0.5x0.5in, pixels: [225, 225]}
  - {name: 0.5 in circle chit, size: 0.5x0.5in, pixels: [225, 225], outline: ellipse}
  - {name: 0.75 in square chit, size: 0.75x0.75in, pixels: [300, 300]}
  - {name: 0.75 in circle chit, size: 0.75x0.75in, pixels: [300, 300], outline: ellipse}
  - {name: 1 in square chit, size: 1x1in, pixels: [375, 375]}
  - {name: 1 in circle chit, size: 1x1in, pixels: [375, 375], outline: ellipse}
  - {name: domino chit, size: 1x2in, pixels: [375, 675]}

  # Mats, which are decks here.
  - {name: domino mat, size: 4x8in, pixels: [1275, 2475]}
  - {name: half mat, size: 5x10in, pixels: [1575, 3075]}
  - {name: quarter mat, size: 5x5in, pixels: [1575, 1575]}
  - {name: skinny mat, size: 4x10in, pixels: [1275, 3075]}
  - {name: sliver mat, size: 2x8in, pixels: [675, 2475]}
  - {name: strip mat, size: 2x10in, pixels: [675, 3075]}
  - {name: small square mat, size: 4x4in, pixels: [1275, 1275]}
  - {name: square mat, size: 8x8in, pixels: [2475, 2475]}
  - {name: large square mat, size: 10x10in, pixels: [3075, 3075]}
  - {name: placard mat, size: 4x3in, pixels: [1275, 975]}
  - {name: postcard mat, size: 6x4in, pixels: [1875, 1275]}
  - {name: US game mat, size: 3.25x4.5in, pixels: [1050, 1425]}

  - {name: domino board, part: board, size: 4x8in, pixels: [1275, 2475]}
  - {name: half board, part: board, size: 5x10in, pixels: [1575, 3075]}
  - {name: quarter board, part: board, size: 5x5in, pixels: [1575, 1575]}
  - {name: skinny board, part: board, size: 4x10in, pixels: [1275, 3075]}
  - {name: sliver board, part: board, size: 2x8in, pixels: [675, 2475]}
  - {name: strip board, part: board, size: 2x10in, pixels: [675, 3075]}
  - {name: small square board, part: board, size: 4x4in, pixels: [1275, 1275]}
  - {name: square board, part: board, size: 8x8in, pixels: [2475, 2475]}
  - {name: large square board, part: board, size: 10x10in, pixels: [3075, 3075]}
  - {name: bi-fold board, part: board, size: 9x18in, pixels: [2775, 5475], one-sided: yes}
  - {name: medium six-fold board, part: board, size: 16x16in, pixels: [4875, 4875], one-sided: yes}
  - {name: six-fold board, part: board, size: 27x18in, pixels: [8175, 5475], one-sided: yes}
  - {name: quad-fold board, part: board, size: 18x18in, pixels: [5475, 5475], one-sided: yes}
  - {name: large quad-fold board, part: board, size: 20x20in, pixels: [6075, 6075], one-sided: yes}
note: Each copy has its own files, so leave every quantity at 1. Look through the vendor's proofs before you order.
