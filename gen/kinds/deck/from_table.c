/* Writes the definition that a bare table gets: its columns, by their names, in the illustrated template. */
#include "base/length.h"
#include "base/words.h"
#include "data/yaml/quote.h"
#include "formula/template.h"
#include "kinds/deck/bare_columns.h"
#include "kinds/deck/deck.h"
#include "kinds/deck/pieces.h"
#include "platform/files.h"
#include "platform/paths.h"

#include <string.h>

/* Longer values and names get a line of their own. */
#define LONGEST_BADGE 12
#define LONGEST_LABEL 16
/* Beyond so many characters on a card, its picture is made smaller. */
#define WORDY_CARD 300
#define WORDY_PICTURE_PERCENT 30
#define WORDIEST_PICTURE_PERCENT 20

/* Dark enough for white letters, and each with an emblem that tells it apart in greyscale. */
static const struct {
    const char *color, *icon;
} type_looks[] = {{"#2d5a87", "star"}, {"#9c3a2e", "flame"}, {"#39683f", "leaf"},  {"#654283", "moon"},
                  {"#8f5a16", "sun"},  {"#1d6a70", "drop"},  {"#8c3560", "gem"},   {"#4d5563", "tower"},
                  {"#5f6320", "tree"}, {"#3f438f", "bolt"},  {"#6d4630", "crown"}, {"#2b2b30", "key"}};

/* What the template calls each role's column. The count is a key instead. */
static const char *const template_columns[PNP_ROLE_COUNT] = {"name", "cost", "type", "text", "flavor", "art"};

static const char *const looked_up_fields[] = {"type.color", "type.icon", "art.path", NULL};

typedef struct {
    const PnpCards *cards;
    const PnpBareColumns *columns;
    const PnpColumn *const *taken;
    const char *folder; /* of the table, from the definition's */
    PnpDiags *diags;
    GString *yaml;
} Writer;

static gboolean is_free(const Writer *writer, const PnpColumn *column)
{
    return pnp_bare_column_is_free(writer->columns, column);
}

/* Appends @text as a YAML scalar. */
static void put(Writer *writer, const char *before, const char *text, const char *after)
{
    g_autofree char *quoted = pnp_yaml_quote(text);
    g_string_append_printf(writer->yaml, "%s%s%s", before, quoted, after);
}

static void put_plain(Writer *writer, const char *key, const char *text)
{
    g_autofree char *escaped = pnp_template_escape(text);
    if (text != NULL)
        put(writer, key, escaped, "\n");
}

/* Whether the definition fills a column of this one's name with something else. */
static gboolean is_displaced(const Writer *writer, const PnpColumn *column)
{
    g_autofree char *folded = pnp_name_fold(column->name);
    for (int role = 0; role < PNP_ROLE_COUNT; role++)
        if (strcmp(folded, template_columns[role]) == 0)
            return writer->taken[role] != column;
    return g_strv_contains(looked_up_fields, folded);
}

/* A column that only shares a name with one of the template's is copied to "other NAME". */
static char *name_in_definition(const Writer *writer, const PnpColumn *column)
{
    GString *name = g_string_new(column->name);
    while (is_displaced(writer, column) && pnp_cards_find(writer->cards, name->str) != NULL)
        g_string_prepend(name, "other ");
    return g_string_free(name, FALSE);
}

static char *placeholder_for(const Writer *writer, const PnpColumn *column)
{
    g_autofree char *name = name_in_definition(writer, column);
    return g_strdup_printf("{{%s}}", name);
}

static void set_column(Writer *writer, const char *name, const char *value)
{
    put(writer, "  ", name, ": ");
    put(writer, "", value, "\n");
}

