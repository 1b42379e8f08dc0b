/* What a kit's first page and guide are set with. */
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
