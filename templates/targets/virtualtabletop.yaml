pnpgen: 1
kind: target
name: virtualtabletop.io
description: One .vtt file with all the pieces, to play in a browser
writes: virtualtabletop
takes: [deck, board, rulebook]
note: Open a room at virtualtabletop.io, add the file as a game, and send the room's address to the other players.
