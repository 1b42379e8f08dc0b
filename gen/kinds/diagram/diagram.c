/* The diagram kind: its keys, and the one-sided piece that shows a stone game or a position. */
#include "kinds/diagram/diagram.h"

#include "base/length.h"
#include "base/limits.h"
#include "base/words.h"

/* In the order of PnpStoneGame. */
static const char *const games[] = {"bachet", "kayles", "nim", "sigma", "fair-exchange", "tsyanshidzi", NULL};

#define KEY(...) PNP_KEY(PnpDiagramKeys, __VA_ARGS__)
static const PnpKey keys_of_diagram[] = {
    KEY(game, "stones", PNP_KEY_CHOICE, "The stone game that is shown move by move", .choices = games),
    KEY(start, "start", PNP_KEY_ANY, "The stone game's first position, such as [7, 5, 3] or ooooo"),
    KEY(take, "take", PNP_KEY_INTEGER, "The most stones that a move of Bachet's game may take", .min = 1,
        .max = PNP_MAX_STONES),
    KEY(moves, "moves", PNP_KEY_ANY, "The position after each move, or best for perfect play. Default: none"),
    KEY(title, "title", PNP_KEY_PROSE, "The heading of a stone game. Default: the game's name"),
    KEY(players, "players", PNP_KEY_LIST, "The names of a stone game's two players, the first to move first"),
    KEY(board, "board", PNP_KEY_PATH, "The board on which a position is shown"),
    KEY(size, "size", PNP_KEY_SIZE, "The area of a position that has no board"),
    KEY(deck, "deck", PNP_KEY_PATH, "The deck that placed cards come from"),
    KEY(place, "place", PNP_KEY_LIST, "Cards, stones, marks and text, painted in order",
        .inner = &pnp_place_keys),
    KEY(draw, "draw", PNP_KEY_ELEMENTS, "Elements painted over a position"),
    KEY(crop, "crop", PNP_KEY_ANY, "The cells to show, such as c3:f6. Default: the whole board"),
    KEY(margin, "margin", PNP_KEY_EDGES, "Room round the drawing. Default: 0, or 4 round a stone game"),
    KEY(scale, "scale", PNP_KEY_NUMBER, "Enlarges or shrinks the whole diagram. Default: 1", .min = 0.01,
        .max = 100),
    KEY(width, "width", PNP_KEY_LENGTH, "How wide the whole diagram prints, instead of a scale",
        .min = 5 * PNP_MM, .max = PNP_MAX_LENGTH),
    KEY(label_size, "label-size", PNP_KEY_POINTS,
        "The printed size of coordinates, cell numbers and labels. Default: they shrink with the diagram",
        .min = 4, .max = 72),
    KEY(fade, "fade", PNP_KEY_NUMBER, "Makes the board paler, from 0% (the default) to 100%", .min = 0,
        .max = 1),
    KEY(figures, "figures", PNP_KEY_MAP, "Several diagrams by name, each with keys that replace the file's"),
    KEY(as_figure, "as-figure", PNP_KEY_MAP,
        "Keys that replace the others where a rulebook or a kit's first page shows it"),
};
static const PnpKeyTable diagram_keys = PNP_KEY_TABLE("a diagram", keys_of_diagram, &pnp_common_keys);

static const char *const stone_game_keys[] = {"start", "take", "moves", "title", "players", NULL};
static const char *const position_keys[] = {"board", "size", "deck", "place", "draw", "crop", "fade", NULL};

gboolean pnp_diagram_check_size(const PnpReader *reader, const PnpNode *node, PnpSize size, double scale)
{
    if (MAX(size.width, size.height) * scale <= PNP_MAX_LENGTH + PNP_EPSILON)
        return TRUE;

    pnp_error(pnp_reader_place(reader, node), "limit", "show less, or give a smaller 'scale'",
              "the diagram would measure %s x %s mm; the limit is 5 m a side",
              pnp_mm(size.width * scale).text, pnp_mm(size.height * scale).text);
    return FALSE;
}

gboolean pnp_diagram_check_weight(const PnpReader *reader, const PnpNode *node, gint64 operations)
{
    if (operations <= PNP_MAX_OPERATIONS)
        return TRUE;

    pnp_error(pnp_reader_place(reader, node), "limit", "show less in one diagram",
              "the diagram is too large to draw; the limit is a million drawing operations");
    return FALSE;
}

