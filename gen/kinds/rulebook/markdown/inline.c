/* Adds what stands in a rulebook's lines: words and pictures. */
#include "kinds/rulebook/markdown/reading.h"

#include "base/length.h"
#include "base/words.h"
#include "kinds/rulebook/markdown/address.h"
#include "kinds/rulebook/markdown/enrich.h"

#include <string.h>

#define LONGEST_QUOTED 20

/* Returns: (nullable): @text in Unicode's small characters, where the bundled fonts have them all. */
static char *shift_characters(const char *text, gboolean raised)
{
    const char *plain = raised ? "0123456789+-−=()n ,*®™" : "0123456789 ,";
    const char *small = raised ? "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ ,*®™" : "₀₁₂₃₄₅₆₇₈₉ ,";

    g_autoptr(GString) shifted = g_string_new(NULL);
    for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at)) {
        const char *found = g_utf8_strchr(plain, -1, g_utf8_get_char(at));
        if (found == NULL)
            return NULL;
        g_string_append_unichar(shifted, g_utf8_get_char(g_utf8_offset_to_pointer(
                                             small, g_utf8_pointer_to_offset(plain, found))));
    }
    return g_string_free(g_steal_pointer(&shifted), FALSE);
}

static char *shift(const PnpReading *reading, const char *text)
{
    static const char *const ordinals[] = {"st", "nd", "rd", "th", "e", "er", "re", NULL};
    gboolean raised = reading->html.raised > 0;
    char *shifted = shift_characters(text, raised);
    if (shifted != NULL)
        return shifted;

    g_autofree char *quoted = pnp_shorten(text, LONGEST_QUOTED);
    if (!g_strv_contains(ordinals, text))
        pnp_flaw(pnp_reading_place(reading), "unread-html", "only digits can be raised or lowered",
                 "'%s' is printed on the line, not %s it", quoted, raised ? "above" : "below");
    return g_strdup(text);
}

void pnp_reading_add_words(PnpReading *reading, const char *text, gsize length)
{
    while (reading->html.after_tag && length > 0 && (*text == ' ' || *text == '\t') &&
           pnp_tree_is_at_space(reading)) {
        text++;
        length--;
    }
    if (length == 0)
        return;

    g_autofree char *typed = g_strndup(text, length);
    g_autofree char *unified = pnp_unify_line_ends(typed);
    const char *words = unified != NULL ? unified : typed;
    g_autofree char *shifted =
        reading->html.raised + reading->html.lowered > 0 ? shift(reading, words) : NULL;
    if (shifted != NULL)
        words = shifted;

    PnpBlock *block = pnp_tree_get_text_block(reading);
    if (block->rich.text->len == 0 && block->kind != PNP_BLOCK_FIGURE)
        block->span = pnp_reading_place(reading).span;

    unsigned emphasis = pnp_reading_emphasis(reading);
    if (emphasis & PNP_CODE)
        pnp_rich_add(&block->rich, words, strlen(words), emphasis);
    else
        pnp_block_add_words(block, words, emphasis, reading->input, pnp_reading_place(reading));

    gboolean is_space = words[strspn(words, " ")] == '\0';
    reading->html.after_tag &= is_space;
    if (!is_space)
        pnp_reading_give_ids(reading, block);
    if (reading->figure == NULL && !is_space)
        reading->last_figure = NULL;
}

static PnpBlock *new_figure(PnpReading *reading, PnpBlockKind kind, const char *target, const char *title)
{
    PnpBlock *figure = pnp_block_new(reading, kind);
    figure->target = g_strdup(target);
    figure->title = g_strdup(title);
    return figure;
}

static void add_icon(PnpReading *reading, PnpBlock *block, const char *address)
{
    g_auto(PnpAddress) target = pnp_address_find(reading->input->source->path, address);
    if (pnp_address_is_picture(&target)) {
        PnpIcon icon = {
            .art = pnp_address_load_picture(&target, reading->input->definition, pnp_reading_place(reading))};
        g_autofree char *name = g_path_get_basename(target.label);
        g_autofree char *label = pnp_shorten(name, LONGEST_QUOTED);
        pnp_rich_add_icon(&block->rich, icon.art != NULL ? &icon : NULL, label, strlen(label),
                          &(PnpStretch){0});
        return;
    }

    PnpBlock *inset = new_figure(reading, PNP_BLOCK_INSET, address, "");
    g_ptr_array_add(block->children, inset);
    pnp_rich_add_icon(&block->rich, &(PnpIcon){.drawing = &inset->drawing}, NULL, 0, &(PnpStretch){0});
}

/* Any other title is a tooltip, which paper has no place for. */
static gboolean looks_like_width(const char *title)
{
    gsize digits = strspn(title, "0123456789.,");
    const char *unit = title + digits + strspn(title + digits, " ");
    return digits > 0 && (strlen(unit) <= 2 || g_str_has_suffix(unit, "%"));
}

