/* The block of settings that site generators and Pandoc put at the top of a Markdown file. */
#pragma once

#include "base/diag.h"

/* Returns where the rest of @text starts, and appends as many lines to @markdown as it has passed. They are
 * blank but for the title, where the rest has none. */
const char *pnp_front_matter_skip(const char *text, GString *markdown, PnpPlace place);
