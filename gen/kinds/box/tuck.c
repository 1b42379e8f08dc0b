/* Lays out the panels, flaps and lips of a tuck box, and traces its cuts and folds. */
#include "kinds/box/net.h"

#define LONGEST_LIP (15 * PNP_MM)
#define LONGEST_FLAP (18 * PNP_MM)
#define WIDEST_TAB (14 * PNP_MM)
#define LARGEST_NOTCH (8 * PNP_MM)
#define LONGEST_SLIT (6 * PNP_MM)
#define WIDEST_TAPER (2 * PNP_MM)
/* A lip is a little narrower than its lid, so that it slides in. */
#define LIP_PLAY (0.5 * PNP_MM)
/* The control points of a quarter circle lie at this share of its radius. */
#define ROUNDNESS 0.5523

/* The sign of a step in y. */
typedef enum { UP = -1, DOWN = 1 } Way;

typedef struct {
    PnpSize size;
    PnpRect panels[PNP_PANEL_COUNT];
    PnpRect tab;
    double lip, flap; /* how far these reach from their folds */
    double notch;     /* the radius of the thumb notch, or 0 */
} Tuck;

static Tuck measure(PnpSize face, double depth, gboolean notch)
{
    double width = face.width, height = face.height;
    Tuck net = {.lip = MIN(LONGEST_LIP, height / 3)};
    net.flap = MIN(MIN(LONGEST_FLAP, 0.4 * width), depth + net.lip);
    net.notch = notch ? MIN(MIN(LARGEST_NOTCH, width / 6), 0.6 * net.lip) : 0;

    double top = net.lip + depth, back = 2 * depth + width;
    net.panels[PNP_PANEL_LEFT] = (PnpRect){0, top, depth, height};
    net.panels[PNP_PANEL_FRONT] = (PnpRect){depth, top, width, height};
    net.panels[PNP_PANEL_RIGHT] = (PnpRect){depth + width, top, depth, height};
    net.panels[PNP_PANEL_BACK] = (PnpRect){back, top, width, height};
    net.panels[PNP_PANEL_TOP] = (PnpRect){back, net.lip, width, depth};
    net.panels[PNP_PANEL_BOTTOM] = (PnpRect){depth, top + height, width, depth};

    net.tab = (PnpRect){back + width, top, MIN(WIDEST_TAB, 0.9 * depth), height};
    net.size = (PnpSize){net.tab.x + net.tab.width, height + 2 * top};
    return net;
}

/* The outline runs clockwise: to the right along what points up, and to the left along what points down. */
static void find_edge(PnpRect panel, Way way, PnpPoint *from, PnpPoint *to)
{
    double right = panel.x + panel.width, bottom = panel.y + panel.height;
    if (way == UP) {
        *from = (PnpPoint){panel.x, panel.y};
        *to = (PnpPoint){right, panel.y};
    } else {
        *from = (PnpPoint){right, bottom};
        *to = (PnpPoint){panel.x, bottom};
    }
}

static void trace_flap(const Tuck *net, PnpPanel side, Way way, PnpPath *path)
{
    PnpPoint from, to;
    find_edge(net->panels[side], way, &from, &to);
    double taper = -way * MIN(WIDEST_TAPER, net->panels[side].width / 6), tip = from.y + way * net->flap;

    pnp_path_line(path, from.x + taper, tip);
    pnp_path_line(path, to.x - taper, tip);
    pnp_path_line(path, to.x, to.y);
}

static double lip_play(PnpRect lid)
{
    return MIN(LIP_PLAY, lid.width / 40);
}

/* From one end of the lid's hinge, round the lid and its lip, to the other. */
static void trace_lid(const Tuck *net, PnpPanel lid, Way way, PnpPath *path)
{
    PnpRect panel = net->panels[lid];
    PnpPoint from, to;
    find_edge(panel, way, &from, &to);

    double radius = MIN(0.7 * net->lip, panel.width / 4), along = -way * radius, out = way * radius;
    double first = from.x - way * lip_play(panel), last = to.x + way * lip_play(panel);
    double tip = from.y + way * net->lip, bend = 1 - ROUNDNESS;

    pnp_path_line(path, from.x, from.y);
    pnp_path_line(path, first, from.y);
    pnp_path_line(path, first, tip - out);

    pnp_path_curve(path, (PnpPoint){first, tip - bend * out}, (PnpPoint){first + bend * along, tip},
                   (PnpPoint){first + along, tip});
    pnp_path_line(path, last - along, tip);
    pnp_path_curve(path, (PnpPoint){last - bend * along, tip}, (PnpPoint){last, tip - bend * out},
                   (PnpPoint){last, tip - out});

    pnp_path_line(path, last, to.y);
    pnp_path_line(path, to.x, to.y);
    pnp_path_line(path, to.x, to.y - way * panel.height);
}

