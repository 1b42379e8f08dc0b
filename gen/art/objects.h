/* Pictures that are one object of an SVG file, named as "sprites.svg#anvil". */
#pragma once

#include "art/art.h"

/* The files that a run has taken objects from, each read once. Safe from any thread. */
typedef struct PnpSpriteFiles PnpSpriteFiles;

PnpSpriteFiles *pnp_sprite_files_new(void);
void pnp_sprite_files_free(PnpSpriteFiles *files);

/* For @art, whose own path is no file. Returns FALSE, and does nothing, if that names no object either. */
gboolean pnp_art_load_object(PnpArt *art, PnpSpriteFiles *files);
