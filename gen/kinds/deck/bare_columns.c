/* Gives a bare table's columns their roles, and says which it took for what. */
#include "kinds/deck/bare_columns.h"

#include "base/length.h"
#include "base/number.h"
#include "base/words.h"
#include "data/table/values.h"
#include "formula/template.h"
#include "kinds/deck/pieces.h"

#include <math.h>
#include <string.h>

#define LONGEST_COST 4
#define LONGEST_TITLE 40
/* A column with this share of different values names its cards as well as any. */
#define DISTINCT_ENOUGH 0.9
/* More copies than this, in a column whose name is a guess, are rather an amount of something. */
#define MOST_GUESSED_COPIES 999

static const struct {
    const char *meaning, *flag;
} roles[PNP_ROLES] = {
    [PNP_ROLE_TITLE] = {"the title", "--title-column"},
    [PNP_ROLE_COST] = {"the cost", "--cost-column"},
    [PNP_ROLE_TYPE] = {"the type", "--type-column"},
    [PNP_ROLE_TEXT] = {"the text", "--text-column"},
    [PNP_ROLE_FLAVOR] = {"the flavour text", "--flavor-column"},
    [PNP_ROLE_PICTURE] = {"the picture", "--picture-column"},
    [PNP_ROLE_COUNT] = {"the count", "--count-column"},
};

typedef struct {
    PnpBareColumns *columns;
    const PnpCards *cards;
    PnpContext *context;
    const char *table;
    PnpPlace header;
    gboolean settled[PNP_ROLES]; /* by a flag, even as none */
    gboolean knows_a_name;
} Chooser;

static const PnpColumn *column_at(const PnpCards *cards, guint index)
{
    return cards->columns->pdata[index];
}

glong pnp_column_longest_value(const PnpCards *cards, const PnpColumn *column)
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

gboolean pnp_bare_column_is_free(const PnpBareColumns *columns, const PnpColumn *column)
{
    for (PnpRole role = PNP_ROLE_TITLE; role < PNP_ROLES; role++)
        if (columns->taken[role] == column)
            return FALSE;
    return column != NULL && !is_translation(columns->cards, column) && pnp_template_can_name(column->name);
}

static gboolean is_open(const Chooser *chooser, PnpRole role)
{
    return chooser->columns->taken[role] == NULL && !chooser->settled[role];
}

static gboolean take_flag(Chooser *chooser, PnpRole role, const char *name)
{
    const PnpCards *cards = chooser->cards;
    const PnpColumn *column = pnp_cards_find(cards, name);
    chooser->settled[role] = chooser->knows_a_name = TRUE;
    if (column != NULL && pnp_template_can_name(column->name))
        chooser->columns->taken[role] = column;
    if (column != NULL || g_ascii_strcasecmp(name, "none") == 0)
        return TRUE;

    g_autofree char *hint = pnp_suggest_or_list(name, cards->table->columns);
    pnp_error(chooser->header, "unknown-column", hint, "%s: there is no column '%s'", roles[role].flag, name);
    return FALSE;
}

/* These count in any deck, whatever they hold. */
static gboolean take_usual_count(Chooser *chooser)
{
    const PnpColumn **count = &chooser->columns->taken[PNP_ROLE_COUNT];
    for (const char *const *name = pnp_count_columns; *name != NULL; name++) {
        const PnpColumn *column = pnp_cards_find(chooser->cards, *name);
        if (!pnp_bare_column_is_free(chooser->columns, column))
            continue;

        if (*count != NULL) {
            pnp_error(chooser->header, "ambiguous-count",
                      "name one with --count-column, or give --count-column none",
                      "both '%s' and '%s' could give the number of copies", (*count)->name, column->name);
            return FALSE;
        }
        *count = column;
        chooser->knows_a_name = TRUE;
    }
    return TRUE;
}

static gboolean is_count(const char *text)
{
    PnpTypedNumber number;
    return pnp_number_read(text, &number) && number.other == number.value && number.value >= 0 &&
           number.value <= MOST_GUESSED_COPIES && number.value == floor(number.value);
}

/* "Nombre" is a count in French and a name in Spanish. */
static gboolean holds_counts(const Chooser *chooser, const PnpColumn *column)
{
    int counts = 0, others = 0, odd_row = 0;
    for (int row = chooser->cards->row_count - 1; row >= 0; row--) {
        if (is_count(pnp_column_get_amount(chooser->cards, column, row))) {
            counts++;
        } else if (!pnp_cell_is_blank(column->values[row])) {
            others++;
            odd_row = row;
        }
    }

    if (others > 0 && counts >= others)
        pnp_flaw((PnpPlace){.diags = chooser->header.diags,
                            .span = pnp_cards_cell_span(chooser->cards, column, odd_row)},
                 "bad-count", "write a whole number there, or give --count-column none",
                 "the column '%s' is not taken for the number of copies, since it holds '%s'", column->name,
                 column->values[odd_row]);
    return counts > 0 && others == 0;
}