static gboolean refuse_keys(const PnpDefinition *definition, const PnpNode *root, const char *const *names,
                            const char *why)
{
    gboolean ok = TRUE;
    for (int i = 0; i < root->count; i++) {
        if (g_strv_contains(names, root->keys[i]->text)) {
            pnp_error(pnp_reader_place(&definition->reader, root->keys[i]), "conflicting-keys",
                      "a diagram shows either a stone game or a position", "'%s' %s", root->keys[i]->text,
                      why);
            ok = FALSE;
        }
    }
    return ok;
}

static gboolean draw_either(PnpDefinition *definition, const PnpDiagramKeys *keys, PnpFigures *figures,
                            PnpDrawing *drawing)
{
    if (pnp_node_get(keys->root, "stones") == NULL)
        return refuse_keys(definition, keys->root, stone_game_keys, "needs 'stones' to name the game") &&
               pnp_diagram_draw_position(definition, keys, figures, drawing);

    gboolean ok = refuse_keys(definition, keys->root, position_keys, "does not go with 'stones'");
    g_autoptr(PnpMatch) match = pnp_diagram_read_match(definition, keys);
    return ok && match != NULL && pnp_diagram_draw_match(definition, keys, match, drawing);
}

static PnpList *draw_diagram(const PnpPart *part, int piece G_GNUC_UNUSED, PnpSide side G_GNUC_UNUSED)
{
    return pnp_list_ref(((const PnpDiagram *)part)->face);
}

static PnpList *scale_drawing(const PnpDrawing *drawing, PnpSize *size)
{
    *size = (PnpSize){drawing->page.width * drawing->scale, drawing->page.height * drawing->scale};
    PnpList *face = pnp_list_new();
    pnp_list_place(face, drawing->list, pnp_matrix_between(drawing->page, pnp_rect_of_size(*size)));
    return face;
}

/* The definition's faults have been told, and the width is not its choice, so this reports nothing. */
static PnpList *draw_narrower(const PnpPart *part, double width, double least, PnpSize *size)
{
    const PnpDiagram *diagram = (const PnpDiagram *)part;
    PnpDiagramKeys keys = diagram->keys;
    if (keys.label_size < least || keys.label_size * width / part->size.width >= least)
        return NULL;

    keys.width = width;
    keys.label_size = least;

    g_autoptr(PnpDiags) diags = pnp_diags_new();
    PnpDefinition quiet = *diagram->definition;
    quiet.arena = (PnpArena){0};
    quiet.reader.arena = &quiet.arena;
    quiet.reader.diags = diags;

    g_autoptr(PnpList) list = pnp_list_new();
    PnpDrawing drawing = {.list = list, .elements = diagram->elements};
    PnpFigures *figures = pnp_figures_new_beside(diagram->figures);
    PnpList *face = draw_either(&quiet, &keys, figures, &drawing) ? scale_drawing(&drawing, size) : NULL;
    pnp_figures_free(figures);
    pnp_arena_clear(&quiet.arena);
    return face;
}

static void clear_diagram(PnpPart *part)
{
    PnpDiagram *diagram = (PnpDiagram *)part;
    pnp_list_unref(diagram->face);
    pnp_figures_free(diagram->figures);
}

/* Lays @over, a figure or `as-figure`, over @root. Returns: (nullable): NULL after errors. */
static const PnpNode *lay_over(PnpDefinition *definition, const PnpNode *root, const PnpNode *over)
{
    const PnpReader *reader = &definition->reader;
    if (!pnp_read_expect(reader, over, PNP_MAP))
        return NULL;

    /* Colours, fonts and the like are set up once. */
    for (int i = 0; i < over->count; i++) {
        const char *key = over->keys[i]->text;
        if (pnp_keys_find(&pnp_common_keys, key) != NULL || g_str_equal(key, "figures") ||
            g_str_equal(key, "as-figure")) {
            pnp_error(pnp_reader_place(reader, over->keys[i]), "conflicting-keys", "move it to the top level",
                      "'%s' holds for the whole file, not for one figure", key);
            return NULL;
        }
    }

    PnpArena *arena = &definition->arena;
    if (pnp_node_get(over, "scale") != NULL || pnp_node_get(over, "width") != NULL)
        root = pnp_node_without(arena, pnp_node_without(arena, root, "scale"), "width");
    return pnp_node_merge(arena, root, over);
}

