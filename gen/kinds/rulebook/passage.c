/* Spells out a block's references, and draws its lines with their links. */
#include "kinds/rulebook/passage.h"

#include "base/length.h"
#include "base/words.h"

#include <math.h>

#define LONGEST_ASIDE 600 /* bytes; a bracket that is open for longer was never closed */
#define URI_SIGNS "!#$%&'()*+,/:;=?@[]"

/* The one that holds the byte @at. */
static const PnpStretch *find_stretch(const PnpRich *rich, int at)
{
    const PnpStretch *stretches = (const PnpStretch *)rich->stretches->data;
    guint low = 0, high = rich->stretches->len - 1;
    while (low < high) {
        guint middle = (low + high) / 2;
        if (stretches[middle].end <= at)
            low = middle + 1;
        else
            high = middle;
    }
    return &stretches[low];
}

/* Adds the bytes of @source from @from to before @to. */
static void copy_text(PnpRich *rich, const PnpRich *source, int from, int to)
{
    for (int first = from, end = from; first < to; first = end) {
        const PnpStretch *stretch = find_stretch(source, first);
        end = MIN(stretch->end, to);
        pnp_rich_add_like(rich, source->text->str + first, end - first, stretch);
    }
}

/* A reader's program is asked to open nothing but these. */
static gboolean leads_to_web(const char *address)
{
    static const char *const schemes[] = {"http://", "https://", "ftp://", "mailto:", "www."};
    for (gsize i = 0; i < G_N_ELEMENTS(schemes); i++)
        if (g_ascii_strncasecmp(address, schemes[i], strlen(schemes[i])) == 0)
            return address[strlen(schemes[i])] != '\0';
    return FALSE;
}

/* Returns FALSE where @typed leads nowhere. */
static gboolean make_link(const PnpBlockLink *typed, PnpArena *arena, PnpLink *link)
{
    *link = (PnpLink){.kind = PNP_LINK_TO_ANCHOR, .anchor = typed->target};
    if (typed->address == NULL || !leads_to_web(typed->address))
        return typed->target != NULL;

    gboolean lacks_scheme = g_ascii_tolower(typed->address[0]) == 'w';
    g_autofree char *whole = g_strconcat(lacks_scheme ? "http://" : "", typed->address, NULL);
    g_autofree char *escaped = g_uri_escape_string(whole, URI_SIGNS, FALSE);
    *link = (PnpLink){.kind = PNP_LINK_TO_WEB, .address = pnp_arena_strdup(arena, escaped)};
    return TRUE;
}

void pnp_block_link_draw(const PnpBlockLink *link, PnpList *list, PnpRect box)
{
    g_auto(PnpArena) arena = {0};
    PnpLink drawn;
    if (!make_link(link, &arena, &drawn))
        return;

    drawn.box = box;
    pnp_list_add_link(list, &drawn);
}

static void add_link(PnpPassage *passage, const PnpBlockLink *typed, int from, int to)
{
    PnpPassageLink link = {.from = from, .to = to};
    if (from < to && make_link(typed, &passage->arena, &link.link))
        g_array_append_val(passage->links, link);
}

/* Without the punctuation of its sentence. */
static int measure_address(const char *start, const char *limit)
{
    const char *end = start;
    int open = 0;
    for (; end < limit && strchr(" \t\n<>\"", *end) == NULL; end = g_utf8_next_char(end)) {
        open += (*end == '(') - (*end == ')');
        gboolean is_foreign_sign = (guint8)*end >= 0x80 && !g_unichar_isalnum(g_utf8_get_char(end));
        if (open < 0 || is_foreign_sign)
            break;
    }

    while (end > start && strchr(".,:;!?'", end[-1]) != NULL)
        end--;
    return (int)(end - start);
}

/* Copies text that is no link, but may hold bare addresses. */
static void add_plain_text(PnpPassage *passage, const PnpRich *source, int from, int to)
{
    int shift = (int)passage->rich.text->len - from;
    copy_text(&passage->rich, source, from, to);

    const char *text = source->text->str;
    for (int at = from; at < to; at++) {
        gboolean may_start =
            text[at] == 'h' || (text[at] == 'w' && (at == 0 || !g_ascii_isalnum(text[at - 1])));
        if (!may_start || !leads_to_web(text + at))
            continue;

        int length = measure_address(text + at, text + to);
        g_autofree char *address = g_strndup(text + at, length);
        add_link(passage, &(PnpBlockLink){.address = address}, at + shift, at + shift + length);
        at += MAX(length - 1, 0);
    }
}

