/* What the nets of all styles have in common. */
#include "kinds/box/net.h"

void pnp_box_net_clear(PnpBoxNet *net)
{
    pnp_die_clear(&net->die);
    for (int i = 0; i < net->tab_count; i++)
        pnp_path_clear(&net->tabs[i].outline);
}

PnpMatrix pnp_net_panel_matrix(const PnpNetPanel *panel)
{
    return pnp_matrix_then(pnp_matrix_translate(panel->rect.x, panel->rect.y),
                           pnp_matrix_rotate(panel->is_upside_down ? 180 : 0, pnp_rect_center(panel->rect)));
}

PnpRect pnp_net_panel_window(const PnpNetPanel *panel, double bleed)
{
    PnpEdges open = panel->open;
    PnpRect box = {0, 0, panel->rect.width, panel->rect.height};
    return pnp_rect_inset(
        box, (PnpEdges){-bleed * open.top, -bleed * open.right, -bleed * open.bottom, -bleed * open.left});
}