static PnpAlign find_side(const char *word)
{
    if (g_ascii_strcasecmp(word, "left") == 0)
        return PNP_ALIGN_LEFT;
    return g_ascii_strcasecmp(word, "right") == 0 ? PNP_ALIGN_RIGHT : PNP_ALIGN_START;
}

/* Returns: (transfer full): without the comma and the spaces at its end. */
static char *copy_words(const char *start, const char *end)
{
    while (end > start && strchr(" ,;", end[-1]) != NULL)
        end--;
    return g_strndup(start, end - start);
}

PnpAlign pnp_figure_title_split(const char *title, char **width)
{
    const char *first_end = title + strcspn(title, " ,;"), *space = strrchr(title, ' ');
    const char *last = space != NULL ? space + 1 : title, *after = first_end + strspn(first_end, " ,;");
    g_autofree char *first = copy_words(title, first_end), *rest = copy_words(title, last);

    /* "Left" by itself is a tooltip. */
    PnpAlign side = PNP_ALIGN_START;
    if (looks_like_width(rest) || (*rest == '\0' && g_ascii_islower(*last)))
        side = find_side(last);
    if (side == PNP_ALIGN_START && looks_like_width(after)) {
        side = find_side(first);
        g_free(rest);
        rest = g_strdup(after);
    }

    if (width != NULL)
        *width = side != PNP_ALIGN_START ? g_steal_pointer(&rest) : g_strdup(title);
    return side;
}

PnpAlign pnp_figures_get_side(const PnpBlock *figures)
{
    PnpAlign side = PNP_ALIGN_START;
    for (guint i = 0; i < figures->children->len && side == PNP_ALIGN_START; i++)
        side = pnp_figure_title_split(pnp_block_child(figures, i)->title, NULL);
    return side;
}

static void check_width(const PnpReading *reading, const char *whole_title, gboolean as_icon)
{
    g_autofree char *title = NULL;
    pnp_figure_title_split(whole_title, &title);
    double width = 0;
    if (g_regex_match_simple("^[0-9.]+ ?(mm|cm|%)[ ,;]+\\w+$", title, 0, 0))
        pnp_flaw(pnp_reading_place(reading), "figure-width", "only 'left' or 'right' may follow a width",
                 "'%s' is not understood as a width and a side", title);
    if (!looks_like_width(title))
        return;

    if (as_icon)
        pnp_flaw(pnp_reading_place(reading), "figure-width", "put it in a paragraph of its own",
                 "a picture in a heading or a cell is set as an icon, so its width is not applied");
    else if (!pnp_length_parse(title, PNP_MM, 1, &width))
        pnp_flaw(pnp_reading_place(reading), "figure-width", "write a width such as \"60%\" or \"40mm\"",
                 "'%s' is not understood as a width", title);
}

PnpBlock *pnp_reading_add_picture(PnpReading *reading, const char *target, const char *title, gboolean small)
{
    g_autofree char *unescaped = g_uri_unescape_string(target, NULL);
    if (unescaped != NULL && g_utf8_validate(unescaped, -1, NULL))
        target = unescaped;

    PnpBlock *block = pnp_tree_get_text_block(reading);
    gboolean as_icon = small || block->kind != PNP_BLOCK_PARAGRAPH;
    reading->html.after_tag = FALSE;
    if (!small)
        check_width(reading, title, as_icon);
    if (as_icon) {
        add_icon(reading, block, target);
        return NULL;
    }

    if (reading->figures == NULL)
        reading->figures = pnp_block_new(reading, PNP_BLOCK_FIGURES);
    reading->last_figure = new_figure(reading, PNP_BLOCK_FIGURE, target, title);
    g_ptr_array_add(reading->figures->children, reading->last_figure);
    pnp_reading_give_ids(reading, reading->last_figure);
    return reading->last_figure;
}

gsize pnp_reading_take_width(PnpReading *reading, const char *text, gsize length)
{
    const char *end = memchr(text, '}', length);
    if (reading->last_figure == NULL || reading->figure != NULL || *text != '{' || end == NULL)
        return 0;

    const char *key = g_strstr_len(text, end - text, "width=");
    const char *id_end = memchr(text, ' ', end - text);
    if (id_end == NULL)
        id_end = end;

    gboolean has_id = text[1] == '#' && pnp_block_take_id(reading->last_figure, text + 2, id_end);
    if (key == NULL)
        return has_id && id_end == end ? (gsize)(end + 1 - text) : 0;

    const char *value = key + strlen("width=") + strspn(key + strlen("width="), "\"'");
    g_autofree char *width = g_strndup(value, strcspn(value, "\"' }"));
    g_autofree char *old = reading->last_figure->title, *title = pnp_web_width_to_title(width);
    PnpAlign side = pnp_figure_title_split(old, NULL);
    const char *side_name = side == PNP_ALIGN_LEFT ? " left" : " right";
    reading->last_figure->title = g_strconcat(title, side != PNP_ALIGN_START ? side_name : "", NULL);
    check_width(reading, reading->last_figure->title, FALSE);
    return end + 1 - text;
}
