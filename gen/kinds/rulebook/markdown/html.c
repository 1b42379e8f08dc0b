/* What the HTML in a rulebook's Markdown does. Words in angle brackets that are no HTML print as typed. */
#include "kinds/rulebook/markdown/reading.h"

#include "base/limits.h"
#include "base/words.h"

#include <string.h>

#define MOST_SPANNED 64 /* columns or rows */
#define LARGEST_ICON 32 /* pixels: a picture up to this size stays in its line */
#define ANY_HEADING "h" /* the end tag of one closes any other */

typedef enum {
    /* Inside a line. */
    PLAIN,
    BOLD,
    ITALIC,
    STRUCK,
    UNDERLINED,
    CODE,
    RAISED,
    LOWERED,
    LINK,
    QUOTED,
    /* Without an end. */
    LINE_BREAK,
    WORD_BREAK,
    RULE,
    PICTURE,
    CHECK_BOX,
    UNSEEN,
    /* Blocks. */
    WRAPPER,
    CENTERED,
    LABEL,
    PARAGRAPH,
    HEADING,
    QUOTE,
    PREFORMATTED,
    BULLETS,
    NUMBERS,
    ITEM,
    TABLE,
    CAPTION,
    ROW,
    CELL,
} Role;

typedef struct {
    const char *name;
    Role role;
} Element;

static const Element elements[] = {
    {"a", LINK},         {"abbr", PLAIN},       {"article", WRAPPER},  {"aside", QUOTE},
    {"b", BOLD},         {"big", PLAIN},        {"blockquote", QUOTE}, {"body", WRAPPER},
    {"br", LINE_BREAK},  {"caption", CAPTION},  {"center", CENTERED},  {"cite", ITALIC},
    {"code", CODE},      {"col", UNSEEN},       {"colgroup", WRAPPER}, {"dd", PARAGRAPH},
    {"del", STRUCK},     {"details", WRAPPER},  {"dfn", ITALIC},       {"div", WRAPPER},
    {"dl", WRAPPER},     {"dt", LABEL},         {"em", ITALIC},        {"figcaption", CENTERED},
    {"figure", WRAPPER}, {"font", PLAIN},       {"footer", WRAPPER},   {"h1", HEADING},
    {"h2", HEADING},     {"h3", HEADING},       {"h4", HEADING},       {"h5", HEADING},
    {"h6", HEADING},     {"head", WRAPPER},     {"header", WRAPPER},   {"hr", RULE},
    {"html", WRAPPER},   {"i", ITALIC},         {"img", PICTURE},      {"input", CHECK_BOX},
    {"ins", UNDERLINED}, {"kbd", CODE},         {"label", PLAIN},      {"li", ITEM},
    {"link", UNSEEN},    {"main", WRAPPER},     {"mark", BOLD},        {"meta", UNSEEN},
    {"nav", WRAPPER},    {"nobr", PLAIN},       {"ol", NUMBERS},       {"p", PARAGRAPH},
    {"picture", PLAIN},  {"pre", PREFORMATTED}, {"q", QUOTED},         {"s", STRUCK},
    {"samp", CODE},      {"section", WRAPPER},  {"small", PLAIN},      {"source", UNSEEN},
    {"span", PLAIN},     {"strike", STRUCK},    {"strong", BOLD},      {"sub", LOWERED},
    {"summary", LABEL},  {"sup", RAISED},       {"table", TABLE},      {"tbody", WRAPPER},
    {"td", CELL},        {"tfoot", WRAPPER},    {"th", CELL},          {"thead", WRAPPER},
    {"time", PLAIN},     {"tr", ROW},           {"tt", CODE},          {"u", UNDERLINED},
    {"ul", BULLETS},     {"var", ITALIC},       {"wbr", WORD_BREAK}};

static const Element *find_element(const char *name)
{
    for (gsize i = 0; i < G_N_ELEMENTS(elements); i++)
        if (strcmp(elements[i].name, name) == 0)
            return &elements[i];
    return NULL;
}

static gboolean is_block(Role role)
{
    return role >= WRAPPER;
}

/* A tag inside a line has to end in its paragraph, unless it stands on a line of its own. */
static gboolean is_closed(PnpReading *reading, const Element *element)
{
    const char *closer = pnp_closers_find(&reading->html.closers, reading->cursor, element->name);
    if (*closer == '\0')
        return FALSE;

    gboolean alone = *reading->cursor == '\n' && pnp_tree_is_at_space(reading) && reading->paragraph == NULL;
    return is_block(element->role) || alone ||
           closer < pnp_closers_find_paragraph_end(&reading->html.closers, reading->cursor);
}

