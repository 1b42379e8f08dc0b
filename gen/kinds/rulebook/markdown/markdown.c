/* Reads CommonMark with tables into blocks, through md4c. */
#include "kinds/rulebook/markdown/reading.h"

#include "base/limits.h"
#include "base/words.h"
#include "kinds/rulebook/markdown/enrich.h"
#include "kinds/rulebook/markdown/ids.h"

#include <md4c.h>

#define TAB_SPACES "    "
#define FIRST_EMOJI 0x1f000
#define FIRST_CJK_BYTE 0xe3 /* of U+3000 in UTF-8 */

/* md4c gives no positions, but most of its text points into the source. Returns whether @to does. */
static gboolean advance(PnpReading *reading, const char *to)
{
    if ((guintptr)to < (guintptr)reading->cursor ||
        (guintptr)to > (guintptr)(reading->text->str + reading->text->len))
        return FALSE;

    for (; reading->cursor < to; reading->cursor++) {
        if (*reading->cursor == '\n') {
            reading->line++;
            reading->column = 1;
        } else if (*reading->cursor == '\r') {
            reading->column = 1; /* after a line that the source does not have */
        } else if (!pnp_continues_character(*reading->cursor)) {
            reading->column++;
        }
    }
    return TRUE;
}

/* Returns what md4c expects of a callback: 0 to go on. */
static int check_limits(PnpReading *reading)
{
    if (reading->levels->len <= PNP_MAX_DEPTH && reading->block_count <= PNP_MAX_NODES)
        return 0;

    if (reading->levels->len > PNP_MAX_DEPTH)
        pnp_error(pnp_reading_place(reading), "limit", NULL,
                  "lists and quotes are nested past the limit of %d deep", PNP_MAX_DEPTH);
    else
        pnp_error(pnp_reading_place(reading), "limit", "split the book",
                  "there are more paragraphs and cells than the limit of %d", PNP_MAX_NODES);
    reading->refused = TRUE;
    return -1;
}

static PnpAlign read_align(const MD_BLOCK_TD_DETAIL *cell)
{
    static const PnpAlign aligns[] = {[MD_ALIGN_DEFAULT] = PNP_ALIGN_START,
                                      [MD_ALIGN_LEFT] = PNP_ALIGN_LEFT,
                                      [MD_ALIGN_CENTER] = PNP_ALIGN_CENTER,
                                      [MD_ALIGN_RIGHT] = PNP_ALIGN_RIGHT};
    return aligns[cell->align];
}

static PnpTask read_task(const MD_BLOCK_LI_DETAIL *item)
{
    if (!item->is_task)
        return PNP_TASK_NONE;
    return item->task_mark == ' ' ? PNP_TASK_OPEN : PNP_TASK_DONE;
}

static PnpBlock make_model(MD_BLOCKTYPE type, const void *detail)
{
    const MD_BLOCK_OL_DETAIL *numbers = detail;
    switch (type) {
    case MD_BLOCK_H:
        return (PnpBlock){.kind = PNP_BLOCK_HEADING,
                          .number = (int)((const MD_BLOCK_H_DETAIL *)detail)->level};
    case MD_BLOCK_UL:
        return (PnpBlock){.kind = PNP_BLOCK_BULLETS,
                          .loose = !((const MD_BLOCK_UL_DETAIL *)detail)->is_tight};
    case MD_BLOCK_OL:
        return (PnpBlock){
            .kind = PNP_BLOCK_NUMBERS, .loose = !numbers->is_tight, .number = (int)numbers->start};
    case MD_BLOCK_LI:
        return (PnpBlock){.kind = PNP_BLOCK_ITEM, .number = read_task(detail)};
    case MD_BLOCK_TH:
    case MD_BLOCK_TD:
        return (PnpBlock){.kind = PNP_BLOCK_CELL, .align = read_align(detail)};
    case MD_BLOCK_QUOTE:
        return (PnpBlock){.kind = PNP_BLOCK_QUOTE};
    case MD_BLOCK_HR:
        return (PnpBlock){.kind = PNP_BLOCK_RULE};
    case MD_BLOCK_CODE:
        return (PnpBlock){.kind = PNP_BLOCK_CODE};
    case MD_BLOCK_TABLE:
        return (PnpBlock){.kind = PNP_BLOCK_TABLE};
    case MD_BLOCK_TR:
        return (PnpBlock){.kind = PNP_BLOCK_ROW};
    default:
        return (PnpBlock){.kind = PNP_BLOCK_DOCUMENT};
    }
}