static void write_columns(Writer *writer)
{
    g_string_append(writer->yaml, "\n# Which of the table's columns the template shows where.\ncolumns:\n");
    for (guint i = 0; i < writer->cards->columns->len; i++) {
        const PnpColumn *column = writer->cards->columns->pdata[i];
        if (!is_displaced(writer, column))
            continue;

        g_autofree char *copy = name_in_definition(writer, column);
        g_autofree char *value = g_strdup_printf("{{%s}}", column->name);
        set_column(writer, copy, value);
    }

    for (int role = 0; role < PNP_ROLE_COUNT; role++) {
        g_autofree char *value =
            writer->taken[role] != NULL ? placeholder_for(writer, writer->taken[role]) : NULL;
        if (value != NULL || pnp_cards_find(writer->cards, template_columns[role]) != NULL)
            set_column(writer, template_columns[role], value != NULL ? value : "");
        else
            g_string_append_printf(writer->yaml, "  # %s: \"{{Your column}}\"\n", template_columns[role]);
    }
    for (const char *const *field = looked_up_fields; *field != NULL; field++)
        if (pnp_cards_find(writer->cards, *field) != NULL)
            set_column(writer, *field, "");
}

/* Only where a deck would not come to the same by itself. */
static void write_count(Writer *writer)
{
    const PnpColumn *count = writer->taken[PNP_ROLE_COUNT];
    int usual = 0;
    gboolean is_usual = FALSE;
    for (const char *const *name = pnp_count_columns; *name != NULL; name++) {
        const PnpColumn *column = pnp_cards_find(writer->cards, *name);
        usual += column != NULL ? 1 : 0;
        is_usual |= column != NULL && column == count;
    }

    if (count == NULL && usual > 0) {
        g_string_append(writer->yaml, "count: none\n");
    } else if (count != NULL && (!is_usual || usual > 1)) {
        g_autofree char *name = name_in_definition(writer, count);
        put(writer, "count: ", name, "\n");
    }
}

static char *escape_markdown(const char *text)
{
    GString *escaped = g_string_new(NULL);
    for (; *text != '\0'; text++) {
        if (strchr("*_~:\\", *text) != NULL)
            g_string_append_c(escaped, '\\');
        g_string_append_c(escaped, *text);
    }
    return g_string_free(escaped, FALSE);
}

static gboolean is_badge(const PnpCards *cards, const PnpColumn *column)
{
    return pnp_column_longest_value(cards, column) <= LONGEST_BADGE &&
           g_utf8_strlen(column->name, -1) <= LONGEST_LABEL;
}

static void write_detail(Writer *writer, const PnpColumn *column, gboolean badge)
{
    g_autofree char *plain = badge ? g_strdup(column->name) : escape_markdown(column->name);
    g_autofree char *label = pnp_template_escape(plain);
    g_autofree char *value = placeholder_for(writer, column);

    g_string_append_printf(writer->yaml, "    - {use: %s, ", badge ? "stat" : "detail");
    put(writer, "with: {label: ", label, "");
    put(writer, ", value: ", value, "}}\n");
}

static void write_details(Writer *writer, gboolean badges)
{
    gboolean first = TRUE;
    for (guint i = 0; i < writer->cards->columns->len; i++) {
        const PnpColumn *column = writer->cards->columns->pdata[i];
        if (!is_free(writer, column) || is_badge(writer->cards, column) != badges)
            continue;

        if (first)
            g_string_append(writer->yaml, badges ? "  stats:\n" : "  details:\n");
        first = FALSE;
        write_detail(writer, column, badges);
    }
}

/* The heading is taken back if no column is left for it. */
static void write_layouts(Writer *writer)
{
    gsize before = writer->yaml->len;
    g_string_append(
        writer->yaml,
        "\n# The other columns: short values as badges, long ones as lines of their own.\nlayouts:\n");
    gsize empty = writer->yaml->len;

    write_details(writer, TRUE);
    write_details(writer, FALSE);
    if (writer->yaml->len == empty)
        g_string_truncate(writer->yaml, before);
}

static void write_type_looks(Writer *writer)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int row = 0; row < writer->cards->row_count; row++) {
        const char *type = writer->taken[PNP_ROLE_TYPE]->values[row];
        guint look = g_hash_table_size(seen);
        if (look == G_N_ELEMENTS(type_looks) || pnp_cell_is_blank(type) ||
            !g_hash_table_add(seen, pnp_name_fold(type)))
            continue;

        if (look == 0)
            g_string_append(writer->yaml, "  # A colour and an emblem for each type.\n  type:\n");
        put(writer, "    ", type, ": ");
        g_string_append_printf(writer->yaml, "{color: \"%s\", icon: %s}\n", type_looks[look].color,
                               type_looks[look].icon);
    }
}

