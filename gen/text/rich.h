/* Text whose stretches differ in emphasis and style, with icons among them: what markup is read into. */
#pragma once

#include "text/text.h"

#include <string.h>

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

/* Both pointers may be NULL. */
typedef struct {
    int end; /* in the text; it starts where the one before ends */
    unsigned emphasis;
    const PnpSpanStyle *span;
    const PnpIcon *icon; /* where set, the stretch is one PNP_ICON_CHARACTER */
} PnpStretch;

/* "\n" ends a paragraph. */
typedef struct {
    GString *text;
    GArray *stretches;
    gboolean is_rewritten; /* by replacements or rich markup */
    PnpArena arena;        /* of its icons and spans */
} PnpRich;

PnpRich pnp_rich_empty(void);
void pnp_rich_clear(PnpRich *rich);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PnpRich, pnp_rich_clear)

/* Whether a backslash before @byte stands for that byte, in the Markdown of cards. */
static inline gboolean pnp_markdown_escapes(char byte)
{
    return byte != '\0' && strchr("*_~:-\\", byte) != NULL;
}

/* Returns: (nullable): @text with "\n" for each other character that ends a line; NULL where it has none. */
char *pnp_unify_line_ends(const char *text);

/* All of these take valid UTF-8. */
void pnp_rich_add(PnpRich *rich, const char *text, gsize length, unsigned emphasis);
/* With the emphasis, the span and the icon of @model, which it borrows. */
void pnp_rich_add_like(PnpRich *rich, const char *text, gsize length, const PnpStretch *model);
/* A NULL @icon is missing, and its @name is printed in a box. @around gives the emphasis and the span. */
void pnp_rich_add_icon(PnpRich *rich, const PnpIcon *icon, const char *name, gsize length,
                       const PnpStretch *around);
/* Text, with each :name: as an icon. */
void pnp_rich_add_with_icons(PnpRich *rich, const char *text, gsize length, const PnpStretch *around,
                             const PnpVocabulary *vocabulary, PnpPlace place);

/* A card's text, by the markup and the vocabulary of @style. All that is no markup stays as it was typed. */
void pnp_rich_add_marked_up(PnpRich *rich, const char *text, const PnpTextStyle *style, PnpPlace place);
/* Rich markup in the middle of a line, without replacements. */
void pnp_rich_add_inline(PnpRich *rich, const char *text, const PnpStretch *around,
                         const PnpVocabulary *vocabulary, PnpPlace place);

/* A span may have a case of its own. @language may be NULL. If any letter may have moved, it returns TRUE,
 * and @moved (may be NULL) holds the new place of each character and of the end. */
gboolean pnp_rich_recase(PnpRich *rich, PnpLetterCase usual, const char *language, int *moved);
/* Any text, with the style's markup and letter case. */
void pnp_rich_add_styled(PnpRich *rich, const char *text, const PnpTextStyle *style, PnpPlace place);

/* Of its first paragraph. */
gboolean pnp_rich_runs_right_to_left(const PnpRich *rich);

/* Its words, emphasis and icons, and what pnp_text_describe() tells of a text. */
void pnp_rich_describe(const PnpFonts *fonts, const PnpRich *rich, const PnpTextStyle *style,
                       PnpDescription *description);

/* As pnp_text_new(). The style's markup, vocabulary and letter case play no part. */
PnpText *pnp_text_new_rich(const PnpFonts *fonts, const PnpRich *rich, const PnpTextStyle *style, PnpSize box,
                           PnpPlace place);

/* Breaks the lines again, for another box. */
void pnp_text_reflow(PnpText *text, PnpSize box);

/* Draws one line, aligned in @width, from the left end of its baseline. */
void pnp_text_draw_line(const PnpText *text, int index, PnpList *list, PnpPoint at, double width);