static gboolean read_keys(const PnpDefinition *definition, PnpDiagramKeys *keys)
{
    if (!pnp_keys_read(&definition->reader, keys->root, &diagram_keys, keys))
        return FALSE;

    const PnpNode *scale = pnp_node_get(keys->root, "scale");
    if (scale == NULL || keys->width == 0)
        return TRUE;

    pnp_error(pnp_reader_place(&definition->reader, scale), "conflicting-keys", "keep one of them",
              "'scale' and 'width' both say how large the diagram prints");
    return FALSE;
}

/* Those of `as-figure` are checked wherever the diagram is printed. */
static gboolean choose_keys(PnpDefinition *definition, const PnpNode *root, PnpDiagramKeys *keys)
{
    *keys = (PnpDiagramKeys){.root = pnp_node_without(&definition->arena, root, "as-figure"), .scale = 1};
    PnpDiagramKeys shown = *keys;
    const PnpNode *over = pnp_node_get(root, "as-figure");
    if (!read_keys(definition, keys))
        return FALSE;
    if (over == NULL)
        return TRUE;

    shown.root = lay_over(definition, keys->root, over);
    if (shown.root == NULL || !read_keys(definition, &shown))
        return FALSE;
    if (definition->load.as_figure)
        *keys = shown;
    return TRUE;
}

static PnpPart *load_diagram(PnpDefinition *definition, const PnpNode *root, const PnpFigures *loaded)
{
    PnpDiagramKeys keys;
    if (!choose_keys(definition, root, &keys))
        return NULL;

    g_autoptr(PnpPart) part = pnp_definition_new_part(definition, sizeof(PnpDiagram), &pnp_diagram_kind);
    PnpDiagram *diagram = (PnpDiagram *)part;
    diagram->figures = pnp_figures_new_beside(loaded);
    diagram->definition = definition;
    diagram->keys = keys;
    part->is_window = TRUE;
    part->draw = draw_diagram;
    part->describe = pnp_diagram_describe;
    part->clear = clear_diagram;

    g_autoptr(PnpList) list = pnp_list_new();
    PnpDrawing drawing = {.list = list};
    if (!draw_either(definition, &keys, diagram->figures, &drawing))
        return NULL;

    diagram->elements = drawing.elements;
    diagram->canvas = drawing.canvas;
    diagram->face = scale_drawing(&drawing, &part->size);
    pnp_part_set_single(part, 1, FALSE);
    return g_steal_pointer(&part);
}

static PnpPart *load_figure(PnpDefinition *definition, const char *name, const PnpNode *figure,
                            const PnpFigures *loaded)
{
    PnpArena *arena = &definition->arena;
    const PnpNode *root = lay_over(definition, pnp_node_without(arena, definition->root, "figures"), figure);
    PnpPart *part = root != NULL ? load_diagram(definition, root, loaded) : NULL;
    if (part == NULL)
        return NULL;

    g_autofree char *stem = pnp_safe_file_name(name);
    part->stem = pnp_arena_printf(arena, "%s-%s", definition->stem, stem);
    part->name = pnp_arena_printf(arena, "%s: %s", definition->name, name);
    part->id = name;
    part->pieces[0].name = name;
    part->pieces[0].subject.name = name;
    return part;
}

static gboolean load_figures(PnpDefinition *definition, const PnpNode *figures, const PnpFigures *loaded,
                             GPtrArray *parts)
{
    if (!pnp_read_expect(&definition->reader, figures, PNP_MAP))
        return FALSE;
    if (figures->count == 0) {
        pnp_error(pnp_reader_place(&definition->reader, figures), "bad-value", NULL,
                  "'figures' names no figure");
        return FALSE;
    }

    gboolean ok = TRUE;
    for (int i = 0; i < figures->count; i++)
        ok &=
            pnp_parts_add(parts, load_figure(definition, figures->keys[i]->text, figures->items[i], loaded));
    return ok;
}

static gboolean load_parts(PnpDefinition *definition, GPtrArray *parts)
{
    const PnpNode *figures = pnp_node_get(definition->root, "figures");
    PnpFigures *loaded = pnp_figures_new(&definition->load);
    gboolean ok = figures != NULL ? load_figures(definition, figures, loaded, parts)
                                  : pnp_parts_add(parts, load_diagram(definition, definition->root, loaded));
    pnp_figures_free(loaded);
    return ok;
}

const PnpKind pnp_diagram_kind = {
    .name = "diagram",
    .keys = &diagram_keys,
    .load = load_parts,
    .pieces = PNP_PIECES_SINGLE,
    .planner = PNP_PLANNER_LEAVES,
    .stock = PNP_STOCK_PAPER,
    .is_illustration = TRUE,
    .draw_narrower = draw_narrower,
};