/* A paragraph waits for its text, since it may hold nothing but tags. */
static gboolean opens_level(MD_BLOCKTYPE type)
{
    return type != MD_BLOCK_DOC && type != MD_BLOCK_THEAD && type != MD_BLOCK_TBODY && type != MD_BLOCK_P;
}

static int on_enter_block(MD_BLOCKTYPE type, void *detail, void *data)
{
    PnpReading *reading = data;
    PnpBlock model = make_model(type, detail);
    if (opens_level(type))
        pnp_tree_open(reading, &model, NULL);
    else
        pnp_tree_end_paragraph(reading);

    reading->html.after_tag = FALSE;
    return check_limits(reading);
}

/* Markdown drops the cells that a row has beyond its header's. */
static void check_rest_of_row(PnpReading *reading)
{
    const char *rest = reading->cursor + strcspn(reading->cursor, "|\n");
    rest += strspn(rest, "| \t\r");
    while (g_str_has_prefix(rest, PNP_EMPTY_COMMENT))
        rest += strlen(PNP_EMPTY_COMMENT) + strspn(rest + strlen(PNP_EMPTY_COMMENT), "| \t\r");
    if (*rest == '\n' || *rest == '\0')
        return;

    advance(reading, rest);
    pnp_warning(pnp_reading_place(reading), "extra-cell",
                "add a column to the header, or write \\| for a bar",
                "this row has more cells than its table's header, and they are not printed");
}

/* Whether the row that has just been read is only a comment between two others. */
static gboolean is_comment_row(const PnpReading *reading)
{
    gsize read = reading->cursor - reading->text->str, length = strlen("\n" PNP_EMPTY_COMMENT);
    return read >= length && g_str_has_prefix(reading->cursor - length, "\n" PNP_EMPTY_COMMENT) &&
           strchr("\r\n", reading->cursor[strspn(reading->cursor, " \t")]) != NULL;
}

static void close_row(PnpReading *reading)
{
    gboolean is_comment = is_comment_row(reading);
    if (is_comment)
        advance(reading, reading->cursor + strcspn(reading->cursor, "\n") + 1);
    else
        check_rest_of_row(reading);
    pnp_tree_close(reading, NULL);

    PnpBlock *table = pnp_tree_innermost(reading)->block;
    if (is_comment && table->kind == PNP_BLOCK_TABLE && table->children->len > 1)
        g_ptr_array_remove_index(table->children, table->children->len - 1);
}

static int on_leave_block(MD_BLOCKTYPE type, void *detail G_GNUC_UNUSED, void *data)
{
    PnpReading *reading = data;
    if (type == MD_BLOCK_P)
        pnp_reading_end_html_paragraph(reading);

    if (type == MD_BLOCK_TR)
        close_row(reading);
    else if (opens_level(type) || type == MD_BLOCK_DOC)
        pnp_tree_close(reading, NULL);
    else
        pnp_tree_end_paragraph(reading);
    return check_limits(reading);
}

static void add_code(PnpRich *rich, const char *text, gsize length)
{
    for (gsize i = 0; i < length; i++) {
        if (text[i] == '\t')
            pnp_rich_add(rich, TAB_SPACES, strlen(TAB_SPACES), PNP_CODE);
        else
            pnp_rich_add(rich, text + i, 1, PNP_CODE);
    }
}

/* Chinese and Japanese are typed over several lines, but have no spaces. */
static gboolean ends_without_space(const GString *text)
{
    gunichar last = text->len > 0 ? g_utf8_get_char(g_utf8_prev_char(text->str + text->len)) : ' ';
    return g_unichar_iswide(last) && last < FIRST_EMOJI &&
           g_unichar_get_script(last) != G_UNICODE_SCRIPT_HANGUL;
}

