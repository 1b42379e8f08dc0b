/* Builds the tree of blocks from Markdown's, which nest soundly, and HTML's, which need not. */
#include "kinds/rulebook/markdown/reading.h"

#include <string.h>

#define CAPTION_LEVEL 4

PnpBlock *pnp_block_new(PnpReading *reading, PnpBlockKind kind)
{
    PnpBlock *block = g_new0(PnpBlock, 1);
    block->kind = kind;
    block->span = pnp_reading_place(reading).span;
    block->rich = pnp_rich_empty();
    block->children = g_ptr_array_new_with_free_func((GDestroyNotify)pnp_block_free);
    reading->block_count++;
    return block;
}

void pnp_block_free(PnpBlock *block)
{
    pnp_rich_clear(&block->rich);
    g_ptr_array_unref(block->children);
    pnp_list_unref(block->drawing.list);
    g_clear_pointer(&block->links, g_array_unref);
    g_clear_pointer(&block->ids, g_ptr_array_unref);
    g_free(block->label);
    g_free(block->target);
    g_free(block->title);
    g_free(block);
}

char *pnp_block_plain_text(const PnpBlock *block)
{
    g_auto(GStrv) parts = g_strsplit(block->rich.text->str, PNP_ICON_CHARACTER, -1);
    return g_strstrip(g_strdelimit(g_strjoinv("", parts), "\n", ' '));
}

static gboolean is_list(PnpBlockKind kind)
{
    return kind == PNP_BLOCK_BULLETS || kind == PNP_BLOCK_NUMBERS;
}

static gboolean is_blank(const GString *text)
{
    return text->str[strspn(text->str, " \n")] == '\0';
}

void pnp_tree_end_paragraph(PnpReading *reading)
{
    PnpBlock *parent = pnp_tree_innermost(reading)->block;
    const PnpBlock *paragraph = g_steal_pointer(&reading->paragraph);
    reading->line_ended = pnp_block_holds_text(parent);
    if (reading->figures == NULL)
        return;

    /* Its figures follow it, or replace a paragraph that held nothing else. */
    if (is_blank(paragraph->rich.text) && paragraph->links == NULL)
        g_ptr_array_remove_index(parent->children, parent->children->len - 1);
    else
        reading->figures->shares_paragraph = TRUE;
    g_ptr_array_add(parent->children, g_steal_pointer(&reading->figures));
}

static void push_level(PnpReading *reading, const PnpBlock *model, PnpBlock *own, const char *tag)
{
    const PnpLevel *outer = pnp_tree_innermost(reading);
    PnpLevel level = {.kind = model->kind,
                      .block = own != NULL ? own : outer->block,
                      .owns_block = own != NULL,
                      .tag = tag,
                      .align = model->align != PNP_ALIGN_START ? model->align : outer->align,
                      .numbering.next = model->number};
    g_array_append_val(reading->levels, level);
}

PnpLevel *pnp_tree_find_list(const PnpReading *reading)
{
    PnpLevel *level = pnp_tree_innermost(reading);
    while (level > (PnpLevel *)reading->levels->data && !is_list(level->kind))
        level--;
    return level;
}

static char *take_number(PnpLevel *list)
{
    PnpNumbering *numbering = &list->numbering;
    char *label = pnp_numbering_spell(numbering->next,
                                      (char)(list->item_style != '\0' ? list->item_style : numbering->style));
    numbering->next += numbering->reversed ? -1 : 1;
    list->item_style = '\0';
    return label;
}

/* Before @item is added to its list. */
static void label_item(PnpReading *reading, PnpBlock *item)
{
    PnpLevel *list = pnp_tree_find_list(reading);
    if (list->kind != PNP_BLOCK_NUMBERS || list->tag == NULL)
        return;

    g_autofree char *by_place =
        pnp_numbering_spell(list->block->number + (int)list->block->children->len, '1');
    item->label = take_number(list);
    if (g_str_equal(item->label, by_place))
        g_clear_pointer(&item->label, g_free);
}

static PnpBlock *add_block(PnpReading *reading, const PnpBlock *model)
{
    PnpBlock *block = pnp_block_new(reading, model->kind);
    block->number = model->number;
    block->loose = model->loose;
    block->align = model->align;
    block->more_columns = model->more_columns;
    block->more_rows = model->more_rows;
    block->is_header = model->is_header;
    if (model->kind == PNP_BLOCK_ITEM)
        label_item(reading, block);

    const PnpLevel *parent = pnp_tree_innermost(reading);
    if (model->align == PNP_ALIGN_START &&
        (model->kind == PNP_BLOCK_HEADING || model->kind == PNP_BLOCK_PARAGRAPH))
        block->align = parent->align;
    g_ptr_array_add(parent->block->children, block);
    return block;
}

/* A table holds only rows, a row only cells, and a list only items. */
static void make_room_for(PnpReading *reading, PnpBlockKind kind)
{
    static const struct {
        PnpBlockKind parent, child;
        const char *tag;
    } rules[] = {{PNP_BLOCK_TABLE, PNP_BLOCK_ROW, "tr"},
                 {PNP_BLOCK_ROW, PNP_BLOCK_CELL, "td"},
                 {PNP_BLOCK_BULLETS, PNP_BLOCK_ITEM, "li"},
                 {PNP_BLOCK_NUMBERS, PNP_BLOCK_ITEM, "li"}};

    for (gsize i = 0; i < G_N_ELEMENTS(rules); i++) {
        PnpBlock model = {.kind = rules[i].child};
        if (pnp_tree_innermost(reading)->block->kind == rules[i].parent && kind != rules[i].child)
            push_level(reading, &model, add_block(reading, &model), rules[i].tag);
    }
}