static gboolean is_in_brackets(const GString *text)
{
    int closed = 0;
    for (gsize i = text->len; i > 0 && i + LONGEST_ASIDE > text->len && closed >= 0; i--)
        closed += (text->str[i - 1] == ')') - (text->str[i - 1] == '(');
    return closed < 0;
}

/* A "#" that is a word of its own. Returns -1 where the link has none. */
static int find_number_sign(const char *text, const PnpBlockLink *link)
{
    for (int at = link->start; at < link->end; at++) {
        gboolean starts_word =
            at == link->start || !g_unichar_isalnum(g_utf8_get_char(g_utf8_prev_char(text + at)));
        if (text[at] == '#' && starts_word &&
            (at + 1 == link->end || !g_unichar_isalnum(g_utf8_get_char(text + at + 1))))
            return at;
    }
    return -1;
}

/* "Stocks (p. 5)", or "(see Stocks, p. 5)". */
static void add_page(PnpPassage *passage, const PnpGalley *galley, const char *number, gboolean alone)
{
    g_autoptr(GString) page = g_string_new(NULL);
    pnp_say_append(page, galley->definition->wording, "rulebook.page", "page", number);
    g_string_replace(page, " ", PNP_NO_BREAK_SPACE, 0);

    if (!alone && is_in_brackets(passage->rich.text))
        g_string_prepend(page, ", ");
    else if (!alone)
        g_string_append_c(g_string_prepend(page, " ("), ')');
    pnp_rich_add(&passage->rich, page->str, page->len, 0);
}

static void add_reference(PnpPassage *passage, const PnpGalley *galley, const PnpRich *source,
                          const PnpBlockLink *link)
{
    PnpRich *rich = &passage->rich;
    g_autofree char *number = g_strdup_printf("%d", pnp_targets_cite(galley->targets, link->target));

    int sign = find_number_sign(source->text->str, link);
    if (sign >= 0) {
        gboolean follows_word = sign > link->start && source->text->str[sign - 1] == ' ';
        copy_text(rich, source, link->start, follows_word ? sign - 1 : sign);
        if (follows_word)
            pnp_rich_add(rich, PNP_NO_BREAK_SPACE, strlen(PNP_NO_BREAK_SPACE),
                         find_stretch(source, sign - 1)->emphasis);
        pnp_rich_add(rich, number, strlen(number), find_stretch(source, sign)->emphasis);
        copy_text(rich, source, sign + 1, link->end);
        return;
    }

    gsize start = rich->text->len;
    copy_text(rich, source, link->start, link->end);
    if (link->start == link->end && link->target->kind == PNP_BLOCK_HEADING)
        copy_text(rich, &link->target->rich, 0, (int)link->target->rich.text->len);
    add_page(passage, galley, number, rich->text->len == start);
}

static PnpPassage *start_passage(PnpSpan span)
{
    PnpPassage *passage = g_new0(PnpPassage, 1);
    passage->rich = pnp_rich_empty();
    passage->links = g_array_new(FALSE, FALSE, sizeof(PnpPassageLink));
    passage->span = span;
    return passage;
}

PnpPassage *pnp_passage_new(const PnpGalley *galley, const PnpBlock *block)
{
    PnpPassage *passage = start_passage(block->span);
    const GString *printed = passage->rich.text;
    int done = 0;

    for (guint i = 0; block->links != NULL && i < block->links->len; i++) {
        const PnpBlockLink *link = &g_array_index(block->links, PnpBlockLink, i);
        if (link->start < done)
            continue;
        add_plain_text(passage, &block->rich, done, link->start);

        int from = (int)printed->len;
        if (pnp_book_prints_page(&galley->look, block, link))
            add_reference(passage, galley, &block->rich, link);
        else
            copy_text(&passage->rich, &block->rich, link->start, link->end);
        add_link(passage, link, from, (int)printed->len);
        done = link->end;
    }

    add_plain_text(passage, &block->rich, done, (int)block->rich.text->len);
    return passage;
}