static void add_soft_break(PnpReading *reading)
{
    if (reading->html.after_tag && pnp_tree_is_at_space(reading))
        return;

    const char *line_end = reading->cursor + strcspn(reading->cursor, "\n");
    const char *next_letter = line_end + strspn(line_end, "\n \t>*_~");
    PnpRich *rich = &pnp_tree_get_text_block(reading)->rich;

    gboolean joined = ends_without_space(rich->text) && (guint8)*next_letter >= FIRST_CJK_BYTE;
    pnp_rich_add(rich, " ", joined ? 0 : 1, pnp_reading_emphasis(reading));
}

/* Returns: (nullable): a hint, where the text at @start looks like a figure although md4c took it for none.
 */
static const char *explain_stray_figure(const char *start)
{
    const char *middle = start + 2 + strcspn(start + 2, "[]\n");
    if (g_str_has_prefix(middle, "]("))
        return "put a path that holds a space in angle brackets: ![Dam](<deck.yaml#Beaver Dam>)";
    if (g_str_has_prefix(middle, "]["))
        return "define its label on a line of its own, after a blank one: [label]: picture.png";
    return g_str_has_prefix(start, "![[") ? "write ![Caption](picture.png)" : NULL;
}

static void check_stray_figure(const PnpReading *reading, const char *text, gsize length)
{
    const char *start = g_strstr_len(text, (gssize)length, "![");
    const char *hint = start != NULL ? explain_stray_figure(start) : NULL;
    if (hint != NULL)
        pnp_warning(pnp_reading_place(reading), "bad-figure", hint,
                    "this is not read as a figure, and prints as typed");
}

static void add_entity(PnpReading *reading, const char *text, gsize length)
{
    g_autoptr(GString) characters = g_string_new(NULL);
    pnp_entity_append(characters, text, length);
    reading->html.after_tag = FALSE;
    pnp_reading_add_words(reading, characters->str, characters->len);
}

static void add_text(PnpReading *reading, MD_TEXTTYPE type, const char *text, gsize length)
{
    if (type == MD_TEXT_ENTITY) {
        add_entity(reading, text, length);
    } else if (type == MD_TEXT_SOFTBR) {
        add_soft_break(reading);
    } else if (type == MD_TEXT_CODE) {
        PnpBlock *block = pnp_tree_get_text_block(reading);
        if (block->rich.text->len == 0 && block->kind != PNP_BLOCK_FIGURE)
            block->span = pnp_reading_place(reading).span;
        add_code(&block->rich, text, length);
        pnp_reading_give_ids(reading, block);
    } else if (type != MD_TEXT_NULLCHAR) {
        gsize taken = pnp_reading_take_width(reading, text, length);
        pnp_reading_add_words(reading, text + taken, length - taken);
    }
}

static int on_text(MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE length, void *data)
{
    PnpReading *reading = data;
    if (reading->images > 0 && reading->figure == NULL)
        return 0;

    gboolean in_source = advance(reading, text);
    if (type == MD_TEXT_HTML && reading->html.tag->len == 0)
        reading->html.place = pnp_reading_place(reading);
    if (in_source && type == MD_TEXT_NORMAL) {
        check_stray_figure(reading, text, length);
        pnp_emphasis_check_unread(text, length, pnp_reading_place(reading));
    }

    if (type != MD_TEXT_HTML)
        add_text(reading, type, text, length);
    if (in_source)
        advance(reading, text + length);
    if (type == MD_TEXT_HTML)
        pnp_reading_add_html(reading, text, length);
    return check_limits(reading);
}

static char *read_attribute(const MD_ATTRIBUTE *attribute)
{
    GString *value = g_string_new(NULL);
    for (int i = 0; attribute->size > 0 && attribute->substr_offsets[i] < attribute->size; i++) {
        const char *part = attribute->text + attribute->substr_offsets[i];
        gsize length = attribute->substr_offsets[i + 1] - attribute->substr_offsets[i];
        if (attribute->substr_types[i] == MD_TEXT_ENTITY)
            pnp_entity_append(value, part, length);
        else
            g_string_append_len(value, part, (gssize)length);
    }
    return g_string_free(value, FALSE);
}

