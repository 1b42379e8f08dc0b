/* Lays out a tray or its lid: a floor, four walls, and tabs that are glued inside the top and bottom walls.
 * Card folds about its middle, so each fold takes half a thickness from the room. */
#include "kinds/box/net.h"

#define LONGEST_TAB (25 * PNP_MM)
#define WIDEST_TAPER (2 * PNP_MM)
/* Between a tray and its lid, on both sides together. */
#define LID_PLAY (1 * PNP_MM)
#define WIDEST_NOTCH (11 * PNP_MM) /* from its middle */
#define DEEPEST_NOTCH (9 * PNP_MM)

typedef struct {
    PnpRect floor;
    double height; /* of the walls */
    double wall;   /* by which the tabs are set back, so that they lie inside */
    double tab, taper;
    PnpSize notch; /* its radii; zero for none */
} Tray;

/* Of the wall at the left, from its top to its bottom. */
static void find_side(const Tray *tray, double *top, double *bottom)
{
    *top = tray->floor.y + tray->wall;
    *bottom = tray->floor.y + tray->floor.height - tray->wall;
}

/* From the wall's free edge to the floor, or the other way for the tab at its bottom. */
static void trace_tab(const Tray *tray, gboolean at_top, PnpPath *path)
{
    double top = 0, bottom = 0;
    find_side(tray, &top, &bottom);
    double fold = at_top ? top : bottom, tip = at_top ? top - tray->tab : bottom + tray->tab;
    const PnpPoint corners[] = {
        {0, fold}, {tray->taper, tip}, {tray->height - tray->taper, tip}, {tray->height, fold}};

    for (int i = 0; i < 4; i++)
        pnp_path_line(path, corners[at_top ? i : 3 - i].x, corners[at_top ? i : 3 - i].y);
}

/* Clockwise, from the floor's bottom left corner to its top right one. The other half is the same, turned. */
static void trace_half(const Tray *tray, PnpPath *path)
{
    PnpRect floor = tray->floor;
    trace_tab(tray, FALSE, path);
    if (tray->notch.width > 0)
        pnp_path_arc(path, (PnpPoint){0, pnp_rect_center(floor).y}, tray->notch, 90, -90);
    trace_tab(tray, TRUE, path);

    pnp_path_line(path, floor.x, 0);
    pnp_path_line(path, floor.x + floor.width, 0);
}

static void add_outline(const Tray *tray, PnpMatrix turn, PnpPath *outline)
{
    g_auto(PnpPath) half = {0};
    trace_half(tray, &half);
    pnp_path_append(outline, &half, PNP_IDENTITY);

    half.verbs[0] = PNP_LINE;
    pnp_path_append(outline, &half, turn);
    pnp_path_close(outline);
}

/* Those of the left and the top, moved by @matrix. */
static void add_folds_and_tabs(const Tray *tray, PnpMatrix matrix, PnpBoxNet *net)
{
    PnpRect floor = tray->floor;
    double top = 0, bottom = 0;
    find_side(tray, &top, &bottom);

    g_auto(PnpPath) folds = {0};
    pnp_path_segment(&folds, (PnpPoint){floor.x, floor.y}, (PnpPoint){floor.x + floor.width, floor.y});
    pnp_path_segment(&folds, (PnpPoint){floor.x, top}, (PnpPoint){floor.x, bottom});
    pnp_path_segment(&folds, (PnpPoint){0, top}, (PnpPoint){floor.x, top});
    pnp_path_segment(&folds, (PnpPoint){0, bottom}, (PnpPoint){floor.x, bottom});
    pnp_path_append(&net->die.own.folds, &folds, matrix);

    for (int at_top = 0; at_top < 2; at_top++) {
        PnpGlueTab *tab = &net->tabs[net->tab_count++];
        trace_tab(tray, at_top, &tab->outline);
        pnp_path_close(&tab->outline);
        pnp_path_transform(&tab->outline, matrix);
        tab->rect = pnp_path_bounds(&tab->outline);
        tab->landing = pnp_matrix_rect(
            matrix, (PnpRect){floor.x, at_top ? 0 : floor.y + floor.height, tray->tab, tray->height});
    }
}

static void set_panels(const Tray *tray, gboolean is_lid, PnpNetPanel *panels)
{
    PnpRect floor = tray->floor;
    for (PnpPanel panel = 0; panel < PNP_PANEL_COUNT; panel++)
        panels[panel] = (PnpNetPanel){.rect = PNP_NO_RECT};
    panels[is_lid ? PNP_PANEL_FRONT : PNP_PANEL_BACK].rect = floor;
    if (!is_lid)
        return;

    double top = 0, bottom = 0, height = tray->height;
    find_side(tray, &top, &bottom);
    panels[PNP_PANEL_LEFT] = (PnpNetPanel){{0, top, height, bottom - top}, .open = {.left = 1}};
    panels[PNP_PANEL_RIGHT] =
        (PnpNetPanel){{floor.x + floor.width, top, height, bottom - top}, .open = {.right = 1}};
    panels[PNP_PANEL_TOP] = (PnpNetPanel){{floor.x, 0, floor.width, height}, .open = {1, 1, 0, 1}};
    panels[PNP_PANEL_BOTTOM] =
        (PnpNetPanel){{floor.x, floor.y + floor.height, floor.width, height}, .open = {0, 1, 1, 1}};
}

PnpBoxNet pnp_tray_net(PnpBoxRoom room, double wall, gboolean is_lid, gboolean notch)
{
    double height = room.depth + wall / 2;
    Tray tray = {.floor = {height, height, room.face.width + wall, room.face.height + 3 * wall},
                 .height = height,
                 .wall = wall,
                 .tab = MIN(MIN(LONGEST_TAB, height), 0.45 * room.face.width),
                 .taper = MIN(WIDEST_TAPER, height / 6)};
    if (notch)
        tray.notch = (PnpSize){MIN(DEEPEST_NOTCH, height / 2), MIN(WIDEST_NOTCH, room.face.height / 4)};

    PnpBoxNet net = {.die = {.size = {tray.floor.width + 2 * height, tray.floor.height + 2 * height},
                             .kind = PNP_OUTLINE_OTHER}};
    PnpMatrix turn = pnp_matrix_rotate(180, pnp_rect_center(tray.floor));
    add_outline(&tray, turn, &net.die.outline);
    add_folds_and_tabs(&tray, PNP_IDENTITY, &net);
    add_folds_and_tabs(&tray, turn, &net);
    set_panels(&tray, is_lid, net.panels);
    return net;
}

PnpBoxRoom pnp_tray_measure(PnpBoxRoom room, double wall)
{
    return (PnpBoxRoom){{room.face.width + 2 * wall, room.face.height + 4 * wall}, room.depth + wall};
}

PnpBoxRoom pnp_tray_find_lid(PnpBoxRoom room, double wall, double depth)
{
    PnpSize outside = pnp_tray_measure(room, wall).face;
    return (PnpBoxRoom){{outside.width + LID_PLAY, outside.height + LID_PLAY}, depth};
}