/* Whether an end tag follows that no later tag of this name can claim. */
static gboolean has_own_end(PnpReading *reading, const Element *element)
{
    if (!is_closed(reading, element))
        return FALSE;

    const char *at = reading->cursor;
    while (*at != '\0' && !pnp_tag_starts(at, "</", element->name) && !pnp_tag_starts(at, "<", element->name))
        at++;
    return pnp_tag_starts(at, "</", element->name);
}

/* Rules say "press <A>" and "draw <a card>", so a known name is not enough. */
static gboolean is_meant_as_html(PnpReading *reading, const PnpTag *tag, const Element *element)
{
    if (tag->has_bare_words)
        return strstr(reading->html.tag->str, "=\"") != NULL || has_own_end(reading, element);
    if (tag->closes || g_hash_table_size(tag->attributes) > 0)
        return TRUE;

    Role role = element->role;
    if (role == LINE_BREAK || role == WORD_BREAK || role == RULE)
        return TRUE;
    if (strcmp(reading->html.tag->str, "<p>") == 0 && pnp_tree_is_at_space(reading) &&
        reading->paragraph == NULL)
        return TRUE;

    /* Inside a list or a table, end tags may be left out. */
    gboolean is_part = role == ITEM || role == ROW || role == CELL || role == PARAGRAPH;
    return (is_part && pnp_tree_innermost(reading)->tag != NULL) || is_closed(reading, element);
}

static int read_number(const PnpTag *tag, const char *attribute, int otherwise, int most)
{
    const char *text = pnp_tag_get(tag, attribute);
    return text != NULL && g_ascii_isdigit(*text) ? (int)MIN(g_ascii_strtoull(text, NULL, 10), (guint64)most)
                                                  : otherwise;
}

static PnpAlign read_align(const PnpTag *tag)
{
    g_autofree char *align = pnp_tag_get_property(tag, "text-align", "align");
    if (g_strcmp0(align, "center") == 0)
        return PNP_ALIGN_CENTER;
    if (g_strcmp0(align, "right") == 0)
        return PNP_ALIGN_RIGHT;
    return g_strcmp0(align, "left") == 0 ? PNP_ALIGN_LEFT : PNP_ALIGN_START;
}

static void add_empty_block(PnpReading *reading, PnpBlockKind kind)
{
    pnp_tree_open(reading, &(PnpBlock){.kind = kind}, "");
    pnp_tree_close(reading, "");
}

/* An empty <div> is the usual way to ask for one, so before and after are the same. */
static void add_page_break(PnpReading *reading, const PnpTag *tag)
{
    static const char *const properties[] = {"page-break-before", "page-break-after", "break-before",
                                             "break-after"};
    for (gsize i = 0; i < G_N_ELEMENTS(properties); i++) {
        g_autofree char *value = pnp_tag_get_property(tag, properties[i], NULL);
        if (value != NULL && (g_str_has_prefix(value, "always") || g_str_has_prefix(value, "page"))) {
            add_empty_block(reading, PNP_BLOCK_PAGE_BREAK);
            return;
        }
    }
}

static void add_picture(PnpReading *reading, const PnpTag *tag)
{
    g_autofree char *width = pnp_tag_get_property(tag, "width", "width"),
                    *height = pnp_tag_get_property(tag, "height", "height");
    double across = pnp_web_pixels(width), down = pnp_web_pixels(height);
    gboolean small = (down > 0 && down <= LARGEST_ICON) || (across > 0 && across <= LARGEST_ICON) ||
                     (height != NULL && g_str_has_suffix(height, "em"));

    g_autofree char *title = pnp_web_width_to_title(width);
    const char *source = pnp_tag_get(tag, "src"), *caption = pnp_tag_get(tag, "alt");
    PnpBlock *figure = pnp_reading_add_picture(reading, source != NULL ? source : "", title, small);
    if (figure != NULL && caption != NULL)
        pnp_rich_add(&figure->rich, caption, strlen(caption), 0);
    reading->html.after_tag = TRUE;
}

static void add_line_break(PnpReading *reading)
{
    /* It would keep the first heading from being the title. */
    gboolean at_top = g_array_index(reading->levels, PnpLevel, 0).block->children->len == 0;
    if (!at_top)
        pnp_rich_add(&pnp_tree_get_text_block(reading)->rich, "\n", 1, 0);
}

