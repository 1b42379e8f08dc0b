/* Reads a definition of `kind: box`, and makes a tuck box, or a lid and a tray. */
#include "kinds/box/box.h"
#include "base/length.h"
#include "base/limits.h"
#include "kinds/box/contents.h"
#include "kinds/box/face.h"
#include "part/making.h"

#define USUAL_SAFE (3 * PNP_MM)
/* Lower walls leave no tabs that could be glued. */
#define SHALLOWEST_TRAY (8 * PNP_MM)

typedef enum { TUCK, TRAY } Style;

typedef struct {
    PnpContentKeys contents;
    Style style;
    int count;
    double wall, lid_depth, bleed, safe;
    gboolean notch;
    PnpColor background;
    const PnpNode *panels[PNP_PANEL_COUNT];
} BoxKeys;

static const char *const style_names[] = {"tuck", "tray", NULL};

static const PnpKey keys[] = {
    PNP_KEY(BoxKeys, style, "style", PNP_KEY_CHOICE,
            "One piece whose ends tuck in, the default, or a tray and its lid", .choices = style_names),
    PNP_KEY(BoxKeys, wall, "wall", PNP_KEY_LENGTH,
            "The thickness of the card that a tray and its lid are made of. Default: 0.4 mm",
            .min = 0.05 * PNP_MM, .max = 5 * PNP_MM),
    PNP_KEY(BoxKeys, lid_depth, "lid-depth", PNP_KEY_LENGTH,
            "How far a lid reaches down its tray. Default: all the way", .min = 5 * PNP_MM,
            .max = PNP_MAX_LENGTH),
    PNP_KEY(BoxKeys, notch, "notch", PNP_KEY_FLAG,
            "Thumb notches: in the front, or in a lid's left and right. Default: yes, unless those two have "
            "elements"),
    PNP_KEY(BoxKeys, background, "background", PNP_KEY_COLOR,
            "The colour of all panels and flaps. Default: none"),
    PNP_KEY(BoxKeys, panels[PNP_PANEL_FRONT], "front", PNP_KEY_ELEMENTS,
            "The elements of the front; of a tray's lid, its face"),
    PNP_KEY(BoxKeys, panels[PNP_PANEL_BACK], "back", PNP_KEY_ELEMENTS,
            "The elements of the back; of a tray, its underside"),
    PNP_KEY(BoxKeys, panels[PNP_PANEL_LEFT], "left", PNP_KEY_ELEMENTS,
            "The elements of the left side, as seen from the front"),
    PNP_KEY(BoxKeys, panels[PNP_PANEL_RIGHT], "right", PNP_KEY_ELEMENTS, "The elements of the right side"),
    PNP_KEY(BoxKeys, panels[PNP_PANEL_TOP], "top", PNP_KEY_ELEMENTS,
            "The elements of the top, which read from the front"),
    PNP_KEY(BoxKeys, panels[PNP_PANEL_BOTTOM], "bottom", PNP_KEY_ELEMENTS,
            "The elements of the bottom, which read from the front"),
    PNP_KEY(BoxKeys, count, "count", PNP_KEY_INTEGER, "The number of boxes. Default: 1", .min = 1,
            .max = PNP_MAX_CARDS),
    PNP_KEY(BoxKeys, bleed, "bleed", PNP_KEY_LENGTH, "How far the art reaches beyond the cut. Default: 3 mm"),
    PNP_KEY(BoxKeys, safe, "safe", PNP_KEY_LENGTH,
            "How far text stays inside a panel. Default: 3 mm, or less on a slim box"),
};
static const PnpKeyTable box_keys = PNP_KEY_TABLE("a box", keys, &pnp_content_keys);

static gboolean check_size(const PnpDefinition *definition, PnpSize size)
{
    if (MAX(size.width, size.height) <= PNP_MAX_LENGTH)
        return TRUE;

    pnp_error(pnp_reader_place(&definition->reader, definition->root), "limit",
              "share the cards among several boxes",
              "the box's net measures %s x %s mm, and the limit is 5 m a side", pnp_mm(size.width).text,
              pnp_mm(size.height).text);
    return FALSE;
}

