/* Writes the definition that a bare table gets: its columns, by their names, in the illustrated template. */
#include "base/length.h"
#include "base/words.h"
#include "data/yaml/yaml.h"
#include "formula/template.h"
#include "kinds/deck/deck.h"
#include "kinds/deck/pieces.h"
#include "platform/files.h"
#include "platform/paths.h"

#include <string.h>

/* Longer values and names get a line of their own. */
#define LONGEST_BADGE 12
#define LONGEST_LABEL 16
#define LONGEST_COST 4
#define LONGEST_TITLE 40
#define SAMPLED_ROWS 50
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

static const char *const type_fields[] = {"type.color", "type.icon", NULL};

typedef enum { TITLE, COST, TYPE, RULES, FLAVOR, ART, ROLE_COUNT } Role;

static const struct {
    const char *column; /* in the template */
    const char *meaning;
    const char *names[14];
} roles[ROLE_COUNT] = {
    {"name",
     "the title",
     {"name", "title", "card name", "card title", "card", "titel", "nom", "nombre", "название", "имя"}},
    {"cost",
     "the cost",
     {"cost", "mana", "mana cost", "price", "energy", "rank", "value", "points", "level", "kosten", "цена"}},
    {"type",
     "the type",
     {"type", "card type", "kind", "category", "class", "faction", "suit", "template", "typ", "tipo", "тип"}},
    {"text",
     "the text",
     {"text", "rules", "rules text", "rule", "effect", "description", "ability", "main text", "card text",
      "body", "текст", "описание"}},
    {"flavor",
     "the flavour text",
     {"flavor", "flavour", "flavor text", "flavour text", "quote", "lore", "subtext"}},
    {"art",
     "the picture",
     {"art", "image", "picture", "artwork", "illustration", "img", "photo", "art file", "image file", "bild",
      "картинка"}},
};

typedef struct {
    const PnpCards *cards;
    const PnpColumn *taken[ROLE_COUNT];
    const PnpColumn *count;
    GString *yaml;
} Writer;

static glong longest_value(const PnpCards *cards, const PnpColumn *column)
{
    glong longest = 0;
    for (int row = 0; row < cards->row_count; row++)
        longest = MAX(longest, g_utf8_strlen(column->values[row], -1));
    return longest;
}

static gboolean is_translation(const PnpCards *cards, const PnpColumn *column)
{
    const char *at = strrchr(column->name, '@');
    if (at == NULL)
        return FALSE;

    g_autofree char *original = g_strndup(column->name, (gsize)(at - column->name));
    return pnp_cards_find(cards, original) != NULL;
}

static gboolean is_free(const Writer *writer, const PnpColumn *column)
{
    for (int role = 0; role < ROLE_COUNT; role++)
        if (writer->taken[role] == column)
            return FALSE;
    return column != NULL && column != writer->count && !is_translation(writer->cards, column) &&
           pnp_template_can_name(column->name);
}

static const PnpColumn *find_named(const Writer *writer, const char *name)
{
    for (guint i = 0; i < writer->cards->columns->len; i++) {
        const PnpColumn *column = writer->cards->columns->pdata[i];
        g_autofree char *folded = g_strdelimit(pnp_name_fold(column->name), "_-", ' ');
        if (strcmp(folded, name) == 0 && is_free(writer, column))
            return column;
    }
    return NULL;
}

static gboolean holds_pictures(const PnpCards *cards, const PnpColumn *column)
{
    for (int row = 0; row < MIN(cards->row_count, SAMPLED_ROWS); row++)
        if (column->values[row][0] != '\0')
            return pnp_art_knows_ending(column->values[row]);
    return FALSE;
}

