/* Elements that take their placeholders from other rows than the card's. */
#pragma once

#include "element/element.h"

/* For `with: COLUMN`: the values that `lookup` attaches to the column, under their own names. It lives in the
 * reader's arena. */
const PnpScope *pnp_fields_scope_new(const PnpReader *reader, const PnpNode *column);
/* Reports a column that has none. */
gboolean pnp_fields_check(const PnpReader *reader, const PnpNode *column);

/* Returns: (transfer full): the rows of the element's table that its `where` keeps for this card, as int. */
GArray *pnp_element_choose_rows(const PnpElement *element, const PnpReader *reader);
