/* Checks lists of elements once, before any card is drawn, and builds the layouts that they use. */
#include "element/build.h"

#include "base/limits.h"
#include "base/words.h"
#include "data/yaml/conditions.h"
#include "element/resolve.h"
#include "element/rows.h"
#include "part/translations.h"
#include "part/vocabulary.h"

#include <string.h>

static const PnpElementKind *const kinds[] = {&pnp_text_element, &pnp_image_element, &pnp_shape_element,
                                              &pnp_qr_element,   &pnp_group_element, &pnp_use_element};

/* The layouts being expanded round an element, innermost first. */
typedef struct Chain {
    const PnpNode *layout;
    const struct Chain *outer;
} Chain;

typedef struct {
    PnpDefinition *definition;
    const PnpCanvas *canvas;
    PnpReader reader;
    const Chain *chain;
    gboolean strict;
    gboolean has_rows; /* the faces are real, although a layout that a column may choose is not strict */
    int depth;
    int *nodes;
} Builder;

static PnpSequence build_sequence(Builder builder, const PnpNode *list);

const PnpKeyTable *pnp_element_table(int index)
{
    return index < (int)G_N_ELEMENTS(kinds) ? kinds[index]->keys : NULL;
}

static void report_no_kind(const Builder *builder, const PnpNode *node)
{
    static const char *const names[] = {"text", "image", "shape", "qr", "group", "use", NULL};

    for (int i = 0; i < node->count; i++) {
        g_autofree char *hint = pnp_suggest(node->keys[i]->text, names);
        if (hint != NULL) {
            pnp_error(pnp_reader_place(&builder->reader, node->keys[i]), "unknown-key", hint,
                      "unknown key '%s' in an element", node->keys[i]->text);
            return;
        }
    }

    pnp_error(pnp_reader_place(&builder->reader, node), "missing-key", NULL,
              "an element needs one of the keys text, image, shape, qr, group or use");
}

static const PnpElementKind *find_kind(const Builder *builder, const PnpNode *node)
{
    const PnpElementKind *found = NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
        const PnpNode *content = pnp_node_get(node, kinds[i]->name);
        if (content == NULL)
            continue;

        if (found != NULL) {
            pnp_error(pnp_reader_place(&builder->reader, content), "bad-value", "make two elements of it",
                      "an element cannot have both '%s' and '%s'", found->name, kinds[i]->name);
            return NULL;
        }
        found = kinds[i];
    }

    if (found == NULL)
        report_no_kind(builder, node);
    return found;
}

/* Anything but a map, and NULL too, has none. */
static int count_entries(const PnpNode *map)
{
    return map != NULL && map->kind == PNP_MAP ? map->count : 0;
}

static void add_names(GPtrArray *names, PnpArena *arena, const PnpNode *map)
{
    for (int i = 0; i < count_entries(map); i++)
        g_ptr_array_add(names, (gpointer)pnp_name_fold_in(arena, map->keys[i]->text));
}

/* The placeholders that an element brings for itself and those in it. Only their names matter here. */
static const PnpScope *own_scope(const Builder *builder, const PnpElement *element)
{
    PnpArena *arena = builder->reader.arena;
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    if (element->repeat != NULL || element->each != NULL) {
        g_ptr_array_add(names, (gpointer) "$index");
        g_ptr_array_add(names, (gpointer) "$item");
    }
    add_names(names, arena, element->with);
    if (element->each != NULL && element->each->kind == PNP_LIST && element->each->count > 0)
        add_names(names, arena, element->each->items[0]);

    PnpReader reader = builder->reader;
    if (element->table != NULL)
        reader.scope = pnp_element_scope_row(element, 0, &reader);

    if (names->len > 0) {
        const char **copy = pnp_arena_copy(arena, names->pdata, names->len * sizeof(char *));
        PnpPairs pairs = pnp_pairs(reader.scope, (int)names->len, copy, copy);
        reader.scope = pnp_arena_copy(arena, &pairs, sizeof pairs);
    }
    if (element->with == NULL || !pnp_has_text(element->with->text))
        return reader.scope;

    if (builder->strict)
        pnp_fields_check(&reader, element->with);
    return pnp_fields_scope_new(&reader, element->with);
}

/* A mistake in a condition is reported, but does not keep the element from being checked. */
static gboolean check_names(const PnpReader *reader, const PnpElement *element)
{
    if (element->when != NULL)
        pnp_condition_check_names(reader, element->when);
    if (element->unless != NULL)
        pnp_condition_check_names(reader, element->unless);

    const PnpNode *where = pnp_node_get(element->each, "where");
    if (where != NULL)
        pnp_condition_check_names(reader, pnp_condition_compile(reader->arena, where));

    gboolean sound = TRUE;
    for (int i = 0; i < element->node->count; i++) {
        const char *key = element->node->keys[i]->text;
        gboolean checked_elsewhere = g_str_equal(key, "if") || g_str_equal(key, "unless") ||
                                     g_str_equal(key, "group") ||
                                     (g_str_equal(key, "each") && element->table != NULL);
        if (!checked_elsewhere)
            sound &= pnp_check_placeholders(reader, element->node->items[i]);
    }
    return sound;
}