static gboolean take_pictures(Chooser *chooser, const PnpColumn *column)
{
    PnpBarePictures *pictures = &chooser->columns->pictures;
    pnp_bare_pictures_clear(pictures);
    return pnp_bare_pictures_find(pictures, chooser->context, chooser->cards, column, chooser->table) ||
           pnp_column_names_pictures(chooser->cards, column);
}

static gboolean suits(Chooser *chooser, PnpRole role, const PnpColumn *column)
{
    switch (role) {
    case PNP_ROLE_COST:
        return pnp_column_longest_value(chooser->cards, column) <= LONGEST_COST;
    case PNP_ROLE_PICTURE:
        return take_pictures(chooser, column);
    case PNP_ROLE_COUNT:
        return holds_counts(chooser, column);
    default:
        return TRUE;
    }
}

/* The free column whose name suits @role best, of those that rank after @rank. */
static const PnpColumn *find_next_named(const Chooser *chooser, PnpRole role, int *rank)
{
    const PnpColumn *best = NULL;
    int after = *rank;
    for (guint i = 0; i < chooser->cards->columns->len; i++) {
        const PnpColumn *column = column_at(chooser->cards, i);
        int own = pnp_role_rank(role, column->name);
        if (own > after && (best == NULL || own < *rank) &&
            pnp_bare_column_is_free(chooser->columns, column)) {
            best = column;
            *rank = own;
        }
    }
    return best;
}

static void take_by_name(Chooser *chooser, PnpRole role)
{
    for (int rank = -1; is_open(chooser, role);) {
        const PnpColumn *column = find_next_named(chooser, role, &rank);
        if (column == NULL)
            return;

        chooser->knows_a_name = TRUE;
        if (suits(chooser, role, column))
            chooser->columns->taken[role] = column;
    }
}

/* Returns PNP_ROLES for numbers, which need their label, and for a column whose name has promised pictures.
 */
static PnpRole guess_role(const PnpCards *cards, const PnpColumn *column)
{
    double number = 0; /* only a plain one: "1,000" or "50%" may well be a card's title */
    if (pnp_column_names_pictures(cards, column))
        return PNP_ROLE_PICTURE;
    if (cards->row_count == 0 || pnp_role_rank(PNP_ROLE_PICTURE, column->name) >= 0 ||
        (cards->columns->len > 1 && pnp_number_parse(column->values[0], &number)))
        return PNP_ROLES;
    return pnp_column_longest_value(cards, column) <= LONGEST_TITLE ? PNP_ROLE_TITLE : PNP_ROLE_TEXT;
}

/* The share of its rows that have a value of their own in words. */
static double rate_as_title(const PnpCards *cards, const PnpColumn *column, gboolean any_value)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (int row = 0; row < cards->row_count; row++) {
        PnpHolding holding = pnp_cell_holds(column->values[row]);
        if (holding == PNP_HOLDS_WORDS || (any_value && holding != PNP_HOLDS_NOTHING))
            g_hash_table_add(seen, (gpointer)column->values[row]);
    }
    return (double)g_hash_table_size(seen) / cards->row_count;
}

/* The first column of short values, unless it repeats itself and a later one does so less. */
static const PnpColumn *guess_title(const Chooser *chooser)
{
    const PnpColumn *best = NULL;
    double most = -1;
    for (guint i = 0; i < chooser->cards->columns->len && most < DISTINCT_ENOUGH; i++) {
        const PnpColumn *column = column_at(chooser->cards, i);
        if (!pnp_bare_column_is_free(chooser->columns, column) ||
            guess_role(chooser->cards, column) != PNP_ROLE_TITLE)
            continue;

        double rating = rate_as_title(chooser->cards, column, best == NULL);
        if (rating > most) {
            best = column;
            most = rating;
        }
    }
    return best;
}

/* A column that names pictures without their endings may be the title as well. */
static void share_with_title(Chooser *chooser)
{
    const PnpColumn **taken = chooser->columns->taken, *picture = taken[PNP_ROLE_PICTURE];
    if (is_open(chooser, PNP_ROLE_TITLE) && picture != NULL &&
        pnp_role_rank(PNP_ROLE_TITLE, picture->name) >= 0 &&
        !pnp_column_names_pictures(chooser->cards, picture))
        taken[PNP_ROLE_TITLE] = picture;
}

/* Only when asked: a card's name may be a file's by chance. */
static void take_pictures_by_title(Chooser *chooser)
{
    const PnpColumn *title = chooser->columns->taken[PNP_ROLE_TITLE];
    if (title == NULL || !is_open(chooser, PNP_ROLE_PICTURE))
        return;

    if (chooser->context->options->bare.picture_folder == NULL)
        pnp_bare_pictures_note_namesakes(chooser->cards, title, chooser->table, chooser->header);
    else if (take_pictures(chooser, title))
        chooser->columns->taken[PNP_ROLE_PICTURE] = title;
}

