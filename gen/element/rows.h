/* Elements that take their placeholders from other rows than the card's. */
#pragma once

#include "element/element.h"

/* For a scope from below that holds real values, and not just those that names are checked against. */
static inline const PnpScope *pnp_scope_as_other_row(PnpScope *scope)
{
    scope->hides_fields = TRUE;
    return scope;
}

/* For `with: COLUMN`: the values that `lookup` attaches to the column, under their own names. It lives in the
 * reader's arena. */
PnpScope *pnp_fields_scope_new(const PnpReader *reader, const PnpNode *column);
/* Reports a column that has none. */
gboolean pnp_fields_check(const PnpReader *reader, const PnpNode *column);

/* Reads the table that the element's `each` names, if any. Returns FALSE where no row will ever stand. */
gboolean pnp_element_load_table(PnpElement *element, PnpDefinition *definition, const PnpReader *reader);
/* A row of that table inside the reader's scope, in its arena. */
PnpScope *pnp_element_scope_row(const PnpElement *element, int row, const PnpReader *reader);
/* Returns: (transfer full): the rows of the element's table that its `where` keeps for this card, as int.
 * Those that it tries in vain are taken from the @budget of operations. */
GArray *pnp_element_choose_rows(const PnpElement *element, const PnpReader *reader, int *budget);