static gboolean check_keys(const Builder *builder, const PnpElement *element)
{
    const PnpReader *reader = &builder->reader;
    g_autofree PnpPlacing *keys = g_memdup2(element->kind->defaults, element->kind->keys_size);
    gboolean sound = pnp_keys_read_fixed(reader, element->node, element->kind->keys, keys);

    PnpRect box;
    if (keys->box != NULL && !keys->box->templated)
        sound &=
            pnp_frame_read_box(&(PnpFrame){.canvas = builder->canvas, .reader = *reader}, keys->box, &box);

    if (element->repeat != NULL && element->each != NULL) {
        pnp_error(pnp_reader_place(reader, element->repeat), "bad-value",
                  "put one of them on a group round it", "an element cannot have both 'repeat' and 'each'");
        sound = FALSE;
    }

    if (element->with != NULL && element->with->kind == PNP_LIST)
        sound &= pnp_read_expect(reader, element->with, PNP_MAP);

    if (builder->has_rows) {
        pnp_condition_check(reader, pnp_node_get(element->each, "where"));
        pnp_condition_check(reader, pnp_node_get(element->node, "if"));
        pnp_condition_check(reader, pnp_node_get(element->node, "unless"));
    }
    if (builder->strict)
        sound &= check_names(reader, element);
    if (builder->strict && element->kind == &pnp_text_element)
        pnp_definition_check_translation(builder->definition, element->content);
    return sound;
}

static gboolean is_open(const Chain *chain, const PnpNode *layout)
{
    for (; chain != NULL; chain = chain->outer)
        if (chain->layout == layout)
            return TRUE;
    return FALSE;
}

static PnpSequence build_layout(Builder builder, const PnpNode *layout)
{
    Chain chain = {layout, builder.chain};
    builder.chain = &chain;
    return build_sequence(builder, layout);
}

/* Any layout may be chosen, so all are built; those for other decks' columns must not be errors here. */
static void build_choices(Builder builder, PnpElement *element)
{
    const PnpNode *layouts = pnp_node_get(builder.definition->root, "layouts");
    element->layouts = pnp_loader_keep(builder.definition->context->loader,
                                       g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                                       (GDestroyNotify)g_hash_table_unref);

    builder.strict = FALSE;
    for (int i = 0; i < count_entries(layouts); i++) {
        if (is_open(builder.chain, layouts->items[i]))
            continue;

        PnpSequence sequence = build_layout(builder, layouts->items[i]);
        g_hash_table_insert(element->layouts, pnp_name_fold(layouts->keys[i]->text),
                            pnp_arena_copy(builder.reader.arena, &sequence, sizeof sequence));
    }
}

static void build_use(const Builder *builder, PnpElement *element)
{
    if (element->content->templated) {
        build_choices(*builder, element);
        return;
    }
    if (g_strcmp0(element->content->text, "none") == 0)
        return;

    const PnpNode *layout = pnp_element_find_layout(builder->definition, element->content);
    if (layout == NULL)
        return;

    if (is_open(builder->chain, layout))
        pnp_error(pnp_reader_place(&builder->reader, element->content), "cycle", NULL,
                  "the layout '%s' uses itself in a cycle", element->content->text);
    else
        element->children = build_layout(*builder, layout);
}

/* So that a table's review knows whose tags and looks are printed. */
static void note_shown_names(const Builder *builder, const PnpElement *element)
{
    const PnpDefinition *definition = builder->definition;
    gboolean is_rich = pnp_map_may_have_markup(element->node, PNP_MARKUP_RICH);
    if (element->content->template != NULL)
        pnp_expression_list_names(element->content->template,
                                  is_rich ? definition->rich_names : definition->plain_names);
}

/* A template's elements count from the trim, whatever the definition says. */
static double find_origin(const Builder *builder, const PnpNode *node)
{
    static const char *const keys[] = {"box", "at", "points", "from", "to"};
    for (gsize i = 0; i < G_N_ELEMENTS(keys) && builder->definition->origin_beyond_cut > 0; i++) {
        const PnpNode *place = pnp_node_get(node, keys[i]);
        if (place != NULL && pnp_span_is_users(place->span))
            return !builder->canvas->is_cell ? builder->definition->origin_beyond_cut : 0;
    }
    return 0;
}

gboolean pnp_sequence_has_die(const PnpSequence *sequence)
{
    for (int i = 0; i < sequence->count; i++)
        if (sequence->elements[i].has_die)
            return TRUE;
    return FALSE;
}

