/* Makes an SVG file self-contained, so that librsvg need not be allowed to fetch anything. */
#pragma once

#include "data/stamps.h"

typedef struct {
    gboolean has_text;
    gboolean has_effects; /* filters, masks or patterns, which may come out as coarse bitmaps */
    GPtrArray *pictures;  /* gets the GBytes of each picture in it */
} PnpSvgFeatures;

/* Returns: (transfer full) (nullable): @file with the local pictures that it links to embedded. Any other
 * link to something that would be drawn is an error, as is a damaged picture: librsvg would leave them out.
 */
GBytes *pnp_svg_source_prepare(const char *path, GBytes *file, PnpStamps *files, PnpSvgFeatures *features,
                               GError **error);

/* Returns: (transfer full) (nullable): the bytes of a base64 "data:" address. */
GBytes *pnp_data_uri_decode(const char *uri);

/* An element's name without its prefix. */
const char *pnp_svg_local_name(const char *name);

/* Of href and xlink:href, the first wins. Returns: (nullable): its name and value, within @attributes. */
const char **pnp_svg_find_link(const char **attributes);
