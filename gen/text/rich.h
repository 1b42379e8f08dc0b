/* Text whose stretches differ in emphasis, with icons among them: what markup is read into. */
#pragma once

#include "text/text.h"

#define PNP_ICON_CHARACTER "\xef\xbf\xbc" /* U+FFFC, which holds an icon's place in the text */
#define PNP_SOFT_HYPHEN 0xad
#define PNP_MOST_MARKS 32 /* on one letter */

typedef enum {
    PNP_BOLD = 1 << 0,
    PNP_ITALIC = 1 << 1,
    PNP_CODE = 1 << 2,
    PNP_STRIKE = 1 << 3,
    PNP_BOXED = 1 << 4,   /* the name of a missing icon */
    PNP_HANGING = 1 << 5, /* a bullet: the rest of its paragraph lines up after it */
    PNP_UNDERLINE = 1 << 6,
} PnpEmphasis;

/* A drawing from (0, 0) to its size. */
typedef struct {
    PnpList *list;
    PnpSize size;
} PnpDrawing;

/* One of the two. A drawing may be filled in later, before the text is laid out. */
typedef struct {
    const PnpArt *art;
    const PnpDrawing *drawing;
} PnpIcon;

typedef struct {
    int end; /* in the text; it starts where the one before ends */
    unsigned emphasis;
    PnpIcon icon; /* where set, the stretch is one PNP_ICON_CHARACTER */
} PnpStretch;

static inline gboolean pnp_stretch_is_icon(const PnpStretch *stretch)
{
    return stretch->icon.art != NULL || stretch->icon.drawing != NULL;
}

/* "\n" ends a paragraph. */
typedef struct {
    GString *text;
    GArray *stretches;
} PnpRich;

PnpRich pnp_rich_empty(void);
void pnp_rich_clear(PnpRich *rich);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PnpRich, pnp_rich_clear)

/* Returns: (nullable): @text with "\n" for each other character that ends a line; NULL where it has none. */
char *pnp_unify_line_ends(const char *text);

/* All of these take valid UTF-8. */
void pnp_rich_add(PnpRich *rich, const char *text, gsize length, unsigned emphasis);
/* A NULL @icon is missing, and its @name is printed in a box. */
void pnp_rich_add_icon(PnpRich *rich, const PnpArt *icon, const char *name, gsize length, unsigned emphasis);
/* As an icon, which print records are not told of. */
void pnp_rich_add_drawing(PnpRich *rich, const PnpDrawing *drawing);
/* Text, with each :name: as an icon. */
void pnp_rich_add_with_icons(PnpRich *rich, const char *text, gsize length, unsigned emphasis,
                             const PnpIconFinder *icons, PnpPlace place);
/* A card's Markdown: emphasis, icons and bullets. All else stays as it was typed. */
void pnp_rich_add_markdown(PnpRich *rich, const char *text, const PnpIconFinder *icons, PnpPlace place);

/* @language may be NULL. */
void pnp_rich_recase(PnpRich *rich, PnpLetterCase letter_case, const char *language);
/* Any text, with the style's markdown, icons and letter case. */
void pnp_rich_add_styled(PnpRich *rich, const char *text, const PnpTextStyle *style, PnpPlace place);

/* Of its first paragraph. */
gboolean pnp_rich_runs_right_to_left(const PnpRich *rich);

/* Its words, emphasis and icons, and what pnp_text_describe() tells of a text. */
void pnp_rich_describe(const PnpFonts *fonts, const PnpRich *rich, const PnpTextStyle *style,
                       PnpDescription *description);

/* As pnp_text_new(). The style's markdown, icons and letter case play no part. */
PnpText *pnp_text_new_rich(const PnpFonts *fonts, const PnpRich *rich, const PnpTextStyle *style, PnpSize box,
                           PnpPlace place);

/* Breaks the lines again, for another box. */
void pnp_text_reflow(PnpText *text, PnpSize box);

/* Draws one line, aligned in @width, from the left end of its baseline. */
void pnp_text_draw_line(const PnpText *text, int index, PnpList *list, PnpPoint at, double width);
