/* Font faces, and the library that finds them: bundled ones first, the system's only when those fall short.
 */
#pragma once

#include "base/description.h"
#include "draw/list.h"

#include <hb.h>

typedef struct PnpGlyphPictures PnpGlyphPictures; /* text/font/pictures.h */

/* One for each face in a library. Never changes. */
struct PnpFont {
    hb_font_t *font; /* immutable, scaled to its own units, with any variation set */
    int units_per_em;
    const char *name; /* the PostScript name */
    const char *family;
    gboolean varied; /* the file's outlines are not its own, as for an instance of a variable font */
    PnpGlyphPictures *pictures; /* NULL without colour glyphs */
};

/* Adds a glyph's outline to @path, with its origin at @at and y running down. */
void pnp_font_append_glyph(const PnpFont *font, guint32 glyph, double size, PnpPoint at, PnpPath *path);

/* Whether the name of a font is the path of a file, by its ending. */
gboolean pnp_font_is_path(const char *name);

/* The open fonts and the words that were shaped in them. Safe from any thread. */
typedef struct PnpFontLibrary PnpFontLibrary;

PnpFontLibrary *pnp_font_library_new(void);
void pnp_font_library_free(PnpFontLibrary *library);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpFontLibrary, pnp_font_library_free)

/* Between runs: whether it can serve another, because no font that it has looked at has changed. */
gboolean pnp_font_library_is_current(const PnpFontLibrary *library);
/* Adds a copy of the path of each of the user's font files, present or not. */
void pnp_font_library_list_paths(PnpFontLibrary *library, GPtrArray *paths);
/* Returns: (transfer full): sorted family names, either the bundled ones or the system's. */
GPtrArray *pnp_font_library_list_families(PnpFontLibrary *library, gboolean bundled);

/* A library as one definition sees it, through the names that the definition gives to font files. It lives as
 * long as the library. */
typedef struct PnpFonts PnpFonts;

/* Without any names. */
const PnpFonts *pnp_font_library_get_fonts(const PnpFontLibrary *library);

typedef struct {
    const char *name, *path;
    PnpPlace place;
} PnpNamedFont;

/* Each file is a face of the family that it is named as, with the weight and slant that it declares; a folder
 * stands for its font files. The names of @outer serve too, where neither these nor the bundled fonts have
 * them. A missing file is a warning, a corrupt one an error. */
const PnpFonts *pnp_fonts_with_names(const PnpFonts *outer, const PnpNamedFont *files, int count);
/* Returns: (nullable): the files of all its names, a line each. */
const char *pnp_fonts_get_paths(const PnpFonts *fonts);

/* For text whose styles we choose: the families of a text style's font, in every style. @families may be
 * NULL. */
void pnp_fonts_describe(const PnpFonts *fonts, const char *families, PnpDescription *description);
/* The files that take the place of bundled families, for text whose font we choose. */
void pnp_fonts_describe_replacements(const PnpFonts *fonts, PnpDescription *description);
