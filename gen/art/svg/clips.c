#include "art/svg/survey.h"
void pnp_svg_mend_clip(const PnpSvgScope *user G_GNUC_UNUSED, const PnpSvgScope *clip G_GNUC_UNUSED)
{
}