static void add_void(PnpReading *reading, const PnpTag *tag, Role role)
{
    const char *box = pnp_task_sign(pnp_tag_get(tag, "checked") != NULL ? PNP_TASK_DONE : PNP_TASK_OPEN);
    if (role == LINE_BREAK)
        add_line_break(reading);
    else if (tag->closes)
        return;

    const char *type = pnp_tag_get(tag, "type");
    if (role == WORD_BREAK)
        pnp_reading_add_words(reading, "\u200b", strlen("\u200b"));
    else if (role == RULE)
        add_empty_block(reading, PNP_BLOCK_RULE);
    else if (role == PICTURE)
        add_picture(reading, tag);
    else if (role == CHECK_BOX && (g_strcmp0(type, "checkbox") == 0 || g_strcmp0(type, "radio") == 0))
        pnp_reading_add_words(reading, box, strlen(box));
    else if (role == CHECK_BOX)
        pnp_reading_add_words(reading, "________", strlen("________"));
}

/* Returns: (nullable): how many such tags are open. */
static int *find_count(PnpReading *reading, Role role)
{
    PnpOpenEmphasis *open = &reading->html.emphasis;
    int *const counts[] = {[BOLD] = &open->bold,
                           [LABEL] = &open->bold,
                           [ITALIC] = &open->italic,
                           [STRUCK] = &open->strike,
                           [UNDERLINED] = &open->underline,
                           [CODE] = &open->code,
                           [PREFORMATTED] = &open->code,
                           [RAISED] = &reading->html.raised,
                           [LOWERED] = &reading->html.lowered};
    return role < G_N_ELEMENTS(counts) ? counts[role] : NULL;
}

static void add_inline(PnpReading *reading, const PnpTag *tag, const Element *element)
{
    int *count = find_count(reading, element->role);
    if (count != NULL && tag->closes)
        *count = MAX(*count - 1, 0);
    else if (count != NULL && is_closed(reading, element))
        (*count)++;

    if (element->role == QUOTED) {
        g_autofree char *quote = pnp_say(reading->input->definition->wording,
                                         tag->closes ? "rulebook.closing-quote" : "rulebook.opening-quote");
        pnp_reading_add_words(reading, quote, strlen(quote));
    }
    if (element->role != LINK)
        return;

    g_autofree char *address = g_steal_pointer(&reading->html.address);
    if (tag->closes && address != NULL)
        pnp_reading_end_link(reading, address);
    reading->html.address = g_strdup(pnp_tag_get(tag, "href"));
    pnp_reading_start_link(reading, reading->html.place.span);
    reading->last_figure = NULL;
}

/* Closes the item, row or cell before, and returns whether this one has a list or a table to be in. */
static gboolean finds_parent(PnpReading *reading, Role role)
{
    if (role == ITEM)
        return pnp_tree_return_to(reading, PNP_BLOCK_BULLETS, PNP_BLOCK_NUMBERS);
    if (role == ROW)
        return pnp_tree_return_to(reading, PNP_BLOCK_TABLE, PNP_BLOCK_TABLE);
    return role != CELL || pnp_tree_return_to(reading, PNP_BLOCK_ROW, PNP_BLOCK_TABLE);
}

static PnpBlock make_model(const PnpTag *tag, Role role)
{
    static const PnpBlockKind kinds[] = {
        [HEADING] = PNP_BLOCK_HEADING, [QUOTE] = PNP_BLOCK_QUOTE,     [PREFORMATTED] = PNP_BLOCK_CODE,
        [BULLETS] = PNP_BLOCK_BULLETS, [NUMBERS] = PNP_BLOCK_NUMBERS, [ITEM] = PNP_BLOCK_ITEM,
        [TABLE] = PNP_BLOCK_TABLE,     [ROW] = PNP_BLOCK_ROW,         [CELL] = PNP_BLOCK_CELL};

    PnpBlock model = {.kind = kinds[role], .align = role == CENTERED ? PNP_ALIGN_CENTER : read_align(tag)};
    if (role == HEADING)
        model.number = g_ascii_digit_value(tag->name[1]);
    if (role == NUMBERS && !pnp_numbering_read_number(tag, "start", &model.number))
        model.number = 1;
    if (role == CELL) {
        model.is_header = strcmp(tag->name, "th") == 0;
        model.more_columns = MAX(read_number(tag, "colspan", 1, MOST_SPANNED) - 1, 0);
        int rows = read_number(tag, "rowspan", 1, PNP_MAX_NODES);
        model.more_rows = rows > 0 ? rows - 1 : PNP_MAX_NODES; /* 0 is all the rest */
    }
    return model;
}

static const char *name_level(const Element *element)
{
    return element->role == HEADING ? ANY_HEADING : element->name;
}