static void write_picture_paths(Writer *writer, const GArray *pictures)
{
    g_string_append(writer->yaml, "  # Where each picture lies. A new one needs its line here.\n  art:\n");
    for (guint i = 0; i < pictures->len; i++) {
        const PnpBarePicture *picture = &g_array_index(pictures, PnpBarePicture, i);
        const char *path = picture->path != NULL ? picture->path : picture->typed;
        gboolean is_relative = picture->path != NULL && !g_path_is_absolute(path);
        g_autofree char *whole = g_strconcat(is_relative ? writer->folder : "", path, NULL);
        g_autofree char *escaped = pnp_template_escape(whole);

        put(writer, "    ", picture->typed, ": ");
        put(writer, "{path: ", escaped, "}\n");
    }
}

static void write_look_ups(Writer *writer)
{
    gsize before = writer->yaml->len;
    g_string_append(writer->yaml, "\nlookup:\n");
    gsize empty = writer->yaml->len;

    if (writer->taken[PNP_ROLE_TYPE] != NULL)
        write_type_looks(writer);
    if (writer->taken[PNP_ROLE_PICTURE] != NULL && writer->columns->pictures.scattered != NULL)
        write_picture_paths(writer, writer->columns->pictures.scattered);
    if (writer->yaml->len == empty)
        g_string_truncate(writer->yaml, before);
}

/* @seen holds the folded names of those that are written already. */
static void write_icon(Writer *writer, const char *file, GHashTable *seen)
{
    if (!pnp_art_knows_ending(file) || !g_utf8_validate(file, -1, NULL))
        return;

    g_autofree char *name = g_strndup(file, (gsize)(strrchr(file, '.') - file));
    if (!g_hash_table_add(seen, pnp_name_fold(name)))
        return;

    g_autofree char *source = g_strconcat(writer->folder, "icons/", file, NULL);
    if (g_hash_table_size(seen) == 1)
        g_string_append(writer->yaml, "\nicons:\n");
    put(writer, "  ", name, ": ");
    put_plain(writer, "", source);
}

/* Of two icons with one name, the lower rank is taken. */
static int rank_icon(const char *file)
{
    if (pnp_has_ending(file, ".svg"))
        return 0;
    return pnp_has_ending(file, ".png") || pnp_has_ending(file, ".jpg") || pnp_has_ending(file, ".jpeg") ? 1
                                                                                                         : 2;
}

/* The pictures in a folder icons/ beside the table. */
static void write_icons(Writer *writer, PnpLoader *loader, const char *table)
{
    g_autofree char *path = pnp_path_beside(table, "icons");
    pnp_loader_track(loader, path);
    g_autoptr(GPtrArray) files = pnp_folder_list(path);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (int rank = 0; rank <= 2; rank++)
        for (guint i = 0; i < files->len; i++)
            if (rank_icon(files->pdata[i]) == rank)
                write_icon(writer, files->pdata[i], seen);
}

static glong count_characters(const Writer *writer, int row)
{
    glong sum = 0;
    for (guint i = 0; i < writer->cards->columns->len; i++) {
        const PnpColumn *column = writer->cards->columns->pdata[i];
        glong length = g_utf8_strlen(column->values[row], -1);
        if (is_free(writer, column) && length > 0)
            sum += length + g_utf8_strlen(column->name, -1) + LONGEST_BADGE;
        else if (column == writer->taken[PNP_ROLE_TEXT] || column == writer->taken[PNP_ROLE_FLAVOR])
            sum += length;
    }
    return sum;
}

static void write_low_picture(Writer *writer, int wordiest, int percent)
{
    PnpSpan row = writer->cards->rows[wordiest];
    g_string_append_printf(writer->yaml,
                           "  picture: {height: %d%%} # lower than usual, for the text of row %d\n", percent,
                           row.line);
    pnp_note((PnpPlace){.diags = writer->diags, .span = row}, "guessed-size",
             "shorten its text, or change the picture's height in the definition that 'pnpgen new' writes",
             "to make room for the text of row %d, every picture takes only %d %% of the card's height",
             row.line, percent);
}