/* For a column whose name says nothing. Returns ROLE_COUNT for numbers, which need their label. */
static Role guess_role(const PnpCards *cards, const PnpColumn *column)
{
    double number = 0;
    if (holds_pictures(cards, column))
        return ART;
    if (cards->row_count == 0 || (cards->columns->len > 1 && pnp_number_parse(column->values[0], &number)))
        return ROLE_COUNT;
    return longest_value(cards, column) <= LONGEST_TITLE ? TITLE : RULES;
}

static const PnpColumn *find_for_role(const Writer *writer, Role role)
{
    for (const char *const *name = roles[role].names; *name != NULL; name++) {
        const PnpColumn *column = find_named(writer, *name);
        if (column != NULL && (role != COST || longest_value(writer->cards, column) <= LONGEST_COST))
            return column;
    }
    return NULL;
}

static void assign_roles(Writer *writer)
{
    const PnpCards *cards = writer->cards;
    for (const char *const *name = pnp_count_columns; writer->count == NULL && *name != NULL; name++)
        writer->count = pnp_cards_find(cards, *name);

    for (Role role = TITLE; role < ROLE_COUNT; role++)
        writer->taken[role] = find_for_role(writer, role);

    for (guint i = 0; i < cards->columns->len; i++) {
        const PnpColumn *column = cards->columns->pdata[i];
        Role role = guess_role(cards, column);
        if (role != ROLE_COUNT && writer->taken[role] == NULL && is_free(writer, column))
            writer->taken[role] = column;
    }
}

static gboolean find_picture(const char *table, const char *value, const char **folder, const char **ending)
{
    static const char *const folders[] = {"", "art/", "images/", "pictures/", "img/", "artwork/"};
    static const char *const endings[] = {"", ".png", ".jpg", ".jpeg", ".svg"};

    for (gsize i = 0; i < G_N_ELEMENTS(folders); i++) {
        for (gsize j = 0; j < G_N_ELEMENTS(endings); j++) {
            g_autofree char *name = g_strconcat(folders[i], value, endings[j], NULL);
            g_autofree char *path = pnp_path_beside(table, name);
            if (pnp_art_knows_ending(path) && g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
                *folder = folders[i];
                *ending = endings[j];
                return TRUE;
            }
        }
    }
    return FALSE;
}

/* Cells often give a picture without its folder or its ending. Returns FALSE if none is found either way. */
static gboolean find_pictures(const Writer *writer, const char *table, const char **folder,
                              const char **ending)
{
    for (int row = 0; row < MIN(writer->cards->row_count, SAMPLED_ROWS); row++) {
        const char *value = writer->taken[ART]->values[row];
        if (value[0] != '\0' && find_picture(table, value, folder, ending))
            return TRUE;
    }
    return FALSE;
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

/* The template gives these names a meaning, so a column that only shares one is shown as "other NAME". */
static gboolean is_reserved(const char *folded)
{
    for (int role = 0; role < ROLE_COUNT; role++)
        if (strcmp(folded, roles[role].column) == 0)
            return TRUE;
    return g_strv_contains(type_fields, folded);
}

static void set_column(Writer *writer, const char *name, const PnpColumn *source)
{
    if (is_free(writer, pnp_cards_find(writer->cards, name)))
        g_string_append_printf(writer->yaml, "  other %s: \"{{%s}}\"\n", name, name);

    g_autofree char *key = g_strdup_printf("  %s: ", name);
    g_autofree char *value = source != NULL ? g_strdup_printf("{{%s}}", source->name) : g_strdup("");
    put(writer, key, value, "\n");
}

/* Every role is set, even to nothing. */
static void write_columns(Writer *writer)
{
    g_string_append(writer->yaml, "\n# Which of the table's columns the template shows where.\ncolumns:\n");
    for (int role = 0; role < ROLE_COUNT; role++)
        set_column(writer, roles[role].column, writer->taken[role]);

    for (const char *const *field = type_fields; *field != NULL; field++)
        if (pnp_cards_find(writer->cards, *field) != NULL)
            set_column(writer, *field, NULL);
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
    return longest_value(cards, column) <= LONGEST_BADGE && g_utf8_strlen(column->name, -1) <= LONGEST_LABEL;
}

static void write_detail(Writer *writer, const PnpColumn *column, gboolean badge)
{
    g_autofree char *plain = badge ? g_strdup(column->name) : escape_markdown(column->name);
    g_autofree char *label = pnp_template_escape(plain);
    g_autofree char *folded = pnp_name_fold(column->name);
    g_autofree char *value = g_strdup_printf("{{%s%s}}", is_reserved(folded) ? "other " : "", column->name);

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
    if (writer->taken[TYPE] == NULL)
        return;

    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int row = 0; row < writer->cards->row_count; row++) {
        const char *type = writer->taken[TYPE]->values[row];
        guint look = g_hash_table_size(seen);
        if (look == G_N_ELEMENTS(type_looks) || type[0] == '\0' ||
            !g_hash_table_add(seen, pnp_name_fold(type)))
            continue;

        if (look == 0)
            g_string_append(writer->yaml, "\n# A colour and an emblem for each type.\nlookup:\n  type:\n");
        put(writer, "    ", type, ": ");
        g_string_append_printf(writer->yaml, "{color: \"%s\", icon: %s}\n", type_looks[look].color,
                               type_looks[look].icon);
    }
}

