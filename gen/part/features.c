/* Reads a list of OpenType features. */
#include "part/features.h"

const char *pnp_read_features(const PnpReader *reader, const PnpNode *node)
{
    return node != NULL ? pnp_read_text(reader, node) : NULL;
}
