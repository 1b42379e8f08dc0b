/* Small reference pictures of pages, in tests/looks/. `make looks` renews them. */
#pragma once

#include "support/paper.h"

/* Each page of @pdf, drawn finely and reduced to @dpi, so that renderers agree. Returns an array of Picture.
 */
const GArray *looks_render(const char *pdf, int dpi);

/* Whether the two are within the tolerance. If not, @difference_path gets the reference, the page and the
 * pixels that differ, side by side; or the page alone, where its size has changed. */
gboolean looks_match(Picture reference, Picture page, const char *difference_path);

/* Compares the pages of @pdf with NAME-01.png and so on, and returns how many differ, lack a picture or are
 * gone. Where RENEW_LOOKS is set, it rewrites those pictures instead. */
int looks_count_changes(const char *name, const char *pdf, int dpi);
