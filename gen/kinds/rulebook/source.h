/* A rulebook's Markdown file, in the language that is asked for. */
#pragma once

#include "part/definition.h"

/* For "pt-BR", rules.pt-BR.md wins over rules.pt.md, and that over rules.md. Sets @untranslated where a
 * translation is missing. Returns: (nullable): NULL after errors. */
const PnpSource *pnp_rulebook_read_source(const PnpDefinition *definition, const char *path, PnpPlace place,
                                          gboolean *untranslated);

/* For @markdown that is in no file of its own, so that its messages point at @definition. It lasts as long
 * as that. */
const PnpSource *pnp_rulebook_make_source(const PnpDefinition *definition, const char *markdown);
