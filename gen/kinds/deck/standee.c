/* Lays a standee out flat. */
#include "kinds/deck/standee.h"

#include "part/preflight.h"

static void add_fold(PnpPart *part, double y)
{
    pnp_path_segment(&part->die.own.folds, (PnpPoint){0, y}, (PnpPoint){part->size.width, y});
}

void pnp_standee_unfold(PnpPart *part, double base)
{
    double height = part->size.height;
    part->size.height = 2 * (height + base);
    pnp_die_set_rect(&part->die, part->size, part->die.radius);

    if (base > 0)
        add_fold(part, base);
    add_fold(part, base + height);
    if (base > 0)
        add_fold(part, base + 2 * height);
}

/* The back hangs upside down above the front, so that both stand upright once folded. */
PnpList *pnp_standee_join(const PnpPart *part, PnpSize face, PnpList *front, PnpList *back, PnpPlace place)
{
    g_auto(PnpPath) below_fold = {0};
    pnp_path_rect(&below_fold,
                  (PnpRect){-part->bleed, 0, face.width + 2 * part->bleed, face.height + part->bleed}, 0);
    pnp_preflight_clip(front, &below_fold, "the edge of the standee", place);
    if (back != NULL)
        pnp_preflight_clip(back, &below_fold, "the edge of the standee", place);

    PnpMatrix lower = pnp_matrix_translate(0, part->size.height / 2);
    PnpMatrix upper =
        pnp_matrix_then(lower, pnp_matrix_rotate(180, pnp_rect_center(pnp_rect_of_size(part->size))));

    PnpList *list = pnp_list_new();
    pnp_list_place_within(list, front, lower, &below_fold);
    pnp_list_place_within(list, back != NULL ? back : front, upper, &below_fold);
    return list;
}

void pnp_standee_add_lines(const PnpPart *part, PnpList *of_face, PnpList *lines)
{
    pnp_list_place(lines, of_face, pnp_matrix_translate(0, part->size.height / 2));
    pnp_list_place(lines, of_face, (PnpMatrix){1, 0, 0, -1, 0, part->size.height / 2});
}
