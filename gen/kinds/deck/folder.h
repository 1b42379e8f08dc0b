/* A folder of finished card pictures, as the steps that turn it into a deck share it. */
#pragma once

#include "part/load.h"
#include "part/part.h"

/* What is made where bleed is printed, for pictures that bring less than the least. */
#define PNP_MADE_BLEED (3 * PNP_MM)
#define PNP_LEAST_PRESS_BLEED (2.9 * PNP_MM)

/* How a picture lies on its card. */
typedef struct {
    gboolean turned;     /* it lies on its side, next to the other cards */
    gboolean misfits;    /* its proportions are not the card's */
    gboolean names_inks; /* it is grey or CMYK */
    PnpPoint rim;        /* its own bleed, across and down the card */
} PnpFolderFit;

typedef struct PnpFolderFace PnpFolderFace;
struct PnpFolderFace {
    char *file;        /* from the folder */
    char *stem;        /* of the file's name */
    gboolean in_backs; /* it lies in a sub-folder of backs */

    /* Of a front. */
    char *name;
    int copies;
    PnpFolderFace *back; /* may be NULL */

    PnpFolderFit fit;
};

typedef struct {
    PnpSize size;
    double bleed;       /* of the first picture that has any */
    gboolean is_stated; /* it is no named size, but the one that the pictures state */
} PnpFolderCard;

typedef struct {
    PnpContext *context;
    const char *path;
    PnpPlace place;
    GPtrArray *faces;          /* owns them all */
    GPtrArray *fronts, *backs; /* that are printed, in order */
    GPtrArray *others;         /* the paths, from the folder, of all else that is in it */
    GHashTable *inputs;        /* as in PnpLoad */
    PnpFolderCard card;
    gboolean all_fit; /* otherwise pictures are shown whole, rather than cropped in silence */
} PnpFolder;

/* Borrows its arguments. Clear @folder after a failure too. */
gboolean pnp_folder_read(PnpFolder *folder, const PnpLoad *load, const char *path, PnpPlace place);
void pnp_folder_clear(PnpFolder *folder);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PnpFolder, pnp_folder_clear)

/* With its own bleed, across and down the card. */
PnpSize pnp_folder_get_picture_size(const PnpFolder *folder, PnpFolderFit fit);
/* The values of `rotate` for a turned picture, and of `extend`. */
int pnp_folder_get_turn(PnpSide side);
const char *pnp_folder_choose_extend(PnpFolderFit fit);

/* Returns: (transfer none) (nullable): NULL, without a message, for a picture that cannot be read. */
const PnpArt *pnp_folder_load_art(const PnpFolder *folder, const char *file);
/* The place of a message of which one should stand for all pictures with the same fault. */
PnpPlace pnp_folder_place_of(const PnpFolder *folder, const PnpFolderFace *face, PnpSubject *subject);

/* folder_files.c */
/* Adds the faces, and lists the others. */
void pnp_folder_find_faces(PnpFolder *folder);
void pnp_folder_face_free(gpointer data);
/* Reports the sub-folders and files that are not printed. */
void pnp_folder_report_others(const PnpFolder *folder);

/* folder_sides.c */
/* Sorts the faces into fronts and backs by their names, and pairs them. */
void pnp_folder_pair_sides(PnpFolder *folder);

/* folder_size.c */
/* Finds the cards' size, and each printed face's fit. There must be a front. */
PnpFolderCard pnp_folder_measure(const PnpFolder *folder);
