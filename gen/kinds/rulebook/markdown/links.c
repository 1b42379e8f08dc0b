/* Reads links, and the ids that references lead to. */
#include "kinds/rulebook/markdown/reading.h"

#include <string.h>

/* Returns: (nullable): the block that text would go to, if that is open already. */
static PnpBlock *find_open_block(const PnpReading *reading)
{
    if (reading->figure != NULL)
        return reading->figure;
    if (reading->paragraph != NULL)
        return reading->paragraph;

    PnpBlock *block = pnp_tree_innermost(reading)->block;
    return pnp_block_holds_text(block) ? block : NULL;
}

void pnp_reading_start_link(PnpReading *reading, PnpSpan span)
{
    const PnpBlock *block = find_open_block(reading);
    reading->link.block = block;
    reading->link.start = block != NULL ? (int)block->rich.text->len : 0;
    reading->link.span = span;
}

/* Returns: (nullable): the "id" of "#id", or of "rules.md#id" in rules.md. */
static const char *find_id(const PnpReading *reading, const char *address)
{
    const char *sign = strchr(address, '#');
    if (sign == NULL || sign == address)
        return sign != NULL ? sign + 1 : NULL;

    const char *file = g_str_has_prefix(address, "./") ? address + 2 : address;
    g_autofree char *named = g_strndup(file, sign - file);
    g_autofree char *own = g_path_get_basename(reading->input->source->path);
    return g_str_equal(named, own) ? sign + 1 : NULL;
}

/* Returns: (transfer full) (nullable): what a reader would type or dial; NULL for a link to a file. */
static char *spell_address(const char *address)
{
    if (strstr(address, "://") != NULL || g_str_has_prefix(address, "www."))
        return g_strdup(address);
    if (g_ascii_strncasecmp(address, "mailto:", strlen("mailto:")) != 0 && !g_str_has_prefix(address, "tel:"))
        return NULL;

    const char *whom = strchr(address, ':') + 1;
    gsize length = strcspn(whom, "?");
    return length > 0 ? g_strndup(whom, length) : NULL;
}

/* Paper cannot be clicked, so a link to the web prints its address. That of a figure joins its caption. */
static void print_address(const PnpReading *reading, PnpBlock *block, const char *address)
{
    PnpRich *rich = &block->rich;
    if (g_str_has_suffix(rich->text->str, address))
        return;

    gboolean alone = block->kind == PNP_BLOCK_FIGURE && rich->text->len == 0;
    g_autofree char *aside = alone ? g_strdup(address) : g_strdup_printf(" (%s)", address);
    pnp_rich_add(rich, aside, strlen(aside), pnp_reading_emphasis(reading));
}

static void clear_link(gpointer data)
{
    PnpBlockLink *link = data;
    g_free(link->id);
    g_free(link->address);
}

static void add_link(PnpBlock *block, PnpBlockLink link)
{
    if (block->links == NULL) {
        block->links = g_array_new(FALSE, FALSE, sizeof(PnpBlockLink));
        g_array_set_clear_func(block->links, clear_link);
    }

    link.end = (int)block->rich.text->len;
    link.start = MIN(link.start, link.end);
    g_array_append_val(block->links, link);
}

void pnp_reading_end_link(PnpReading *reading, const char *address)
{
    g_autofree char *unescaped = g_uri_unescape_string(address, NULL);
    const char *plain = unescaped != NULL && g_utf8_validate(unescaped, -1, NULL) ? unescaped : address;
    const char *id = find_id(reading, plain);
    g_autofree char *spelt = spell_address(plain);
    gboolean is_printed = spelt != NULL;

    PnpBlock *figure = g_steal_pointer(&reading->last_figure);
    if (reading->images > 0 && reading->figure == NULL)
        return;

    /* A link without words opens a paragraph only if it will print some itself. */
    PnpBlock *block = figure != NULL ? figure : find_open_block(reading);
    if (figure == NULL && (is_printed || (block == NULL && id != NULL && *id != '\0')))
        block = pnp_tree_get_text_block(reading);
    if (block == NULL)
        return;

    if (is_printed)
        print_address(reading, block, spelt);
    add_link(block, (PnpBlockLink){.start = block == reading->link.block ? reading->link.start : 0,
                                   .span = reading->link.span,
                                   .id = g_strdup(id),
                                   .address = id == NULL ? g_strdup(address) : NULL,
                                   .is_round_figure = figure != NULL && reading->figure == NULL});
}

static void add_id(GPtrArray **ids, const char *id, gsize length)
{
    if (*ids == NULL)
        *ids = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(*ids, g_strndup(id, length));
}

void pnp_reading_give_ids(PnpReading *reading, PnpBlock *block)
{
    g_autoptr(GPtrArray) waiting = g_steal_pointer(&reading->waiting_ids);
    for (guint i = 0; waiting != NULL && i < waiting->len; i++)
        add_id(&block->ids, waiting->pdata[i], strlen(waiting->pdata[i]));
}

void pnp_reading_add_id(PnpReading *reading, const char *id)
{
    add_id(&reading->waiting_ids, id, strlen(id));
    PnpBlock *block = find_open_block(reading);
    if (block != NULL && block->rich.text->str[strspn(block->rich.text->str, " \n")] != '\0')
        pnp_reading_give_ids(reading, block);
}

/* It has a letter, so that "Card {#12}" prints as typed. */
static gboolean is_id(const char *start, const char *end)
{
    gboolean has_letter = FALSE;
    for (const char *at = start; at < end; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (!g_unichar_isalnum(character) && !g_unichar_ismark(character) && strchr("-_.:", *at) == NULL)
            return FALSE;
        has_letter |= g_unichar_isalpha(character);
    }
    return has_letter;
}

gboolean pnp_block_take_id(PnpBlock *block, const char *start, const char *end)
{
    if (!is_id(start, end))
        return FALSE;

    add_id(&block->ids, start, end - start);
    return TRUE;
}

static void cut_text(PnpBlock *block, int length)
{
    GArray *stretches = block->rich.stretches;
    guint kept = 1;
    while (g_array_index(stretches, PnpStretch, kept - 1).end < length)
        kept++;
    g_array_set_size(stretches, kept);
    g_array_index(stretches, PnpStretch, kept - 1).end = length;
    g_string_truncate(block->rich.text, length);

    for (guint i = 0; block->links != NULL && i < block->links->len; i++) {
        PnpBlockLink *link = &g_array_index(block->links, PnpBlockLink, i);
        link->start = MIN(link->start, length);
        link->end = MIN(link->end, length);
    }
}

/* Whether what has been read ends in @braces as they stand: not in code, and without a backslash. */
static gboolean was_typed_plainly(const PnpReading *reading, const char *braces)
{
    gsize length = strlen(braces), read = reading->cursor - reading->text->str;
    return read > length && strncmp(reading->cursor - length, braces, length) == 0 &&
           reading->cursor[-(gssize)length - 1] != '\\' && strchr(" \t\r\n#", *reading->cursor) != NULL;
}

void pnp_reading_take_heading_id(PnpReading *reading, PnpBlock *heading)
{
    const GString *text = heading->rich.text;
    const char *open = g_strrstr(text->str, "{#"), *close = text->str + text->len - 1;
    if (open == NULL || *close != '}' || !is_id(open + 2, close) || !was_typed_plainly(reading, open))
        return;

    int length = (int)(open - text->str);
    while (length > 0 && g_ascii_isspace(text->str[length - 1]))
        length--;
    if (length == 0)
        return;

    add_id(&heading->ids, open + 2, close - open - 2);
    cut_text(heading, length);
}
