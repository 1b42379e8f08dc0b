/* An SVG file whose objects are printed one by one. It is read and styled once, and does not change after
 * that, so any thread may take objects from it. */
#pragma once

#include "art/svg/source.h"

typedef struct {
    PnpSvgDocument document;
    GArray *findings;    /* on its style sheets, which may bear on any object */
    GHashTable *objects; /* PnpSvgNode by id and by Inkscape's label */
    GPtrArray *names;    /* the same, in the order of the file, then NULL */
    GHashTable *reaches; /* see pnp_svg_find_reaches(); NULL in a file without views */
    gboolean has_text;
} PnpSvgSprites;

typedef struct {
    const PnpSvgSprites *sprites;
    const PnpSvgNode *node;
    gboolean keeps_page; /* it stays in its place on the file's page, and is not cropped */
} PnpSvgObject;

/* Adds the style sheets that it imports to @files. Errors give the cause alone. Clear @sprites after a
 * failure too. */
gboolean pnp_svg_sprites_open(PnpSvgSprites *sprites, const char *path, GBytes *file, PnpStamps *files,
                              GError **error);
void pnp_svg_sprites_clear(PnpSvgSprites *sprites);

/* Returns: (transfer full): a hint for a @name that no object has. */
char *pnp_svg_sprites_suggest(const PnpSvgSprites *sprites, const char *name);

/* As pnp_svg_source_prepare(). An object without ink gives NULL and no error, unless it has a page. */
GBytes *pnp_svg_object_prepare(PnpSvgJob *job, const PnpSvgObject *object, GError **error);

/* extract.c */
/* Whether it is a symbol, a view or a nested `svg` that states what it shows. */
gboolean pnp_svg_is_framed(const PnpSvgNode *node);
/* Fills @document with @node and all that it uses. It borrows from @sprites. Returns the size of its page, in
 * CSS pixels; ink beyond that shows. */
PnpSize pnp_svg_extract(PnpSvgDocument *document, const PnpSvgSprites *sprites, const PnpSvgNode *node);
/* Makes @area of that page the picture. */
void pnp_svg_show_area(PnpSvgDocument *document, PnpRect area);

/* reaches.c */
/* Returns: (transfer full): for some elements, a PnpRect in the root's units beyond which they paint nothing.
 */
GHashTable *pnp_svg_find_reaches(const PnpSvgDocument *document);

/* ink.c */
/* Of an extracted and prepared @source, in pixels of its @page. It @may_spread beyond its shapes, as through
 * a filter. Returns FALSE where it draws nothing. */
gboolean pnp_svg_find_ink(GBytes *source, PnpSize page, gboolean may_spread, PnpRect *ink);
