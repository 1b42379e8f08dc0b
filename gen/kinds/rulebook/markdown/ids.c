/* Collects a document's ids, both those that it states and those that GitHub gives its headings. */
#include "kinds/rulebook/markdown/ids.h"

#include "base/limits.h"
#include "base/words.h"
#include "platform/paths.h"

#include <string.h>

#define LONGEST_ID 60 /* in a message */

typedef struct {
    PnpDiags *diags;
    GHashTable *blocks;  /* by id, in lower case */
    GHashTable *loosely; /* by its letters and digits alone, since other programs make ids by other rules */
    GHashTable *repeats; /* how many headings have had each automatic id */
    int targets, broken;
} Ids;

static void visit_blocks(PnpBlock *block, void (*visit)(Ids *, PnpBlock *), Ids *ids)
{
    visit(ids, block);
    for (guint i = 0; i < block->children->len; i++)
        visit_blocks(block->children->pdata[i], visit, ids);
}

static char *fold(const char *id)
{
    g_autofree char *lower = g_utf8_strdown(id, -1);
    return g_utf8_normalize(lower, -1, G_NORMALIZE_NFC);
}

/* Letters, marks and digits; with @joined also "-" and "_", and a "-" for each space. */
static char *keep_letters(const char *text, gboolean joined)
{
    g_autofree char *folded = fold(text);
    GString *kept = g_string_new(NULL);
    for (const char *at = folded; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (g_unichar_isalnum(character) || g_unichar_ismark(character))
            g_string_append_unichar(kept, character);
        else if (joined && strchr("-_ ", *at) != NULL)
            g_string_append_c(kept, *at == '_' ? '_' : '-');
    }
    return g_string_free(kept, FALSE);
}

/* Takes @key. The first block keeps it. */
static void claim(GHashTable *blocks, char *key, PnpBlock *block)
{
    if (*key == '\0' || g_hash_table_contains(blocks, key))
        g_free(key);
    else
        g_hash_table_insert(blocks, key, block);
}

static void add_id(Ids *ids, const char *id, PnpBlock *block)
{
    claim(ids->blocks, fold(id), block);
    claim(ids->loosely, keep_letters(id, FALSE), block);
}

static void add_stated_ids(Ids *ids, PnpBlock *block)
{
    for (guint i = 0; block->ids != NULL && i < block->ids->len; i++) {
        g_autofree char *id = fold(block->ids->pdata[i]);
        const PnpBlock *first = g_hash_table_lookup(ids->blocks, id);
        if (first != NULL && first != block && block->kind == PNP_BLOCK_HEADING)
            pnp_flaw((PnpPlace){ids->diags, block->span, NULL}, "broken-reference", "give it another id",
                     "line %d has the id '#%s' too, and references lead there", first->span.line, id);
        add_id(ids, id, block);
    }
}

/* A second "Scoring" is "scoring-1". */
static void add_automatic_id(Ids *ids, PnpBlock *block)
{
    if (block->kind != PNP_BLOCK_HEADING)
        return;

    g_autofree char *words = pnp_block_plain_text(block);
    char *plain = keep_letters(words, TRUE);
    int earlier = GPOINTER_TO_INT(g_hash_table_lookup(ids->repeats, plain));
    g_autofree char *id = earlier > 0 ? g_strdup_printf("%s-%d", plain, earlier) : g_strdup(plain);
    g_hash_table_insert(ids->repeats, plain, GINT_TO_POINTER(earlier + 1));
    add_id(ids, id, block);
}

static void report_broken(Ids *ids, const PnpBlockLink *link, const char *folded)
{
    if (ids->broken++ > PNP_MAX_MESSAGES)
        return;

    g_autofree const char **names = pnp_names_sorted(ids->blocks);
    g_autofree char *hint = pnp_suggest(folded, names);
    g_autofree char *id = pnp_shorten(link->id, LONGEST_ID);
    if (hint == NULL)
        hint = g_strdup_printf("write {#%s} at the end of the heading that it means", id);
    pnp_flaw((PnpPlace){ids->diags, link->span, NULL}, "broken-reference", hint,
             "no heading has the id '#%s', so this reference gives no page", id);
}

static void resolve_link(Ids *ids, PnpBlockLink *link)
{
    g_autofree char *folded = fold(link->id), *letters = keep_letters(link->id, FALSE);
    PnpBlock *target = g_hash_table_lookup(ids->blocks, folded);
    if (target == NULL)
        target = g_hash_table_lookup(ids->loosely, letters);

    /* In a browser these two lead to the top of any page. */
    gboolean means_top = *folded == '\0' || g_str_equal(folded, "top");
    if (target == NULL && !means_top)
        report_broken(ids, link, folded);

    link->target = target;
    if (target != NULL && target->target_number == 0)
        target->target_number = ++ids->targets;
}

/* "[Stocks](stocks)" is a link to a file, which would print as its bare text. */
static void check_address(const Ids *ids, const PnpBlockLink *link)
{
    if (!g_hash_table_contains(ids->blocks, link->address))
        return;

    g_autofree char *path = pnp_path_beside(link->span.source->path, link->address);
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return;

    g_autofree char *id = pnp_shorten(link->address, LONGEST_ID), *hint = g_strdup_printf("write (#%s)", id);
    pnp_flaw((PnpPlace){ids->diags, link->span, NULL}, "broken-reference", hint,
             "'%s' lacks its '#', so this reference gives no page", id);
}

/* Markdown reads no link in "[Stocks](#Two stocks)" or "[Stocks] (#stocks)". */
static void check_text(const Ids *ids, const PnpBlock *block)
{
    if (block->kind == PNP_BLOCK_CODE || block->rich.text == NULL)
        return;

    const char *text = block->rich.text->str;
    const PnpStretch *stretch = (const PnpStretch *)block->rich.stretches->data;
    for (const char *at = strstr(text, "(#"); at != NULL; at = strstr(at + 1, "(#")) {
        while (stretch->end <= at - text)
            stretch++;

        const char *before = at > text && at[-1] == ' ' ? at - 1 : at;
        gsize length = strcspn(at + 2, "()");
        if (before == text || before[-1] != ']' || at[2 + length] != ')' || stretch->emphasis & PNP_CODE)
            continue;

        g_autofree char *typed = g_strndup(at + 2, length), *letters = keep_letters(typed, FALSE);
        if (g_hash_table_contains(ids->loosely, letters))
            pnp_flaw((PnpPlace){ids->diags, block->span, NULL}, "broken-reference",
                     "write [text](#id) without a space before or inside the round brackets",
                     "a reference is not read as one, and prints as typed");
    }
}

static void resolve_links(Ids *ids, PnpBlock *block)
{
    for (guint i = 0; block->links != NULL && i < block->links->len; i++) {
        PnpBlockLink *link = &g_array_index(block->links, PnpBlockLink, i);
        if (link->id != NULL)
            resolve_link(ids, link);
        else
            check_address(ids, link);
    }
    check_text(ids, block);
}

void pnp_document_resolve_links(PnpBlock *document, PnpDiags *diags)
{
    g_autoptr(GHashTable) blocks = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) loosely = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) repeats = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Ids ids = {.diags = diags, .blocks = blocks, .loosely = loosely, .repeats = repeats};

    visit_blocks(document, add_stated_ids, &ids);
    visit_blocks(document, add_automatic_id, &ids);
    visit_blocks(document, resolve_links, &ids);
}
