/* Pictures and icons by path: bitmaps as headers, SVG as a shared display list. Safe from any thread. */
#pragma once

#include "base/description.h"
#include "base/sniff.h"
#include "draw/list.h"

typedef struct PnpArt PnpArt;
typedef struct PnpArtStore PnpArtStore;

/* It keeps up to @kept_bytes of decoded and packed pictures for later runs. */
PnpArtStore *pnp_art_store_new(gsize kept_bytes);
void pnp_art_store_free(PnpArtStore *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpArtStore, pnp_art_store_free)

/* Between runs, when no list shows its pictures: forgets those whose files have changed. */
void pnp_art_store_refresh(PnpArtStore *store);
/* After a run: adds a copy of each path that it has asked for, present or not, with those that SVG files link
 * to. */
void pnp_art_store_list_paths(const PnpArtStore *store, GPtrArray *paths);
/* While no thread draws: each bitmap that the run has loaded or made so far. */
typedef void (*PnpImageVisitor)(const PnpImage *image, gpointer data);
void pnp_art_store_visit_images(const PnpArtStore *store, PnpImageVisitor visit, gpointer data);

#define PNP_PICTURE_FORMATS "PNG, JPEG, WebP, TIFF or SVG"

gboolean pnp_art_knows_ending(const char *path);

/* Returns: (transfer none) (nullable): the format of a file that may be a picture, whether it is read or not.
 */
const PnpFileFormat *pnp_picture_identify(const char *path);
/* Both accept NULL. */
gboolean pnp_art_reads_format(const PnpFileFormat *format);
/* Returns: (transfer none): a hint for a file that cannot be read. */
const char *pnp_picture_remedy(const PnpFileFormat *format);

/* Each file is loaded once, and reported at each call: a missing one as the warning "missing-picture", with
 * a suggestion from its folder; a truncated, corrupt or oversized one as an error.
 * Where no file has that name, "sprites.svg#anvil" is one object of an SVG, cropped to its ink.
 * Returns: (transfer none) (nullable): valid until @store is refreshed. */
const PnpArt *pnp_art_load(PnpArtStore *store, const char *path, PnpPlace place);

typedef struct {
    const char *font_paths; /* a line each, for an SVG that lacks a font; may be NULL */
    gboolean keeps_page;    /* an object stays in its place on the SVG's page */
} PnpArtWish;
const PnpArt *pnp_art_load_as(PnpArtStore *store, const char *path, PnpArtWish wish, PnpPlace place);

/* The same for a bitmap that is part of another file. Keeps @file. */
const PnpArt *pnp_art_load_bytes(PnpArtStore *store, GBytes *file, PnpPlace place);

const char *pnp_art_get_path(const PnpArt *art);

/* Upright. A bitmap's is at the resolution that it states, or else 300 dpi. */
PnpSize pnp_art_get_size(const PnpArt *art);

/* The resolution that a bitmap states, along its coarser side; else 0. */
double pnp_art_get_stated_dpi(const PnpArt *art);
/* Whether it is an SVG whose width is in millimetres, centimetres or inches. */
gboolean pnp_art_has_print_units(const PnpArt *art);
/* Whether it is a grey or a CMYK bitmap, which a press prints with the inks that it names. */
gboolean pnp_art_names_inks(const PnpArt *art);
/* Whether it is an SVG that paints in currentColor. */
gboolean pnp_art_takes_ink(const PnpArt *art);
/* Whether it is a bitmap with transparency, or an SVG. */
gboolean pnp_art_may_be_clear(const PnpArt *art);

/* Returns: (nullable): the names of the font families that the text in an SVG asks for. */
const GPtrArray *pnp_art_get_families(const PnpArt *art);

/* Stretches it, upright, over @rect. An SVG's currentColor becomes @ink; with @tint, all its colours do
 * (a bitmap keeps only its alpha), and a ground under a figure of one colour is left out. */
void pnp_art_draw(const PnpArt *art, PnpList *list, PnpRect rect, PnpColor ink, gboolean tint);
/* Reports a picture of which a tint leaves only a rectangle. */
void pnp_art_check_tint(const PnpArt *art, PnpPlace place);

/* For an image in a list. Returns: (transfer none) (nullable): the bitmap in it or behind it that has fewer
 * than @least dots an inch under @matrix, with those in @dpi. One inside an SVG has its memory set. */
const PnpImage *pnp_picture_find_coarse(const PnpImage *image, PnpMatrix matrix, double least, double *dpi);
/* Whether a bitmap looks like a swatch, a smooth blend or pixel art, which more pixels may not improve. */
gboolean pnp_picture_is_plain(const PnpImage *image);

/* By the bytes of its file and of those that it links to; an icon or picture of the bundled templates by its
 * name. Use pnp_picture_describe(), which adds its fonts. */
void pnp_art_describe(const PnpArt *art, PnpDescription *description);