static void open_image(PnpReading *reading, const MD_SPAN_IMG_DETAIL *detail)
{
    advance(reading, strstr(reading->cursor, "!["));
    g_autofree char *target = read_attribute(&detail->src), *title = read_attribute(&detail->title);
    reading->figure = pnp_reading_add_picture(reading, target, title, FALSE);

    if (*reading->cursor != '\0')
        advance(reading, reading->cursor + 1);
}

/* The cursor stays, since a link in angle brackets has no square one to find. */
static void open_link(PnpReading *reading)
{
    PnpReading at_bracket = *reading;
    advance(&at_bracket, reading->cursor + strcspn(reading->cursor, "[<"));
    pnp_reading_start_link(reading, pnp_reading_place(&at_bracket).span);
}

static void count_span(PnpReading *reading, MD_SPANTYPE type, int step)
{
    if (type == MD_SPAN_IMG)
        reading->images += step;
    else
        pnp_open_emphasis_count(&reading->emphasis, type, step);
}

static int on_enter_span(MD_SPANTYPE type, void *detail, void *data)
{
    PnpReading *reading = data;
    if (type == MD_SPAN_IMG && reading->images == 0)
        open_image(reading, detail);
    if (type == MD_SPAN_A && reading->images == 0)
        reading->last_figure = NULL;
    if (type == MD_SPAN_A)
        open_link(reading);

    count_span(reading, type, 1);
    return check_limits(reading);
}

static int on_leave_span(MD_SPANTYPE type, void *detail, void *data)
{
    PnpReading *reading = data;
    count_span(reading, type, -1);
    if (reading->images == 0)
        reading->figure = NULL;
    /* The text beside a figure does not start with the space after it. */
    if (type == MD_SPAN_IMG && reading->last_figure != NULL &&
        pnp_figure_title_split(reading->last_figure->title, NULL) != PNP_ALIGN_START)
        reading->html.after_tag = TRUE;

    if (type == MD_SPAN_A) {
        g_autofree char *address = read_attribute(&((const MD_SPAN_A_DETAIL *)detail)->href);
        pnp_reading_end_link(reading, address);
    }
    return 0;
}

PnpBlock *pnp_markdown_parse(const PnpMarkdownInput *input)
{
    /* Tags come one by one, not as blocks, so that the Markdown between them is still read. */
    static const MD_PARSER callbacks = {.flags = MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_TASKLISTS |
                                                 MD_FLAG_NOHTMLBLOCKS,
                                        .enter_block = on_enter_block,
                                        .leave_block = on_leave_block,
                                        .enter_span = on_enter_span,
                                        .leave_span = on_leave_span,
                                        .text = on_text};

    g_autoptr(GString) text = pnp_markdown_rewrite(input), tag = g_string_new(NULL);
    g_autoptr(GArray) levels = g_array_new(FALSE, FALSE, sizeof(PnpLevel));
    PnpReading reading = {.input = input,
                          .text = text,
                          .cursor = text->str,
                          .line = 1,
                          .column = 1,
                          .levels = levels,
                          .html.tag = tag};
    g_autoptr(PnpBlock) document = pnp_block_new(&reading, PNP_BLOCK_DOCUMENT);
    g_array_append_vals(levels, &(PnpLevel){.block = document, .owns_block = TRUE}, 1);

    int status = md_parse(text->str, text->len, &callbacks, &reading);
    g_clear_pointer(&reading.figures, pnp_block_free);
    pnp_closers_clear(&reading.html.closers);
    g_free(reading.html.address);
    pnp_reading_give_ids(&reading, document);
    if (status == 0) {
        pnp_document_resolve_links(document, input->diags);
        if (!pnp_document_enrich(document, input))
            return NULL;
    }

    if (status != 0 && !reading.refused)
        pnp_error(pnp_reading_place(&reading), "bad-markdown", NULL, "cannot read this Markdown");
    return status == 0 ? g_steal_pointer(&document) : NULL;
}
