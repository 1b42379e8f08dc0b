/* How often an element stands, and with which placeholders: `if`, `unless`, `with`, `repeat` and `each`. */
#include "base/limits.h"
#include "base/words.h"
#include "data/yaml/conditions.h"
#include "data/yaml/lists.h"
#include "element/rows.h"

/* Returns: (nullable): a scope with the entries of @map, filled in from @reader's. */
static const PnpScope *scope_of_map(const PnpReader *reader, const PnpNode *map)
{
    const char **names = pnp_arena_new(reader->arena, const char *, map->count);
    const char **values = pnp_arena_new(reader->arena, const char *, map->count);

    for (int i = 0; i < map->count; i++) {
        names[i] = pnp_name_fold_in(reader->arena, map->keys[i]->text);
        values[i] = pnp_read_prose(reader, map->items[i]);
        if (values[i] == NULL)
            return NULL;
    }

    PnpPairs pairs = pnp_pairs(reader->scope, map->count, names, values);
    return pnp_arena_copy(reader->arena, &pairs, sizeof pairs);
}

static const PnpScope *scope_of_repetition(const PnpReader *outer, int index, const PnpNode *item)
{
    static const char *const names[] = {"$index", "$item"};
    PnpReader reader = *outer;
    const char **values = pnp_arena_new(reader.arena, const char *, 2);
    values[0] = pnp_arena_printf(reader.arena, "%d", index + 1);
    values[1] = item != NULL && item->text != NULL ? item->text : values[0];

    PnpPairs pairs = pnp_pairs(reader.scope, 2, names, values);
    reader.scope = pnp_arena_copy(reader.arena, &pairs, sizeof pairs);
    return item != NULL && item->kind == PNP_MAP ? scope_of_map(&reader, item) : reader.scope;
}

/* Whether its content, or that of an element in it, has a placeholder for the column. */
static gboolean shows_column(const PnpElement *element, const char *column)
{
    for (int i = 0; i < element->children.count; i++)
        if (shows_column(&element->children.elements[i], column))
            return TRUE;
    if (element->content->template == NULL)
        return FALSE;

    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    pnp_expression_list_names(element->content->template, names);
    return g_hash_table_contains(names, column);
}

/* A column that only switches an element may say "N" for no; one that is printed may mean north. */
static void check_switch(const PnpElement *element, const PnpExpression *condition, const PnpReader *reader)
{
    if (condition->kind != PNP_EXPRESSION_NAME || !pnp_span_is_users(condition->span))
        return;

    const char *cell = pnp_scope_lookup(reader->scope, condition->name.folded);
    if (cell == NULL || !pnp_text_sounds_false(cell) ||
        (condition == element->when && shows_column(element, condition->name.folded)))
        return;

    g_autofree char *hint = g_strdup_printf("write no or leave the cell blank, or test for {%s: \"!= %s\"}",
                                            condition->name.typed, cell);
    pnp_flaw((PnpPlace){reader->diags, condition->span, reader->subject}, "doubtful-truth", hint,
             "'%s' in the column '%s' counts as yes", cell, condition->name.typed);
}

/* "Off" switches an element off, unless it is the word that the element is there to print. */
static gboolean prints_off(const PnpElement *element, const PnpExpression *condition, const PnpReader *reader)
{
    if (condition != element->when || condition->kind != PNP_EXPRESSION_NAME)
        return FALSE;

    const char *cell = pnp_scope_lookup(reader->scope, condition->name.folded);
    return cell != NULL && g_ascii_strcasecmp(cell, "off") == 0 &&
           shows_column(element, condition->name.folded);
}

static gboolean holds(const PnpElement *element, const PnpExpression *condition, const PnpReader *reader)
{
    PnpReader original = pnp_reader_original(reader);
    if (!pnp_condition_holds(&original, condition))
        return prints_off(element, condition, reader);

    check_switch(element, condition, reader);
    return TRUE;
}

gboolean pnp_element_applies(const PnpElement *element, const PnpReader *reader)
{
    return (element->when == NULL || holds(element, element->when, reader)) &&
           (element->unless == NULL || !holds(element, element->unless, reader));
}

static gboolean spend(const PnpFrame *frame, const PnpElement *element, double wanted)
{
    if (*frame->budget > 0 && wanted <= PNP_MAX_OPERATIONS) {
        --*frame->budget;
        return TRUE;
    }

    if (*frame->budget >= 0)
        pnp_error(pnp_reader_place(&frame->reader, element->content), "limit", NULL,
                  "the elements pass the limit of " PNP_FACE_LIMIT);
    *frame->budget = -1;
    return FALSE;
}

/* Returns FALSE after an error, which would only come again. */
static gboolean stand_once(const PnpElement *element, PnpFrame frame, int index, PnpRepetitionVisitor visit,
                           gpointer data)
{
    if (!spend(&frame, element, frame.repeats))
        return FALSE;

    if (element->with != NULL && element->with->kind == PNP_MAP) {
        frame.reader.scope = scope_of_map(&frame.reader, element->with);
        if (frame.reader.scope == NULL)
            return FALSE;
    } else if (element->with != NULL && pnp_has_text(element->with->text)) {
        const char *key = pnp_read_column(&frame.reader, element->with);
        if (key == NULL || pnp_text_is_blank(key))
            return key != NULL;
        frame.reader.scope = pnp_scope_as_other_row(pnp_fields_scope_new(&frame.reader, element->with));
    }

    if (!pnp_element_applies(element, &frame.reader))
        return TRUE;
    return visit(element, &frame, index, data);
}

static int count_repeats(const PnpReader *reader, const PnpNode *repeat)
{
    const char *text = pnp_read_text(reader, repeat);
    int count = 0;
    if (text == NULL || pnp_text_is_blank(text) || !pnp_read_integer(reader, repeat, &count))
        return 0;

    if (count < 0)
        pnp_error(pnp_reader_place(reader, repeat), "bad-value", NULL, "'repeat' cannot be negative");
    return MAX(count, 0);
}

void pnp_element_repeat(const PnpElement *element, const PnpFrame *frame, gboolean fleeting,
                        PnpRepetitionVisitor visit, gpointer data)
{
    if (element->repeat == NULL && element->each == NULL) {
        stand_once(element, *frame, 0, visit, data);
        return;
    }

    const PnpNode *items = NULL;
    g_autoptr(GArray) rows = NULL;
    if (element->each != NULL && element->each->kind == PNP_MAP) {
        rows = pnp_element_choose_rows(element, &frame->reader, frame->budget);
    } else if (element->each != NULL) {
        items = pnp_values_read(&frame->reader, element->each, PNP_MAX_OPERATIONS, PNP_FACE_LIMIT);
        if (items == NULL)
            return;
    }

    int count = rows != NULL ? (int)rows->len : 0;
    if (rows == NULL)
        count = items != NULL ? items->count : count_repeats(&frame->reader, element->repeat);

    for (int i = 0; i < count; i++) {
        g_auto(PnpArena) arena = {0};
        PnpFrame inside = *frame;
        inside.repeats *= count;
        if (fleeting)
            inside.reader.arena = &arena;

        if (rows != NULL)
            inside.reader.scope = pnp_scope_as_other_row(
                pnp_element_scope_row(element, g_array_index(rows, int, i), &inside.reader));
        inside.reader.scope = scope_of_repetition(&inside.reader, i, items != NULL ? items->items[i] : NULL);
        if (inside.reader.scope == NULL || !stand_once(element, inside, i, visit, data))
            return;
    }
}
