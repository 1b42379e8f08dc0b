/* The pictures below some folders, by the ends of their paths. */
#pragma once

#include "data/loader.h"

typedef struct PnpPictureIndex PnpPictureIndex;

/* Paths are as seen from the file @table. @loader learns of the folders, for `watch`. */
PnpPictureIndex *pnp_picture_index_new(PnpLoader *loader, const char *table);
void pnp_picture_index_free(PnpPictureIndex *index);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpPictureIndex, pnp_picture_index_free)

/* Takes in @folder, which is "" or ends in a slash, and those below it, within limits. */
void pnp_picture_index_add(PnpPictureIndex *index, const char *folder);

typedef struct {
    const char *path;  /* NULL if nothing matches */
    const char *rival; /* another that matches as well; NULL if there is none */
} PnpPictureMatch;

/* The picture whose path ends most like @typed, in any letter case, and perhaps with an ending added. */
PnpPictureMatch pnp_picture_index_find(const PnpPictureIndex *index, const char *typed);
