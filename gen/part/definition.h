/* What all kinds of definition have in common: `extends`, and the colours, styles, layouts, fonts, icons
 * and translations that their elements name. */
#pragma once

#include "data/yaml/keys.h"
#include "part/part.h"
#include "text/text.h"

/* The first member of each kind's own struct of keys; pnp_common_keys is the base of its table. */
typedef struct {
    const char *format, *kind, *name, *language;
    const PnpNode *extends, *colors, *styles, *layouts, *override, *fonts, *icons, *translations, *sheet,
        *defaults, *replace;
    int markup, origin;
    double dpi;
} PnpCommonKeys;

extern const PnpKeyTable pnp_common_keys;

/* Lives until the context is freed. */
struct PnpDefinition {
    PnpContext *context;
    PnpLoad load;                 /* whoever hands it to its kind may first set the paper */
    const PnpNode *root;          /* with what it extends merged in */
    const char *kind;             /* as typed */
    const char *name;             /* translated; the stem where it has none */
    const char *stem;             /* of the file; deck.yaml and its like put their folder before it */
    const char *language;         /* that it is printed in; may be NULL */
    const char *general_language; /* "de" where it is translated into "de-AT"; may be NULL */
    gboolean translated;          /* that language is not its own */
    gboolean needs_translation;   /* nor is it its own in another region, as "en-GB" is of "en" */
    const PnpWording *wording;    /* pnpgen's own words in it, under its `translations` */
    PnpReader reader;      /* its scope has the fixed `defaults`; its arena is for the loading thread alone */
    const PnpFonts *fonts; /* with its own names */
    PnpVocabulary vocabulary; /* for the loading thread; see part/vocabulary.h */
    PnpMarkup markup;         /* of its texts that always have some, as a board's cells do */
    GHashTable *icons;
    double origin_beyond_cut;             /* how far outside the trim its elements count from */
    gboolean is_unwritten;                /* it was made for a bare table or the like */
    int element_count;                    /* that have been built */
    gboolean has_rich_text;               /* something in it says `markup: rich` */
    GHashTable *rich_names, *plain_names; /* folded: what its rich texts show, and what its other texts do */
    GHashTable *joined_tables, *repeated_tables; /* by the nodes that name them; see rows/source.h */
    gsize other_rows, other_bytes;               /* of those, and of the tables in a list */
    PnpArena arena;
};

/* Returns: (transfer none) (nullable): NULL after errors. @place is where the file was named. */
PnpDefinition *pnp_definition_load(const PnpLoad *load, const char *path, PnpPlace place);
/* The same for a definition that was made in memory for the user's @input, which its messages name instead;
 * without one, they quote @text. Its own paths count from @path. */
PnpDefinition *pnp_definition_from_text(const PnpLoad *load, const char *path, const char *input,
                                        const char *text);

/* As pnp_art_load(), with its fonts for the text in an SVG. With @keeps_page, an object is not cropped. */
const PnpArt *pnp_definition_load_art(const PnpDefinition *definition, const char *path, gboolean keeps_page,
                                      PnpPlace place);

/* Reports that @key does nothing, where it stands in the definition's own file. */
void pnp_definition_report_idle_key(const PnpDefinition *definition, const char *key, const char *hint);

/* pnp_part_new(), with the name, stem, span and sheet defaults filled in. */
PnpPart *pnp_definition_new_part(PnpDefinition *definition, gsize struct_size, const PnpKind *kind);