/* @seen holds the folded names of those that are written already. */
static void write_icon(Writer *writer, const char *folder, const char *file, GHashTable *seen)
{
    if (!pnp_art_knows_ending(file) || !g_utf8_validate(file, -1, NULL))
        return;

    g_autofree char *name = g_strndup(file, (gsize)(strrchr(file, '.') - file));
    if (!g_hash_table_add(seen, pnp_name_fold(name)))
        return;

    g_autofree char *source = g_strconcat(folder, "icons/", file, NULL);
    if (g_hash_table_size(seen) == 1)
        g_string_append(writer->yaml, "\nicons:\n");
    put(writer, "  ", name, ": ");
    put_plain(writer, "", source);
}

/* The pictures in a folder icons/ beside the table; of two with one name, the SVG. */
static void write_icons(Writer *writer, const char *table, const char *folder)
{
    g_autofree char *path = pnp_path_beside(table, "icons");
    g_autoptr(GPtrArray) files = pnp_folder_list(path);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (guint i = 0; i < files->len; i++)
        if (pnp_has_ending(files->pdata[i], ".svg"))
            write_icon(writer, folder, files->pdata[i], seen);
    for (guint i = 0; i < files->len; i++)
        if (!pnp_has_ending(files->pdata[i], ".svg"))
            write_icon(writer, folder, files->pdata[i], seen);
}

static glong count_characters(const Writer *writer, int row)
{
    glong sum = 0;
    for (guint i = 0; i < writer->cards->columns->len; i++) {
        const PnpColumn *column = writer->cards->columns->pdata[i];
        glong length = g_utf8_strlen(column->values[row], -1);
        if (is_free(writer, column) && length > 0)
            sum += length + g_utf8_strlen(column->name, -1) + LONGEST_BADGE;
        else if (column == writer->taken[RULES] || column == writer->taken[FLAVOR])
            sum += length;
    }
    return sum;
}

/* One height of picture for the whole deck, which leaves room for its wordiest card. */
static void write_art(Writer *writer, const char *folder, const char *art_folder, const char *art_ending)
{
    glong most = 0;
    for (int row = 0; row < writer->cards->row_count; row++)
        most = MAX(most, count_characters(writer, row));

    g_autofree char *escaped = pnp_template_escape(folder);
    g_autofree char *image = g_strconcat(escaped, art_folder, "{{art}}", art_ending, NULL);
    put(writer, "\noverride:\n  art: {image: ", image, "}\n");

    if (most == 0)
        g_string_append(writer->yaml, "  picture: {grow: 1}\n  body: none\n");
    else if (most > WORDY_CARD)
        g_string_append_printf(writer->yaml, "  picture: {height: %d%%}\n",
                               most > 2L * WORDY_CARD ? WORDIEST_PICTURE_PERCENT : WORDY_PICTURE_PERCENT);
}

