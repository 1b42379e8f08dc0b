/* A language file for someone to fill in. */
#pragma once

#include "language/language.h"

/* Returns: (transfer full): YAML with every phrase under its English, blank where @language lacks it. */
char *pnp_language_write_form(const PnpLanguage *language);