static void add_marker(PnpReading *reading)
{
    PnpLevel *list = pnp_tree_innermost(reading);
    g_autofree char *number = list->kind == PNP_BLOCK_NUMBERS ? take_number(list) : NULL;
    g_autofree char *marker = number != NULL ? g_strconcat(number, ". ", NULL) : g_strdup("• ");
    pnp_rich_add(&pnp_tree_get_text_block(reading)->rich, marker, strlen(marker), PNP_HANGING);
}

void pnp_tree_open(PnpReading *reading, const PnpBlock *model, const char *tag)
{
    pnp_tree_end_paragraph(reading);
    if (model->kind != PNP_BLOCK_DOCUMENT)
        make_room_for(reading, model->kind);

    gboolean as_lines = pnp_block_holds_text(pnp_tree_innermost(reading)->block);
    if (as_lines && model->kind == PNP_BLOCK_ITEM)
        add_marker(reading);

    gboolean has_block = !as_lines && model->kind != PNP_BLOCK_DOCUMENT;
    push_level(reading, model, has_block ? add_block(reading, model) : NULL, tag);
}

void pnp_tree_open_caption(PnpReading *reading, const char *tag)
{
    PnpBlock model = {.kind = PNP_BLOCK_DOCUMENT};
    const PnpLevel *table = pnp_tree_innermost(reading);
    if (table->kind != PNP_BLOCK_TABLE || !table->owns_block) {
        pnp_tree_open(reading, &model, tag);
        return;
    }

    PnpBlock *caption = pnp_block_new(reading, PNP_BLOCK_HEADING);
    caption->number = CAPTION_LEVEL;
    GPtrArray *siblings = table[-1].block->children;
    g_ptr_array_insert(siblings, (int)siblings->len - 1, caption);
    push_level(reading, caption, caption, tag);
}

static void pop_level(PnpReading *reading)
{
    pnp_tree_end_paragraph(reading);
    PnpLevel level = *pnp_tree_innermost(reading);
    g_array_set_size(reading->levels, reading->levels->len - 1);
    if (level.owns_block && level.tag == NULL && level.kind == PNP_BLOCK_HEADING)
        pnp_reading_take_heading_id(reading, level.block);
    if (!level.owns_block || level.tag == NULL)
        return;

    if (level.kind == PNP_BLOCK_TABLE)
        pnp_table_make_grid(reading, level.block);

    GPtrArray *siblings = pnp_tree_innermost(reading)->block->children;
    if ((level.kind == PNP_BLOCK_TABLE || is_list(level.kind)) && level.block->children->len == 0)
        g_ptr_array_remove_index(siblings, siblings->len - 1);
}

static void keep_levels(PnpReading *reading, guint count)
{
    while (reading->levels->len > count)
        pop_level(reading);
    pnp_tree_end_paragraph(reading);
}

void pnp_tree_close(PnpReading *reading, const char *tag)
{
    guint index = reading->levels->len - 1;
    const PnpLevel *levels = (const PnpLevel *)reading->levels->data;
    while (levels[index].tag != NULL && g_strcmp0(levels[index].tag, tag) != 0)
        index--;

    if (tag != NULL && levels[index].tag == NULL)
        pnp_tree_end_paragraph(reading);
    else
        keep_levels(reading, MAX(index, 1));
}

gboolean pnp_tree_return_to(PnpReading *reading, PnpBlockKind kind, PnpBlockKind or_kind)
{
    const PnpLevel *levels = (const PnpLevel *)reading->levels->data;
    for (guint i = reading->levels->len - 1; levels[i].tag != NULL; i--) {
        if (levels[i].kind == kind || levels[i].kind == or_kind) {
            keep_levels(reading, i + 1);
            return TRUE;
        }
    }
    return FALSE;
}

PnpBlock *pnp_tree_get_text_block(PnpReading *reading)
{
    if (reading->figure != NULL)
        return reading->figure;
    if (reading->paragraph != NULL)
        return reading->paragraph;

    make_room_for(reading, PNP_BLOCK_PARAGRAPH);
    PnpBlock *block = pnp_tree_innermost(reading)->block;
    if (!pnp_block_holds_text(block)) {
        reading->paragraph = add_block(reading, &(PnpBlock){.kind = PNP_BLOCK_PARAGRAPH});
        return reading->paragraph;
    }

    const GString *text = block->rich.text;
    const GArray *stretches = block->rich.stretches;
    gboolean line_has_words =
        text->len > 0 && text->str[text->len - 1] != '\n' &&
        !(g_array_index(stretches, PnpStretch, stretches->len - 1).emphasis & PNP_HANGING);
    if (reading->line_ended && line_has_words)
        pnp_rich_add(&block->rich, "\n", 1, 0);
    reading->line_ended = FALSE;
    return block;
}

gboolean pnp_tree_is_at_space(const PnpReading *reading)
{
    const PnpBlock *block =
        reading->paragraph != NULL ? reading->paragraph : pnp_tree_innermost(reading)->block;
    const GString *text = reading->figure != NULL ? reading->figure->rich.text : block->rich.text;
    return (reading->line_ended && pnp_block_holds_text(block)) || text->len == 0 ||
           g_ascii_isspace(text->str[text->len - 1]);
}