/* One height of picture for the whole deck, which leaves room for its wordiest card. */
static void write_art(Writer *writer)
{
    glong most = 0;
    int wordiest = 0;
    for (int row = 0; row < writer->cards->row_count; row++) {
        glong characters = count_characters(writer, row);
        wordiest = characters > most ? row : wordiest;
        most = MAX(most, characters);
    }

    const PnpBarePictures *pictures = &writer->columns->pictures;
    g_autofree char *folder = g_strconcat(writer->folder, pictures->folder, NULL);
    g_autofree char *escaped = pnp_template_escape(folder);
    g_autofree char *image = g_strconcat(escaped, "{{art}}", pictures->ending, NULL);
    put(writer, "\noverride:\n  art: {image: ", pictures->scattered != NULL ? "{{art.path}}" : image, "}\n");

    if (most == 0)
        g_string_append(writer->yaml, "  picture: {grow: 1}\n  body: none\n");
    else if (most > WORDY_CARD)
        write_low_picture(writer, wordiest,
                          most > 2L * WORDY_CARD ? WORDIEST_PICTURE_PERCENT : WORDY_PICTURE_PERCENT);
}

static void write_source(Writer *writer, const char *path, const char *worksheet,
                         const PnpTableOptions *options)
{
    g_autofree char *file = g_path_get_basename(path);
    g_autofree char *data = g_strconcat(writer->folder, file, NULL);
    g_autofree char *name = worksheet != NULL && !g_ascii_isdigit(worksheet[0])
                                ? g_utf8_make_valid(worksheet, -1)
                                : pnp_display_stem(strcmp(path, "-") == 0 ? "cards" : path);

    g_string_append(writer->yaml, "pnpgen: 1\nkind: deck\n");
    put_plain(writer, "name: ", g_strdelimit(name, "-_", ' '));
    g_string_append(writer->yaml, "extends: illustrated\n");

    put_plain(writer, "data: ", data);
    put_plain(writer, "encoding: ", options->encoding);
    put_plain(writer, "delimiter: ", options->delimiter);
    put_plain(writer, "worksheet: ", options->worksheet);
    if (options->header != NULL)
        g_string_append_printf(writer->yaml, "header-row: %s\n", options->header);
}

const char *pnp_table_input_split(const char *input, char **file)
{
    const char *mark = strrchr(input, '#');
    g_autofree char *before = mark != NULL ? g_strndup(input, (gsize)(mark - input)) : NULL;
    gboolean has_worksheet = mark != NULL && mark[1] != '\0' && pnp_table_knows_ending(before) &&
                             !g_file_test(input, G_FILE_TEST_EXISTS);
    if (file != NULL)
        *file = g_strdup(has_worksheet ? before : input);
    return has_worksheet ? mark + 1 : NULL;
}

char *pnp_table_deck_write(PnpContext *context, const char *input, const char *folder, PnpPlace place)
{
    g_autofree char *path = NULL;
    const char *worksheet = pnp_table_input_split(input, &path);
    PnpTableOptions options =
        pnp_table_options_merge((PnpTableOptions){.worksheet = worksheet}, context->options->table);

    g_autoptr(PnpCards) cards = pnp_cards_from_table(context, path, options, place);
    g_auto(PnpBareColumns) columns = {0};
    if (cards == NULL || !pnp_bare_columns_choose(&columns, context, cards, path))
        return NULL;

    Writer writer = {.cards = cards,
                     .columns = &columns,
                     .taken = columns.taken,
                     .folder = folder,
                     .diags = context->diags,
                     .yaml = g_string_new(NULL)};
    write_source(&writer, path, worksheet, &options);
    write_count(&writer);
    if (context->options->size.width > 0)
        g_string_append_printf(writer.yaml, "size: [%s, %s]\n", pnp_mm(context->options->size.width).text,
                               pnp_mm(context->options->size.height).text);

    write_columns(&writer);
    write_look_ups(&writer);
    write_icons(&writer, context->loader, path);
    if (writer.taken[PNP_ROLE_PICTURE] != NULL)
        write_art(&writer);
    write_layouts(&writer);
    return g_string_free(writer.yaml, FALSE);
}
