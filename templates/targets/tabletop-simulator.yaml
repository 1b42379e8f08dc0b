pnpgen: 1
kind: target
name: Tabletop Simulator
description: A save for a whole kit, and a saved object for each part
writes: tabletop-simulator
takes: [deck, board, rulebook]
note: Copy a part's .json and .png files to Saves/Saved Objects in the game's data folder.
