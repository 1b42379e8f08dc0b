/* Which column of a bare table is shown as what. */
#pragma once

#include "kinds/deck/bare_pictures.h"

typedef struct {
    const PnpCards *cards;
    const PnpColumn *taken[PNP_ROLES]; /* NULL where a role has none */
    PnpBarePictures pictures;
} PnpBareColumns;

/* By the flags, then by the columns' names, then by what they hold; a note says what was taken. Returns FALSE
 * after errors. Clear @columns either way. */
gboolean pnp_bare_columns_choose(PnpBareColumns *columns, PnpContext *context, const PnpCards *cards,
                                 const char *table);
void pnp_bare_columns_clear(PnpBareColumns *columns);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PnpBareColumns, pnp_bare_columns_clear)

/* Whether @column has no role, and can be shown under its name. It may be NULL. */
gboolean pnp_bare_column_is_free(const PnpBareColumns *columns, const PnpColumn *column);

/* In characters. */
glong pnp_column_longest_value(const PnpCards *cards, const PnpColumn *column);
