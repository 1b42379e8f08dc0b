/* What a kit's first page and guide are set with, and the bands that they are stacked from. */
#pragma once

#include "job/kit/kit.h"
#include "kinds/rulebook/galley.h"

/* No line ends at it, and pnp_kit_write() leaves it out of what is printed. */
#define PNP_WORD_JOINER "\u2060"

/* For the loading thread alone. What was drawn with it must not outlive it. */
typedef struct {
    const PnpKit *kit;
    PnpDefinition *definition; /* a copy of the kit's, for the paper in use */
    PnpBookLook book;          /* its size is the em, which all lengths follow */
    PnpSize page;
    PnpRect area; /* inside the margins */
    PnpPlace place;
    gboolean low_ink;
    GHashTable *faces[2]; /* by side, from a PnpPiece to its list */
    gint64 shown_weight;  /* of those, at each use */
    PnpList *blank_face;
    GPtrArray *kept; /* see prose.h */
    PnpArena arena;
} PnpKitLook;

PnpKitLook *pnp_kit_look_new(PnpRun *run, const PnpKit *kit, const PnpSheetOptions *options);
void pnp_kit_look_free(PnpKitLook *look);

/* Each result lasts as long as @look. pnp_kit_say() takes what pnp_say() does. */
#define pnp_kit_say(look, ...) pnp_kit_keep((look), pnp_say((look)->definition->wording, __VA_ARGS__))
const char *pnp_kit_keep(PnpKitLook *look, char *text);
/* @text so that a style with `markdown` prints it as it is, on one line. */
const char *pnp_kit_escape(PnpKitLook *look, const char *text);
/* The same for a command or a flag, which is printed in the code face. */
const char *pnp_kit_quote_command(PnpKitLook *look, const char *command);

/* The sans of tables and steps, with Markdown, at @ems. */
PnpTextStyle pnp_kit_style(const PnpKitLook *look, double ems);
PnpTextStyle pnp_kit_heading_style(const PnpKitLook *look, double ems);
/* Sets @text from the top of @box, whose height does not count. Returns its extent; a NULL @list only
 * measures. */
PnpSize pnp_kit_write(const PnpKitLook *look, PnpList *list, const char *text, const PnpTextStyle *style,
                      PnpRect box);

/* The ground of a picture. */
void pnp_kit_draw_panel(const PnpKitLook *look, PnpList *list, PnpRect rect);
void pnp_kit_draw_rule(PnpList *list, double y, double width, PnpColor color, double thickness);
/* Fits templates/guide/NAME.svg into @box. */
void pnp_kit_draw_art(const PnpKitLook *look, PnpList *list, const char *name, PnpRect box);
/* Returns: (transfer none): a face to be shown once more. It is blank where that would bring a page near the
 * limit on its operations. */
PnpList *pnp_kit_get_face(PnpKitLook *look, const PnpPart *part, int piece, PnpSide side);

/* A strip as wide as the look's area, from its top left corner. */
typedef struct {
    PnpList *list;
    double height;
    double space;  /* before it, but at the top of a page */
    gboolean keep; /* with the next */
} PnpKitBand;

/* An array that owns its bands' lists. */
GArray *pnp_kit_bands_new(void);
/* Takes the band's list. */
void pnp_kit_bands_add(GArray *bands, PnpKitBand band);
void pnp_kit_bands_add_all(GArray *bands, const GArray *others);
void pnp_kit_bands_add_heading(const PnpKitLook *look, GArray *bands, const char *text, double ems);
/* With the spaces between them. */
double pnp_kit_bands_measure(const GArray *bands);
/* Shares what they leave of @room among their wide spaces, giving each @most at most. */
void pnp_kit_bands_spread(const PnpKitLook *look, GArray *bands, double room, double most);
/* Stacks them from @top of the last of @pages (of PnpList), and adds further pages as needed. */
void pnp_kit_bands_lay(const PnpKitLook *look, const GArray *bands, double top, GPtrArray *pages);
