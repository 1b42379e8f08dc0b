/* Rulebooks: from a definition, from a Markdown file, or from Markdown that is held in memory. */
#pragma once

#include "part/definition.h"

extern const PnpKind pnp_rulebook_kind;

/* A Markdown file with the default look. Returns: (nullable): NULL after errors. */
PnpPart *pnp_rulebook_load_markdown(const PnpLoad *load, const char *path, PnpPlace place);

/* @look is YAML with a rulebook's keys, such as "name: Job sheet\naccent: navy\n", and may be "". Messages
 * name @path, and figures lie beside it. The pages are the whole paper, even in a booklet.
 * Returns: (nullable): NULL after errors. */
PnpPart *pnp_rulebook_from_text(const PnpLoad *load, const char *path, const char *look,
                                const char *markdown);

/* The same with the look of @definition, whose `source` is not read. */
PnpPart *pnp_rulebook_from_definition(PnpDefinition *definition, const char *markdown);