static void write_source(Writer *writer, const char *path, const char *folder, const PnpTableOptions *options)
{
    g_autofree char *file = g_path_get_basename(path);
    g_autofree char *data = g_strconcat(folder, file, NULL);
    g_autofree char *name = g_filename_display_name(strcmp(path, "-") == 0 ? "cards" : file);
    char *dot = strrchr(name, '.');
    if (dot != NULL)
        *dot = '\0';

    g_string_append(writer->yaml, "pnpgen: 1\nkind: deck\n");
    put_plain(writer, "name: ", g_strdelimit(name, "-_", ' '));
    g_string_append(writer->yaml, "extends: illustrated\n");

    put_plain(writer, "data: ", data);
    put_plain(writer, "encoding: ", options->encoding);
    put_plain(writer, "delimiter: ", options->delimiter);
    put_plain(writer, "worksheet: ", options->worksheet);
    if (options->header_row > 0)
        g_string_append_printf(writer->yaml, "header-row: %d\n", options->header_row);
}

static void report_roles(const Writer *writer, PnpDiags *diags)
{
    g_autoptr(GString) said = g_string_new(NULL);
    for (int role = 0; role < ROLE_COUNT; role++)
        if (writer->taken[role] != NULL)
            g_string_append_printf(said, "%s'%s' as %s", said->len > 0 ? ", " : "", writer->taken[role]->name,
                                   roles[role].meaning);
    if (writer->count != NULL)
        g_string_append_printf(said, "%s'%s' as the count", said->len > 0 ? ", " : "", writer->count->name);

    g_autoptr(GString) others = g_string_new(NULL);
    for (guint i = 0; i < writer->cards->columns->len; i++) {
        const PnpColumn *column = writer->cards->columns->pdata[i];
        if (is_free(writer, column))
            g_string_append_printf(others, "%s'%s'", others->len > 0 ? ", " : "; also shown: ", column->name);
        else if (!pnp_template_can_name(column->name))
            pnp_warning((PnpPlace){.diags = diags, .span = writer->cards->header}, "unshown-column",
                        "take the braces out of its name", "the column '%s' cannot be shown", column->name);
    }

    pnp_note((PnpPlace){.diags = diags, .span = writer->cards->header}, "guessed-columns",
             "'pnpgen new deck DIR --from TABLE' writes this layout out, to be edited", "took %s%s",
             said->len > 0 ? said->str : "no column by its name", others->str);
}

char *pnp_table_deck_write(PnpContext *context, const char *path, const char *folder, PnpPlace place)
{
    g_autoptr(PnpCards) cards = pnp_cards_from_table(context, path, (PnpTableOptions){0}, place);
    if (cards == NULL)
        return NULL;

    Writer writer = {.cards = cards, .yaml = g_string_new(NULL)};
    assign_roles(&writer);
    const char *art_folder = "", *art_ending = "";
    if (writer.taken[ART] != NULL && !find_pictures(&writer, path, &art_folder, &art_ending) &&
        !holds_pictures(cards, writer.taken[ART]))
        writer.taken[ART] = NULL;
    report_roles(&writer, context->diags);

    write_source(&writer, path, folder, &context->options->table);
    if (context->options->size.width > 0)
        g_string_append_printf(writer.yaml, "size: [%s, %s]\n", pnp_mm(context->options->size.width).text,
                               pnp_mm(context->options->size.height).text);
    write_columns(&writer);
    write_type_looks(&writer);
    write_icons(&writer, path, folder);
    if (writer.taken[ART] != NULL)
        write_art(&writer, folder, art_folder, art_ending);
    write_layouts(&writer);
    return g_string_free(writer.yaml, FALSE);
}
