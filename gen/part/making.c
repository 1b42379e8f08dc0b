/* The ways of making that belong to no one kind. */
#include "part/making.h"

static const PnpStep thickening[] = {{"guide.thicken", "thicken", PNP_TOOL_GLUE | PNP_TOOL_THICK_CARD}, {0}};

const PnpMaking pnp_thick_making = {.before_cutting = thickening};

const char *const pnp_assembly_names[] = {"auto", "none", "thick", "glue", "pin", "pad", NULL};

static gboolean is_shaped(const PnpDie *die)
{
    return !pnp_die_is_straight(die);
}

const PnpMaking *pnp_assembly_find_making(PnpAssembly assembly, const PnpPart *part)
{
    static const PnpStep folding[] = {{"guide.score", "score", PNP_TOOL_SCORER}, {0}};
    static const PnpStep gluing[] = {
        {"guide.net", "net", PNP_TOOL_SCISSORS | PNP_TOOL_SCORER | PNP_TOOL_GLUE}, {0}};
    static const PnpStep pinning[] = {{"guide.dial", "dial", PNP_TOOL_FASTENER}, {0}};
    static const PnpStep binding[] = {{"guide.pad", "pad", PNP_TOOL_STAPLER}, {0}};
    static const PnpMaking folded = {.after_cutting = folding};
    static const PnpMaking net = {.after_cutting = gluing, .says_how_to_cut = TRUE, .is_solid = TRUE};
    static const PnpMaking dial = {.after_cutting = pinning};
    static const PnpMaking pad = {.after_cutting = binding, .is_of_paper = TRUE};

    switch (assembly) {
    case PNP_ASSEMBLY_THICK:
        return &pnp_thick_making;
    case PNP_ASSEMBLY_GLUE:
        return &net;
    case PNP_ASSEMBLY_PIN:
        return &dial;
    case PNP_ASSEMBLY_PAD:
        return &pad;
    case PNP_ASSEMBLY_AUTO:
    case PNP_ASSEMBLY_NONE:
        break;
    }

    if (pnp_part_has_die(part, pnp_die_has_folds))
        return &folded;
    gboolean are_tokens =
        pnp_part_has_cards(part) && !pnp_part_has_backs(part) && pnp_part_has_die(part, is_shaped);
    return assembly == PNP_ASSEMBLY_AUTO && are_tokens ? &pnp_thick_making : NULL;
}
