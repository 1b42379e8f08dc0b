pnpgen: 1
kind: kit
extends: look.yaml
name: Four Suits
players: &players 2 players; 4 in game 7, any number in games 6 and 11
time: 10 to 30 minutes a game
picture: figures/table.yaml
description: &description >
  Playing cards meet the chessboard. In twelve games, two decks of the values 1 to 8 in four suits step, jump and
  capture, or line up in runs and sets, on a board of eight by eight.
credit: &credit "*Games by S. L. Panphilov, 2006. The wording, sizes and artwork are ours.*"
parts:
  - {file: rules.yaml, name: Rules}
  - {file: reference.yaml, name: Quick reference}
  - {file: ../../decks/four-suits/deck.yaml, name: Cards, note: two decks}
  - {file: ../../boards/four-suits/board.yaml, name: Board}

translations:
  de:
    *players : 2 Spieler; 4 in Spiel 7, beliebig viele in 6 und 11
    10 to 30 minutes a game: 10 bis 30 Minuten je Spiel
    *description : >
      Spielkarten treffen aufs Schachbrett. In zwölf Spielen ziehen, springen und stechen zwei Blätter mit den Werten
      1 bis 8 in vier Farben, oder sie reihen sich auf acht mal acht Feldern zu Kombinationen.
    *credit : "*Spiele von S. L. Panphilov, 2006. Wortlaut, Maße und Gestaltung stammen von uns.*"
    Rules: Spielregeln
    Quick reference: Kurzübersicht
    Cards: Spielkarten
    two decks: zwei Blätter
    Board: Spielbrett