static void take_by_content(Chooser *chooser)
{
    if (is_open(chooser, PNP_ROLE_TITLE))
        chooser->columns->taken[PNP_ROLE_TITLE] = guess_title(chooser);

    for (guint i = 0; i < chooser->cards->columns->len; i++) {
        const PnpColumn *column = column_at(chooser->cards, i);
        PnpRole role = guess_role(chooser->cards, column);
        if (role != PNP_ROLES && is_open(chooser, role) &&
            pnp_bare_column_is_free(chooser->columns, column) && suits(chooser, role, column))
            chooser->columns->taken[role] = column;
    }
}

static void append_name(GString *list, const char *heading, const PnpColumn *column)
{
    g_string_append_printf(list, "%s'%s'", list->len > 0 ? ", " : heading, column->name);
}

static void append_others(const Chooser *chooser, GString *said)
{
    g_autoptr(GString) shown = g_string_new(NULL);
    g_autoptr(GString) translations = g_string_new(NULL);

    for (guint i = 0; i < chooser->cards->columns->len; i++) {
        const PnpColumn *column = column_at(chooser->cards, i);
        if (pnp_bare_column_is_free(chooser->columns, column))
            append_name(shown, "; also shown: ", column);
        else if (!pnp_template_can_name(column->name))
            pnp_warning(chooser->header, "unshown-column", "take the braces out of its name",
                        "the column '%s' cannot be shown", column->name);
        else if (is_translation(chooser->cards, column))
            append_name(translations, "; kept for --lang: ", column);
    }
    g_string_append_printf(said, "%s%s", shown->str, translations->str);
}

static void report(const Chooser *chooser)
{
    g_autoptr(GString) said = g_string_new(NULL);
    for (PnpRole role = PNP_ROLE_TITLE; role < PNP_ROLES; role++) {
        if (chooser->columns->taken[role] != NULL) {
            append_name(said, "", chooser->columns->taken[role]);
            g_string_append_printf(said, " as %s", roles[role].meaning);
        }
    }
    if (said->len == 0)
        g_string_append(said, "no column by its name");
    append_others(chooser, said);

    /* Nothing tells a list of words from one with a header. */
    gboolean may_lack_header = !chooser->knows_a_name && chooser->context->options->table.header == NULL;
    if (may_lack_header)
        g_string_append_printf(said, "; row %d names the columns, and is not printed as a card",
                               chooser->header.span.line);

    g_autofree char *hint =
        g_strconcat(may_lack_header ? "if the first row is a card, give --header-row none; " : "",
                    "--title-column, --count-column and their like choose others; 'pnpgen new deck DIR "
                    "--from TABLE' writes "
                    "this layout out, to be edited",
                    NULL);
    pnp_note(chooser->header, "guessed-columns", hint, "took %s", said->str);
}

static gboolean take_flags(Chooser *chooser, const PnpBareOptions *flags)
{
    gboolean sound = pnp_bare_pictures_check_folder(flags, chooser->table, chooser->header.diags);
    for (PnpRole role = PNP_ROLE_TITLE; role < PNP_ROLES; role++)
        if (flags->columns[role] != NULL)
            sound &= take_flag(chooser, role, flags->columns[role]);

    if (sound && chooser->columns->taken[PNP_ROLE_PICTURE] != NULL)
        take_pictures(chooser, chooser->columns->taken[PNP_ROLE_PICTURE]);
    return sound;
}

gboolean pnp_bare_columns_choose(PnpBareColumns *columns, PnpContext *context, const PnpCards *cards,
                                 const char *table)
{
    *columns = (PnpBareColumns){.cards = cards};
    Chooser chooser = {.columns = columns,
                       .cards = cards,
                       .context = context,
                       .table = table,
                       .header = {.diags = context->diags, .span = cards->header}};
    const PnpBareOptions *flags = &context->options->bare;
    if (!take_flags(&chooser, flags) || (is_open(&chooser, PNP_ROLE_COUNT) && !take_usual_count(&chooser)))
        return FALSE;

    take_by_name(&chooser, PNP_ROLE_COUNT);
    for (PnpRole role = PNP_ROLE_TITLE; role < PNP_ROLE_COUNT; role++)
        take_by_name(&chooser, role);
    share_with_title(&chooser);
    take_by_content(&chooser);
    take_pictures_by_title(&chooser);

    report(&chooser);
    if (flags->picture_folder != NULL && columns->taken[PNP_ROLE_PICTURE] == NULL)
        pnp_warning(chooser.header, "missing-picture", "name the column with --picture-column",
                    "no column names a picture in '%s'", flags->picture_folder);
    return TRUE;
}

void pnp_bare_columns_clear(PnpBareColumns *columns)
{
    pnp_bare_pictures_clear(&columns->pictures);
}
