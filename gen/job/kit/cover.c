/* Writes a kit's first page from its parts: what there is, on which pages and stock, and how to make it. */
#include "job/kit/cover.h"

#include "base/length.h"
#include "job/kit/kit.h"
#include "kinds/rulebook/markdown/plain.h"
#include "kinds/rulebook/rulebook.h"

#include <string.h>

typedef struct {
    const PnpKit *kit;
    GString *markdown;
    GPtrArray *steps; /* phrases, each once */
} Cover;

const char *pnp_kit_say(const PnpKit *kit, const char *phrase)
{
    const PnpDefinition *definition = kit->definition;
    if (definition->reader.translations == NULL)
        return phrase;

    const PnpNode *translation = g_hash_table_lookup(definition->reader.translations, phrase);
    if (translation == NULL) {
        pnp_note(pnp_reader_place(&definition->reader, pnp_node_get(definition->root, "translations")),
                 "missing-translation", NULL, "the first page's phrase '%s' has no translation into '%s'",
                 phrase, definition->language);
        return phrase;
    }
    return translation->text != NULL ? translation->text : phrase;
}

static void say(const Cover *cover, const char *before, const char *phrase, const char *after)
{
    g_string_append_printf(cover->markdown, "%s%s%s", before, pnp_kit_say(cover->kit, phrase), after);
}

static void add_step(Cover *cover, const char *phrase)
{
    if (!g_ptr_array_find_with_equal_func(cover->steps, phrase, g_str_equal, NULL))
        g_ptr_array_add(cover->steps, (gpointer)phrase);
}

static void write_contents(const Cover *cover, const PnpEntry *entry)
{
    const PnpPart *part = entry->part;
    if (pnp_part_has_pages(part)) {
        g_string_append_printf(cover->markdown, "%d", part->piece_count);
        say(cover, " ", part->piece_count == 1 ? "page" : "pages", "");
        return;
    }

    int copies = pnp_part_count_copies(part);
    if (pnp_part_has_cards(part) || copies > 1) {
        g_string_append_printf(cover->markdown, "%d ", copies);
        say(cover, "", "of", " ");
    }

    g_string_append_printf(cover->markdown, "%s\u00a0×\u00a0%s",
                           pnp_number_text(part->size.width / PNP_MM, 1).text,
                           pnp_number_text(part->size.height / PNP_MM, 1).text);
    say(cover, "\u00a0", "mm", "");
}

static gboolean has_backs(const PnpPart *part)
{
    return pnp_part_has_pages(part) ? part->piece_count > 1 : pnp_part_has_backs(part);
}

/* @entry is NULL for the pages of diagrams. */
static void write_row(Cover *cover, const PnpEntry *entry, const PnpSection *section, int offset)
{
    GString *markdown = cover->markdown;
    const PnpPlan *plan = section->plan;

    g_string_append(markdown, "| **");
    pnp_markdown_append_plain(markdown, entry != NULL ? entry->part->name : section->title);
    g_string_append(markdown, "**");
    if (entry != NULL && entry->optional)
        say(cover, " *(", "optional", ")*");
    if (entry != NULL && entry->note != NULL) {
        g_string_append(markdown, " – ");
        pnp_markdown_append_plain(markdown, entry->note);
    }

    g_string_append(markdown, " | ");
    if (entry != NULL) {
        write_contents(cover, entry);
    }

    g_string_append_printf(markdown, " | %d", offset + section->first_page + 1);
    if (plan->page_count > 1)
        g_string_append_printf(markdown, "–%d", offset + section->first_page + plan->page_count);

    gboolean backs = entry == NULL || has_backs(entry->part);
    say(cover, " | ", entry != NULL && entry->stock == PNP_STOCK_CARD ? "card" : "paper", " | ");
    say(cover, "", backs && plan->options.sides != PNP_SIDES_FOLD ? "two-sided" : "one-sided", " |\n");
}

static void write_table(Cover *cover, PnpEntry *const *entries, int count, const PnpDocument *document,
                        int offset)
{
    static const char *const heads[] = {"Part", "Contents", "Pages", "Print on", "Sides"};
    for (gsize i = 0; i < G_N_ELEMENTS(heads); i++)
        say(cover, "| ", heads[i], " ");
    g_string_append(cover->markdown, "|\n|---|---|---|---|---|\n");

    const PnpSection *sections = (const PnpSection *)(void *)document->sections->data, *section = NULL;
    guint next = 0;
    for (int i = 0; i < count; i++) {
        if (next < document->sections->len && sections[next].entry == entries[i])
            section = &sections[next++];
        if (!entries[i]->part->kind->is_illustration && section != NULL)
            write_row(cover, entries[i], section, offset);
    }

    if (next < document->sections->len)
        write_row(cover, NULL, &sections[next], offset);
}

static void add_printing_steps(Cover *cover, const PnpSheetOptions *binding)
{
    add_step(cover, "**Print** at actual size (100 %), never “fit to page”. The ruler on the sheets shows "
                    "whether the printer obeyed.");

    if (binding->sides == PNP_SIDES_LONG_EDGE)
        add_step(cover, "**Both sides.** Choose two-sided printing that flips on the long edge. One-sided "
                        "parts have blank backs, so any range of pages above prints rightly.");
    else if (binding->sides == PNP_SIDES_SHORT_EDGE)
        add_step(cover, "**Both sides.** Choose two-sided printing that flips on the short edge. One-sided "
                        "parts have blank backs, so any range of pages above prints rightly.");
}

char *pnp_kit_cover_write(PnpEntry *const *entries, int count, const PnpDocument *document, int offset,
                          const PnpSheetOptions *binding)
{
    const PnpKit *kit = entries[0]->kit;
    g_autoptr(GPtrArray) steps = g_ptr_array_new();
    Cover cover = {kit, g_string_new("# "), steps};

    pnp_markdown_append_plain(cover.markdown, kit->definition->name);
    g_string_append_printf(cover.markdown, "\n\n%s\n", kit->description != NULL ? kit->description : "");

    add_printing_steps(&cover, binding);
    say(&cover, "\n## ", "What is in this kit", "\n\n");
    write_table(&cover, entries, count, document, offset);
    if (kit->also != NULL) {
        say(&cover, "\n**", "You also need", ":** ");
        g_string_append_printf(cover.markdown, "%s\n", kit->also);
    }

    say(&cover, "\n## ", "How to make it", "\n\n");
    for (guint i = 0; i < steps->len; i++)
        say(&cover, "1. ", steps->pdata[i], "\n");

    g_string_append_printf(cover.markdown, "\n%s\n", kit->credit != NULL ? kit->credit : "");
    return g_string_free(cover.markdown, FALSE);
}