static void open_block(PnpReading *reading, const PnpTag *tag, const Element *element)
{
    if (element->role == PARAGRAPH && g_strcmp0(pnp_tree_innermost(reading)->tag, element->name) == 0)
        pnp_tree_close(reading, element->name);
    add_page_break(reading, tag);

    PnpBlock model = make_model(tag, finds_parent(reading, element->role) ? element->role : WRAPPER);
    if (model.kind == PNP_BLOCK_ITEM) {
        PnpLevel *list = pnp_tree_find_list(reading);
        pnp_numbering_read_number(tag, "value", &list->numbering.next);
        list->item_style = pnp_numbering_read_style(tag);
    }

    if (model.kind == PNP_BLOCK_DOCUMENT && reading->levels->len >= PNP_MAX_DEPTH / 2)
        pnp_tree_end_paragraph(reading); /* wrappers that are never closed pile up */
    else if (element->role == CAPTION)
        pnp_tree_open_caption(reading, element->name);
    else
        pnp_tree_open(reading, &model, name_level(element));

    if (model.kind == PNP_BLOCK_NUMBERS)
        pnp_tree_innermost(reading)->numbering = pnp_numbering_read(tag, reading->cursor);
}

static void add_ids(PnpReading *reading, const PnpTag *tag, Role role)
{
    const char *id = pnp_tag_get(tag, "id"), *name = role == LINK ? pnp_tag_get(tag, "name") : NULL;
    if (id != NULL)
        pnp_reading_add_id(reading, id);
    if (name != NULL)
        pnp_reading_add_id(reading, name);
}

static void add_element(PnpReading *reading, const PnpTag *tag, const Element *element)
{
    reading->html.after_tag = TRUE;
    pnp_reading_check_attributes(reading, tag);
    if (element->role >= LINE_BREAK && !is_block(element->role)) {
        add_ids(reading, tag, element->role);
        add_void(reading, tag, element->role);
        return;
    }

    add_inline(reading, tag, element);
    if (is_block(element->role) && tag->closes)
        pnp_tree_close(reading, name_level(element));
    else if (is_block(element->role))
        open_block(reading, tag, element);
    add_ids(reading, tag, element->role);
}

static void add_tag(PnpReading *reading)
{
    GString *typed = reading->html.tag;
    if (g_str_has_prefix(typed->str, "<!--") || pnp_tag_starts(typed->str, "<!", "doctype")) {
        reading->html.after_tag = TRUE;
        return;
    }

    g_auto(PnpTag) tag = pnp_tag_read(typed->str);
    const Element *element = find_element(tag.name);
    gboolean has_room = element != NULL && (reading->images == 0 || element->role <= WORD_BREAK);
    if (has_room && is_meant_as_html(reading, &tag, element)) {
        add_element(reading, &tag, element);
        return;
    }

    gboolean opens_block = element != NULL && is_block(element->role) && pnp_tree_is_at_space(reading) &&
                           reading->paragraph == NULL && is_closed(reading, element);
    if (tag.closes || opens_block || strchr(typed->str, '=') != NULL)
        pnp_flaw(reading->html.place, "unread-html",
                 "write it in Markdown, or put \\ before a < that is to be printed",
                 "the tag <%s> is not understood, and prints as typed", tag.name);
    pnp_reading_add_words(reading, g_strdelimit(typed->str, "\n", ' '), typed->len);
}

/* md4c gives a tag line by line, and a ">" at the end of one may lie in a value. */
static void follow_quotes(char *quote, const char *text, gsize length)
{
    for (gsize i = 0; i < length; i++) {
        if (text[i] == *quote)
            *quote = '\0';
        else if (*quote == '\0' && (text[i] == '"' || text[i] == '\''))
            *quote = text[i];
    }
}

void pnp_reading_add_html(PnpReading *reading, const char *text, gsize length)
{
    GString *tag = g_string_append_len(reading->html.tag, text, (gssize)length);
    if (tag->len > 1 && g_ascii_isalpha(tag->str[1]))
        follow_quotes(&reading->html.quote, text, length);
    if (length == 0 || text[length - 1] != '>' || reading->html.quote != '\0')
        return;

    add_tag(reading);
    g_string_truncate(tag, 0);
}

void pnp_reading_end_html_paragraph(PnpReading *reading)
{
    const PnpLevel *level = pnp_tree_innermost(reading);
    gboolean is_full_heading = g_strcmp0(level->tag, ANY_HEADING) == 0 && level->block->rich.text->len > 0;
    if (is_full_heading || g_strcmp0(level->tag, "p") == 0)
        pnp_tree_close(reading, level->tag);
}
