/* Font faces, and the library that finds them: bundled ones first, the system's only when those fall short.
 */
#pragma once

#include "data/loader.h"
#include "draw/list.h"

#include <hb.h>

/* One for each face in a run. Never changes. */
struct PnpFont {
    hb_font_t *font; /* immutable, scaled to its own units, with any variation set */
    int units_per_em;
    const char *name; /* the PostScript name */
    const char *family;
    gboolean varied; /* an instance of a variable font, so the file's default outlines are not its own */
};

/* Adds a glyph's outline to @path, with its origin at @at and y running down. */
void pnp_font_append_glyph(const PnpFont *font, guint32 glyph, double size, PnpPoint at, PnpPath *path);

/* Whether the name of a font is the path of a file, by its ending. */
gboolean pnp_font_is_path(const char *name);

/* Safe from any thread. */
typedef struct PnpFonts PnpFonts;

PnpFonts *pnp_fonts_new(PnpLoader *loader);
void pnp_fonts_free(PnpFonts *fonts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpFonts, pnp_fonts_free)

/* Makes a font file a face of the family @name, with the weight and slant that the file declares. Call it
 * before text is laid out on other threads. A missing file is a warning, a corrupt one an error. */
void pnp_fonts_add_file(PnpFonts *fonts, const char *name, const char *path, PnpPlace place);

/* Returns: (transfer full): sorted family names, either the bundled ones or the system's. */
GPtrArray *pnp_fonts_list_families(PnpFonts *fonts, gboolean bundled);
