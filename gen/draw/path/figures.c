/* Figures that shapes, boards, diagrams and marks have in common. */
#include "draw/path/path.h"

#include <math.h>

void pnp_path_unit_polygon(PnpPath *path, int corners, double inner, double degrees)
{
    int count = inner > 0 ? 2 * corners : corners;
    for (int i = 0; i < count; i++) {
        double angle = degrees * G_PI / 180 + 2 * G_PI * i / count;
        double radius = inner > 0 && i % 2 == 1 ? inner : 1;
        PnpPoint corner = {radius * sin(angle), -radius * cos(angle)};
        if (i == 0)
            pnp_path_move(path, corner.x, corner.y);
        else
            pnp_path_line(path, corner.x, corner.y);
    }
    pnp_path_close(path);
}

void pnp_path_regular(PnpPath *path, PnpRect box, int corners, double inner, double degrees)
{
    g_auto(PnpPath) unit = {0};
    pnp_path_unit_polygon(&unit, corners, inner, degrees);
    pnp_path_append(path, &unit, pnp_matrix_between(pnp_path_bounds(&unit), box));
}

void pnp_path_arrowhead(PnpPath *path, PnpPoint tip, PnpPoint way, double length, double half_width)
{
    PnpPoint base = {tip.x - way.x * length, tip.y - way.y * length};
    PnpPoint aside = {-way.y * half_width, way.x * half_width};
    const PnpPoint corners[] = {
        tip, {base.x + aside.x, base.y + aside.y}, {base.x - aside.x, base.y - aside.y}};
    pnp_path_polygon(path, corners, G_N_ELEMENTS(corners));
}

void pnp_path_target(PnpPath *path, PnpPoint center, double arm)
{
    pnp_path_circle(path, center, 0.6 * arm);
    pnp_path_segment(path, (PnpPoint){center.x - arm, center.y}, (PnpPoint){center.x + arm, center.y});
    pnp_path_segment(path, (PnpPoint){center.x, center.y - arm}, (PnpPoint){center.x, center.y + arm});
}
