/* What the name of a picture's file says of the card that it shows. */
#pragma once

#include <glib.h>

typedef enum { PNP_MARK_NONE, PNP_MARK_FRONT, PNP_MARK_BACK } PnpSideMark;

/* The words for a back that are as usual in the name of a card, such as "rear_guard" and "BackStab". */
typedef enum { PNP_EVERYDAY_NONE, PNP_EVERYDAY_BACK, PNP_EVERYDAY_REAR, PNP_EVERYDAY_WORDS } PnpEverydayWord;

typedef struct {
    char *name;     /* without a side at its end */
    char *sort_key; /* in which 2 comes before 10 */
    char *exact;    /* the name as it is compared */
    char *loose; /* its words in lower case, with a space between them, and without any that names a side */
    PnpSideMark mark;
    PnpEverydayWord everyday;
    gboolean is_suffixed;  /* "ace_rear" */
    gboolean ends_in_back; /* "ace-back", or "back" alone */
    gboolean is_phrase;    /* only spaces set the side's word apart, as in "Fall Back" and "Back Alley" */
    gboolean is_doubtful;  /* that word is as likely part of a name: "reverse", or the letters f and b */
    gboolean is_general;   /* its other words tell only a version or a colour: "back@2x", "card back blue" */
    int copies;            /* from "ace[face,3]"; else 1 */
} PnpPictureName;

/* With @is_back, a name that is only "front" is blank. Doubtful words name a side only with @credulous. */
void pnp_picture_name_read(PnpPictureName *name, const char *stem, gboolean is_back, gboolean credulous);
void pnp_picture_name_clear(PnpPictureName *name);

/* Such as "ace x3" and "3x ace", which may as well be what the card does. */
gboolean pnp_picture_name_suggests_copies(const char *stem);