PnpPassage *pnp_passage_new_rest(const PnpPassage *passage, int index)
{
    PnpPassage *rest = start_passage(passage->span);
    int start = pnp_text_ranges_find_line(passage->ranges, index);
    copy_text(&rest->rich, &passage->rich, start, (int)passage->rich.text->len);

    for (guint i = 0; i < passage->links->len; i++) {
        PnpPassageLink link = g_array_index(passage->links, PnpPassageLink, i);
        link.from -= start;
        link.to -= start;
        if (link.link.address != NULL)
            link.link.address = pnp_arena_strdup(&rest->arena, link.link.address);
        g_array_append_val(rest->links, link);
    }
    return rest;
}

void pnp_passage_free(PnpPassage *passage)
{
    if (passage == NULL)
        return;

    pnp_text_ranges_free(passage->ranges);
    pnp_text_free(passage->text);
    pnp_rich_clear(&passage->rich);
    g_array_unref(passage->links);
    pnp_arena_clear(&passage->arena);
    g_free(passage);
}

void pnp_passage_set(PnpPassage *passage, const PnpGalley *galley, const PnpTextStyle *style, double width)
{
    PnpPlace place = {galley->context->diags, passage->span, NULL};
    passage->style = *style;
    passage->style.break_words = TRUE;
    passage->style.even_lines = TRUE;
    passage->text = pnp_text_new_rich(galley->definition->fonts, &passage->rich, &passage->style,
                                      (PnpSize){width, INFINITY}, place);
    passage->ranges = pnp_text_ranges_new(passage->text, &passage->rich);

    double overflow = pnp_passage_get_metrics(passage)->overflow.width;
    if (overflow > 0)
        pnp_warning(place, "text-overflow", "use a smaller font-size, a wider page or fewer columns",
                    "this text is %s mm wider than its column", pnp_mm(overflow).text);
}

PnpPassage *pnp_galley_set_text(const PnpGalley *galley, const PnpBlock *block, const PnpTextStyle *style,
                                double width)
{
    PnpPassage *passage = pnp_passage_new(galley, block);
    pnp_passage_set(passage, galley, style, width);
    return passage;
}

/* The first that ends after the byte @at. */
static guint find_link(const PnpPassage *passage, int at)
{
    guint low = 0, high = passage->links->len;
    while (low < high) {
        guint middle = (low + high) / 2;
        if (g_array_index(passage->links, PnpPassageLink, middle).to <= at)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void draw_links(const PnpPassage *passage, int index, PnpList *list, PnpPoint at, double width)
{
    gboolean is_last = index + 1 == pnp_passage_get_metrics(passage)->line_count;
    int start = pnp_text_ranges_find_line(passage->ranges, index);
    int end = is_last ? G_MAXINT : pnp_text_ranges_find_line(passage->ranges, index + 1);

    for (guint i = find_link(passage, start); i < passage->links->len; i++) {
        const PnpPassageLink *range = &g_array_index(passage->links, PnpPassageLink, i);
        if (range->from >= end)
            return;

        PnpLink link = range->link;
        link.box =
            pnp_matrix_rect(pnp_matrix_translate(at.x, at.y),
                            pnp_text_ranges_find_box(passage->ranges, index, width, range->from, range->to));
        pnp_list_add_link(list, &link);
    }
}

void pnp_passage_draw_line(const PnpPassage *passage, int index, PnpList *list, PnpPoint at, double width)
{
    pnp_text_draw_line(passage->text, index, list, at, width);
    draw_links(passage, index, list, at, width);
}

void pnp_passage_draw(const PnpPassage *passage, PnpList *list, PnpRect box)
{
    pnp_text_draw(passage->text, list, box);

    const PnpTextStyle *style = &passage->style;
    for (int i = 0; i < pnp_passage_get_metrics(passage)->line_count; i++) {
        double baseline = box.y + pnp_book_baseline(style) + i * style->line_height * style->size;
        draw_links(passage, i, list, (PnpPoint){box.x, baseline}, box.width);
    }
}