static void trace_tab(const Tuck *net, PnpPath *path)
{
    PnpRect tab = net->tab;
    double taper = MIN(tab.width / 3, tab.height / 6);
    pnp_path_line(path, tab.x + tab.width, tab.y + taper);
    pnp_path_line(path, tab.x + tab.width, tab.y + tab.height - taper);
    pnp_path_line(path, tab.x, tab.y + tab.height);
}

static void append_tab(const Tuck *net, PnpPath *path)
{
    pnp_path_move(path, net->tab.x, net->tab.y);
    trace_tab(net, path);
    pnp_path_close(path);
}

static void append_outline(const Tuck *net, PnpPath *outline)
{
    PnpRect front = net->panels[PNP_PANEL_FRONT];
    pnp_path_move(outline, 0, front.y);

    trace_flap(net, PNP_PANEL_LEFT, UP, outline);
    if (net->notch > 0)
        pnp_path_arc(outline, (PnpPoint){front.x + front.width / 2, front.y},
                     (PnpSize){net->notch, net->notch}, 180, 0);
    pnp_path_line(outline, front.x + front.width, front.y);
    trace_flap(net, PNP_PANEL_RIGHT, UP, outline);
    trace_lid(net, PNP_PANEL_TOP, UP, outline);

    trace_tab(net, outline);
    pnp_path_line(outline, net->panels[PNP_PANEL_BACK].x, front.y + front.height);

    trace_flap(net, PNP_PANEL_RIGHT, DOWN, outline);
    trace_lid(net, PNP_PANEL_BOTTOM, DOWN, outline);
    trace_flap(net, PNP_PANEL_LEFT, DOWN, outline);
    pnp_path_close(outline);
}

static void add_edge(PnpRect panel, Way way, PnpPath *path)
{
    PnpPoint from, to;
    find_edge(panel, way, &from, &to);
    pnp_path_segment(path, from, to);
}

/* The lip's fold ends in two slits, which catch under the flaps and hold the lid shut. */
static void add_lid_folds(PnpRect lid, Way way, PnpPath *folds, PnpPath *slits)
{
    double slit = MIN(LONGEST_SLIT, lid.width / 8), play = lip_play(lid);
    add_edge(lid, way == UP ? DOWN : UP, folds);
    add_edge(pnp_rect_inset(lid, (PnpEdges){0, slit, 0, slit}), way, folds);

    add_edge(pnp_rect_inset(lid, (PnpEdges){0, lid.width - slit, 0, play}), way, slits);
    add_edge(pnp_rect_inset(lid, (PnpEdges){0, play, 0, lid.width - slit}), way, slits);
}

static void append_folds(const Tuck *net, PnpPath *folds, PnpPath *slits)
{
    for (PnpPanel wall = PNP_PANEL_LEFT; wall <= PNP_PANEL_BACK; wall++) {
        PnpRect panel = net->panels[wall];
        pnp_path_segment(folds, (PnpPoint){panel.x + panel.width, panel.y},
                         (PnpPoint){panel.x + panel.width, panel.y + panel.height});
        if (wall == PNP_PANEL_LEFT || wall == PNP_PANEL_RIGHT) {
            add_edge(panel, UP, folds);
            add_edge(panel, DOWN, folds);
        }
    }

    add_lid_folds(net->panels[PNP_PANEL_TOP], UP, folds, slits);
    add_lid_folds(net->panels[PNP_PANEL_BOTTOM], DOWN, folds, slits);
}

PnpBoxNet pnp_tuck_net(PnpBoxRoom room, gboolean notch)
{
    static const PnpEdges open[] = {
        [PNP_PANEL_LEFT] = {1, 0, 1, 1}, [PNP_PANEL_FRONT] = {1, 0, 0, 0}, [PNP_PANEL_RIGHT] = {1, 0, 1, 0},
        [PNP_PANEL_BACK] = {0, 0, 1, 0}, [PNP_PANEL_TOP] = {0, 1, 1, 1},   [PNP_PANEL_BOTTOM] = {0, 1, 1, 1}};

    Tuck tuck = measure(room.face, room.depth, notch);
    PnpBoxNet net = {
        .die = {.size = tuck.size, .kind = PNP_OUTLINE_OTHER}, .tabs = {{.rect = tuck.tab}}, .tab_count = 1};
    append_outline(&tuck, &net.die.outline);
    append_folds(&tuck, &net.die.own.folds, &net.die.own.cuts);
    append_tab(&tuck, &net.tabs[0].outline);
    net.tabs[0].landing = tuck.tab;
    net.tabs[0].landing.x = tuck.panels[PNP_PANEL_LEFT].x;

    /* Both lids read from the front, and the top hinges at the back, so it lies upside down in the net. */
    for (PnpPanel panel = 0; panel < PNP_PANEL_COUNT; panel++)
        net.panels[panel] = (PnpNetPanel){tuck.panels[panel], panel == PNP_PANEL_TOP, open[panel]};
    return net;
}