static double choose_safe(const PnpBox *box, const BoxKeys *given)
{
    double slimmest = MIN(box->room.depth, MIN(box->room.face.width, box->room.face.height));

    if (box->part.destination->safe >= 0)
        return MIN(box->part.destination->safe, slimmest / 4);
    if (given->safe >= 0)
        return given->safe;
    return MIN(USUAL_SAFE, slimmest / 6);
}

/* A box that was sized by measure has no {{$cards}}. */
static void set_values(PnpBox *box, const PnpDefinition *definition, int cards)
{
    static const char *const names[] = {"$name", "$cards"};
    box->values[0] = box->part.name;
    box->values[1] = pnp_arena_printf(&box->part.arena, "%d", cards);
    box->pairs = pnp_pairs(definition->reader.scope, cards > 0 ? 2 : 1, names, box->values);
}

static void name_half(PnpPart *part, gboolean is_lid)
{
    g_autofree char *word = pnp_say(part->wording, is_lid ? "guide.box-lid" : "guide.box-tray");
    part->section = pnp_arena_strdup(&part->arena, word);
    part->name = pnp_arena_printf(&part->arena, "%s (%s)", part->name, word);
    part->id = is_lid ? "lid" : "tray";
    part->stem = pnp_arena_printf(&part->arena, "%s-%s", part->stem, part->id);
}

static void clear_box(PnpPart *part)
{
    pnp_box_net_clear(&((PnpBox *)part)->net);
}

static void set_net(PnpBox *box, const BoxKeys *given)
{
    PnpPart *part = &box->part;
    box->wall = given->wall;
    box->has_notch = given->notch && box->style != PNP_TRAY;
    box->net = box->style == PNP_TUCK_BOX
                   ? pnp_tuck_net(box->room, box->has_notch)
                   : pnp_tray_net(box->room, box->wall, box->style == PNP_LID, box->has_notch);

    part->die = box->net.die;
    box->net.die = (PnpDie){0};
    part->size = part->die.size;
    part->bleed = pnp_destination_bleed(part->destination, given->bleed);
    part->safe = choose_safe(box, given);
}

/* @whole is the outside of the closed box. Returns: (nullable): NULL after errors. */
static PnpPart *make_net(PnpDefinition *definition, const BoxKeys *given, PnpNetStyle style, PnpBoxRoom room,
                         PnpBoxRoom whole)
{
    int errors = pnp_diags_count(definition->context->diags, PNP_ERROR);
    g_autoptr(PnpPart) part = pnp_definition_new_part(definition, sizeof(PnpBox), &pnp_box_kind);
    part->draw = pnp_box_draw;
    part->describe = pnp_box_describe;
    part->clear = clear_box;
    part->stowed = whole.face;
    part->stowed_depth = whole.depth;

    PnpBox *box = (PnpBox *)part;
    box->style = style;
    box->room = room;
    box->background = given->background;
    set_values(box, definition, given->contents.cards);
    set_net(box, given);
    if (!check_size(definition, part->size))
        return NULL;

    for (PnpPanel panel = 0; panel < PNP_PANEL_COUNT; panel++) {
        PnpCanvas canvas = pnp_box_canvas(box, panel);
        if (!pnp_rect_is_none(box->net.panels[panel].rect))
            box->panels[panel] = pnp_elements_prepare(definition, given->panels[panel], &canvas);
    }

    if (style != PNP_TUCK_BOX)
        name_half(part, style == PNP_LID);
    pnp_part_set_single(part, given->count, FALSE);
    pnp_box_set_die(box);
    return pnp_diags_count(definition->context->diags, PNP_ERROR) > errors ? NULL : g_steal_pointer(&part);
}