static void note_die(const Builder *builder, PnpElement *element)
{
    const PnpNode *die = element->kind == &pnp_shape_element ? pnp_node_get(element->node, "die") : NULL;
    if (die != NULL && builder->strict && !builder->canvas->takes_die)
        pnp_warning(pnp_reader_place(&builder->reader, die), "stray-cut", "leave out 'die'",
                    "nothing is cut or folded here: only a deck, a board and a box have a die");

    element->has_die = die != NULL || pnp_sequence_has_die(&element->children);
    g_autoptr(GList) choices = element->layouts != NULL ? g_hash_table_get_values(element->layouts) : NULL;
    for (const GList *choice = choices; choice != NULL; choice = choice->next)
        element->has_die |= pnp_sequence_has_die(choice->data);
}

static gboolean build_element(Builder builder, const PnpNode *typed, PnpElement *element)
{
    const PnpNode *node = pnp_element_resolve_keys(builder.definition, typed, builder.nodes);
    if (node == NULL)
        return FALSE;
    const PnpElementKind *kind = find_kind(&builder, node);
    if (kind == NULL)
        return FALSE;
    if (kind == &pnp_text_element)
        node = pnp_element_apply_markup(builder.definition, node);

    *element =
        (PnpElement){.kind = kind,
                     .number = builder.definition->element_count++,
                     .lasting = element,
                     .typed = typed,
                     .origin_beyond_cut = find_origin(&builder, node),
                     .node = node,
                     .content = pnp_node_get(node, kind->name),
                     .when = pnp_condition_compile(builder.reader.arena, pnp_node_get(node, "if")),
                     .unless = pnp_condition_compile(builder.reader.arena, pnp_node_get(node, "unless")),
                     .repeat = pnp_node_get(node, "repeat"),
                     .each = pnp_node_get(node, "each"),
                     .with = pnp_node_get(node, "with")};

    if (builder.has_rows && element->each != NULL &&
        !pnp_element_load_table(element, builder.definition, &builder.reader))
        return FALSE;
    if (builder.has_rows && kind == &pnp_text_element && builder.definition->has_rich_text)
        note_shown_names(&builder, element);

    builder.reader.scope = own_scope(&builder, element);
    gboolean sound = check_keys(&builder, element);
    if (sound)
        pnp_element_report_idle_keys(&builder.reader, element, typed);

    if (kind == &pnp_group_element && element->content->kind == PNP_LIST)
        element->children = build_sequence(builder, element->content);
    else if (kind == &pnp_use_element)
        build_use(&builder, element);
    note_die(&builder, element);
    return sound;
}

static PnpSequence build_sequence(Builder builder, const PnpNode *list)
{
    PnpSequence sequence = {0};
    if (*builder.nodes > PNP_MAX_NODES || !pnp_read_expect(&builder.reader, list, PNP_LIST))
        return sequence;

    for (int i = 0; i < list->count; i++)
        *builder.nodes += 1 + 2 * list->items[i]->count;
    builder.depth++;
    if (builder.depth > PNP_MAX_DEPTH || *builder.nodes > PNP_MAX_NODES) {
        pnp_error(pnp_reader_place(&builder.reader, list), "limit", NULL,
                  "layouts that use each other pass the limit of %s",
                  builder.depth > PNP_MAX_DEPTH ? "64 deep" : "a million nodes");
        *builder.nodes = PNP_MAX_NODES + 1;
        return sequence;
    }

    sequence.elements = pnp_arena_new(builder.reader.arena, PnpElement, list->count);
    for (int i = 0; i < list->count; i++)
        if (build_element(builder, list->items[i], &sequence.elements[sequence.count]))
            sequence.count++;
    return sequence;
}

static Builder start(PnpDefinition *definition, const PnpCanvas *canvas, gboolean strict, int *nodes)
{
    Builder builder = {.definition = definition,
                       .canvas = canvas,
                       .reader = definition->reader,
                       .strict = strict,
                       .has_rows = strict,
                       .nodes = nodes};
    builder.reader.scope = pnp_canvas_get_scope(canvas, definition);
    builder.reader.whole = canvas->size;
    return builder;
}

PnpSequence pnp_sequence_build(PnpDefinition *definition, const PnpNode *list, const PnpCanvas *canvas,
                               gboolean strict)
{
    int nodes = 0;
    PnpSequence sequence = build_sequence(start(definition, canvas, strict, &nodes), list);
    return nodes <= PNP_MAX_NODES ? sequence : (PnpSequence){0};
}

void pnp_layouts_check(PnpDefinition *definition)
{
    const PnpNode *layouts = pnp_node_get(definition->root, "layouts");
    int nodes = 0;
    Builder builder = start(definition, &(PnpCanvas){.size = {100 * PNP_MM, 100 * PNP_MM}}, FALSE, &nodes);
    for (int i = 0; i < count_entries(layouts); i++)
        build_layout(builder, layouts->items[i]);
}
