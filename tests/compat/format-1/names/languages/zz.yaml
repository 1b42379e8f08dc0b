pnpgen: 1
kind: language
# Every phrase of release 1.1, with all its names.
name: Invented
phrases:
  sheet.number: "x {{number}} {{count}}"
  sheet.front: x
  sheet.back: x
  sheet.flip-long: x
  sheet.flip-short: x
  sheet.glue: x
  sheet.fold: x
  sheet.lines: x
  sheet.first-cut: x
  sheet.first-cut-arrows: x
  sheet.first-cut-folded: x
  sheet.no-first-cut: x
  sheet.ruler: "x {{length}}"
  sheet.backs-moved: "x {{x}} {{y}}"
  sheet.backs-turned: "x {{x}} {{y}} {{angle}}"
  sheet.printer: "x {{name}} {{correction}}"
  sheet.test.title: x
  sheet.test.purpose: x
  sheet.test.print-heading: x
  sheet.test.print-long: x
  sheet.test.print-short: x
  sheet.test.in-force: "x {{correction}}"
  sheet.test.flip-heading: x
  sheet.test.flip: x
  sheet.test.read-heading: x
  sheet.test.read: x
  sheet.test.example: "x {{reading}}"
  sheet.test.save-heading: x
  sheet.test.save: x
  sheet.test.name: x
  sheet.test.use: x
  sheet.test.back: x
  tile.quarter-top-left: x
  tile.quarter-top-right: x
  tile.quarter-bottom-left: x
  tile.quarter-bottom-right: x
  tile.half-left: x
  tile.half-right: x
  tile.half-top: x
  tile.half-bottom: x
  tile.number: "x {{number}}"
  tile.caption: "x {{title}} {{name}} {{count}}"
  tile.joins: "x {{name}}"
  tile.above: "x {{name}}"
  tile.right: "x {{name}}"
  tile.below: "x {{name}}"
  tile.left: "x {{name}}"
  tile.actual-size: "x {{width}} {{height}}"
  tile.flaps: x
  tile.back: "x {{title}} {{name}}"
  tile.flip-long: x
  tile.flip-short: x
  tile.overview: "x {{title}}"
  tile.inches: "x {{width}} {{height}}"
  tile.mount-quarters: "x {{sheet}} {{smaller}}"
  tile.mount-flat: "x {{sheet}}"
  tile.mount-two: "x {{sheet}}"
  tile.mount-three: "x {{sheet}}"
  tile.mount-four: "x {{sheet}}"
  tile.mount-square: "x {{sheet}}"
  tile.mount-pieces: x
  guide.contents-title: x
  guide.head-part: x
  guide.head-contents: x
  guide.head-pages: x
  guide.head-stock: x
  guide.head-sides: x
  guide.page: x
  guide.pages: x
  guide.of: x
  guide.mm: x
  guide.optional: x
  guide.card: x
  guide.paper: x
  guide.card-and-paper: x
  guide.one-sided: x
  guide.two-sided: x
  guide.sides-glued: x
  guide.sides-folded: x
  guide.sides-fronts: x
  guide.also: x
  guide.diagrams: x
  guide.sheets: "x {{count}}"
  guide.sheets-optional: "x {{count}} {{all}}"
  guide.title: x
  guide.tool-knife: x
  guide.tool-scissors: x
  guide.tool-cutter: x
  guide.tool-needle: x
  guide.tool-pencil: x
  guide.tool-scorer: x
  guide.tool-glue: x
  guide.tool-tape: x
  guide.tool-stapler: x
  guide.tool-thick-card: x
  guide.tool-fastener: x
  guide.on-page: "x {{pages}}"
  guide.on-pages: "x {{pages}}"
  guide.print: x
  guide.print-one-side: x
  guide.print-long-edge: x
  guide.print-short-edge: x
  guide.print-blanks: x
  guide.print-apart: x
  guide.no-backs: x
  guide.test: x
  guide.test-targets: "x {{command}}"
  guide.stock: x
  guide.stock-paper: "x {{pages}}"
  guide.stock-card: "x {{pages}}"
  guide.stock-thin-card: "x {{pages}}"
  guide.stock-optional: "x {{pages}}"
  guide.feed-long-edge: "x {{flag}}"
  guide.feed-short-edge: "x {{flag}}"
  guide.feed-check: "x {{flag}}"
  guide.feed-try: "x {{flag}}"
  guide.backs-apart: "x {{flag}}"
  guide.fronts-only: x
  guide.glue-stiffen: x
  guide.glue-prick: x
  guide.glue-join: x
  guide.glue-trim: x
  guide.glue-back: x
  guide.glue-targets: x
  guide.glue-edges: x
  guide.fold: x
  guide.fold-score: x
  guide.thicken: x
  guide.cut-first: x
  guide.cut-holes: x
  guide.cut-cards: x
  guide.cut-squares: x
  guide.cut-order: x
  guide.cut-lines: x
  guide.cut-shapes: x
  guide.cut-machine: "x {{command}}"
  guide.cut-none: "x {{flag}}"
  guide.standees: x
  guide.tents: x
  guide.fold-unmarked: x
  guide.box-tab: x
  guide.box: x
  guide.box-lid: x
  guide.box-tray: x
  guide.tray: x
  guide.score: x
  guide.net: x
  guide.dial: x
  guide.pad: x
  guide.tiles-trim: x
  guide.tiles-number: x
  guide.tiles-keep-flaps: x
  guide.tiles-butt: x
  guide.tiles-flaps: x
  guide.tiles-backs: x
  guide.tiles-shape: x
  guide.tiles-tape: x
  guide.mount: x
  guide.mount-backs: x
  guide.hinge: x
  guide.hinge-turns: x
  guide.booklet-glue: x
  guide.booklet: x
  guide.booklet-outside: x
  guide.leaflet: x
  guide.staple: x
  guide.ways-title: x
  guide.way-duplex: x
  guide.way-feed: "x {{flag}}"
  guide.way-glue: x
  guide.way-fold: x
  guide.way-fronts: x
  guide.way-one-side: x
  guide.way-shop: x
  rulebook.page: "x {{page}}"
  rulebook.note: x
  rulebook.tip: x
  rulebook.important: x
  rulebook.warning: x
  rulebook.caution: x
  rulebook.opening-quote: x
  rulebook.closing-quote: x
  diagram.bachet.title: x
  diagram.kayles.title: x
  diagram.nim.title: x
  diagram.sigma.title: x
  diagram.fair-exchange.title: x
  diagram.tsyanshidzi.title: x
  diagram.bachet.rule: "x {{count}}"
  diagram.kayles.rule: x
  diagram.nim.rule: x
  diagram.sigma.rule: x
  diagram.fair-exchange.rule: x
  diagram.tsyanshidzi.rule: x
  diagram.start: x
  diagram.first-player: x
  diagram.second-player: x
  diagram.red-player: x
  diagram.green-player: x
  diagram.takes: "x {{count}}"
  diagram.takes-from-all: "x {{count}}"
  diagram.joins: "x {{first}} {{second}}"
  diagram.splits: "x {{count}} {{first}} {{second}}"
  diagram.shifts: "x {{count}} {{color}} {{row}}"
  diagram.trades: "x {{count}} {{row}}"
  diagram.passes: x
  diagram.left: x
  diagram.score: x
  diagram.red: x
  diagram.green: x
  diagram.grey: x
  diagram.wins: "x {{player}}"
  diagram.draw: x
  diagram.taken: x
  diagram.shifted-here: x
  diagram.shifted-away: x
  table.shuffle: x
  table.recall: x
  table.turn-over: x
  table.all-parts: x
  table.basic-game: x