static gboolean add_tuck_box(PnpDefinition *definition, const BoxKeys *given, PnpBoxRoom room,
                             GPtrArray *parts)
{
    pnp_definition_report_idle_key(definition, "wall", "it needs 'style: tray'");
    pnp_definition_report_idle_key(definition, "lid-depth", "it needs 'style: tray'");
    return pnp_parts_add(
        parts, make_net(definition, given, PNP_TUCK_BOX, room, pnp_tray_measure(room, given->wall)));
}

static gboolean add_lid_and_tray(PnpDefinition *definition, BoxKeys *given, PnpBoxRoom room, GPtrArray *parts)
{
    if (pnp_node_get(definition->root, "notch") == NULL)
        given->notch = given->panels[PNP_PANEL_LEFT] == NULL && given->panels[PNP_PANEL_RIGHT] == NULL;

    if (given->lid_depth > room.depth + PNP_EPSILON) {
        pnp_error(pnp_reader_place(&definition->reader, pnp_node_get(definition->root, "lid-depth")),
                  "bad-box", "leave it out, or make the box deeper",
                  "the lid is deeper than its tray's %s mm", pnp_mm(room.depth).text);
        return FALSE;
    }

    PnpBoxRoom lid =
        pnp_tray_find_lid(room, given->wall, given->lid_depth > 0 ? given->lid_depth : room.depth);
    PnpBoxRoom whole = {pnp_tray_measure(lid, given->wall).face, room.depth + 2 * given->wall};
    gboolean sound = pnp_parts_add(parts, make_net(definition, given, PNP_LID, lid, whole));
    return pnp_parts_add(parts, make_net(definition, given, PNP_TRAY, room, whole)) && sound;
}

static gboolean load_parts(PnpDefinition *definition, GPtrArray *parts)
{
    BoxKeys given = {.contents = PNP_CONTENT_DEFAULTS,
                     .count = 1,
                     .wall = 0.4 * PNP_MM,
                     .bleed = 3 * PNP_MM,
                     .safe = -1,
                     .notch = TRUE};
    PnpBoxRoom room;
    if (!pnp_keys_read(&definition->reader, definition->root, &box_keys, &given) ||
        !pnp_box_find_room(definition, &given.contents, &room))
        return FALSE;

    if (given.style == TRAY && given.contents.inside == NULL)
        room.depth = MAX(room.depth, SHALLOWEST_TRAY);
    if (given.contents.holds != NULL)
        pnp_note(pnp_reader_place(&definition->reader, given.contents.holds), "guessed-size",
                 "to fold a board, write {file: board.yaml, panels: [2, 2]}; for another size, write "
                 "'inside' instead",
                 "the box is made %s x %s x %s mm inside", pnp_mm(room.face.width).text,
                 pnp_mm(room.face.height).text, pnp_mm(room.depth).text);

    return given.style == TUCK ? add_tuck_box(definition, &given, room, parts)
                               : add_lid_and_tray(definition, &given, room, parts);
}

static const PnpMaking *get_making(const PnpPart *part)
{
    enum { TOOLS = PNP_TOOL_KNIFE | PNP_TOOL_SCORER | PNP_TOOL_GLUE };
    static const PnpStep tucking[] = {{"guide.box", "box", TOOLS}, {0}};
    static const PnpStep walling[] = {{"guide.tray", "tray", TOOLS}, {0}};
    static const PnpMaking tuck_box = {.after_cutting = tucking, .says_how_to_cut = TRUE, .is_solid = TRUE};
    static const PnpMaking tray = {.after_cutting = walling, .says_how_to_cut = TRUE, .is_solid = TRUE};
    return ((const PnpBox *)part)->style == PNP_TUCK_BOX ? &tuck_box : &tray;
}

const PnpKind pnp_box_kind = {
    .name = "box",
    .keys = &box_keys,
    .load = load_parts,
    .pieces = PNP_PIECES_SINGLE,
    .planner = PNP_PLANNER_CARDS_OR_TILES,
    .stock = PNP_STOCK_CARD,
    .is_cut_out = TRUE,
    .get_making = get_making,
};
