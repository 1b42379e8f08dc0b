/* Tells what a diagram shows, for print records. */
#include "part/describe.h"
#include "base/words.h"
#include "kinds/diagram/diagram.h"
#include "part/fonts.h"

/* Cards are told among the figures, by their looks. */
static void tell_entry(const PnpDiagram *diagram, const PnpReader *reader, const PnpNode *entry,
                       PnpDescription *description)
{
    static const char *const passed_over[] = {"card", "deck", "font", NULL};
    pnp_describe_keys(description, reader, entry,
                      &(PnpKeyTelling){.table = &pnp_place_keys, .passed_over = passed_over});

    const PnpNode *cards = pnp_node_get(entry, "card");
    if (cards != NULL)
        pnp_describe_measure(description, "cards", pnp_node_count_as_list(cards));
    if (pnp_node_get(entry, "text") != NULL || pnp_node_get(entry, "label") != NULL)
        pnp_fonts_describe(diagram->definition->fonts, pnp_read_font(reader, pnp_node_get(entry, "font")),
                           description);
}

/* A stone game's chart has words of ours, any of which the definition may translate. */
static void tell_chart(const PnpDefinition *definition, const PnpReader *reader, PnpDescription *description)
{
    pnp_fonts_describe_replacements(definition->fonts, description);
    pnp_wording_describe(definition->wording, "diagram.", description);
    if (reader->translations == NULL)
        return;

    g_autofree const char **phrases = pnp_names_sorted(reader->translations);
    for (const char **phrase = phrases; *phrase != NULL; phrase++) {
        const PnpNode *translation = g_hash_table_lookup(reader->translations, *phrase);
        pnp_describe_word(description, *phrase);
        pnp_describe_word(description, translation->text != NULL ? translation->text : "");
    }
}

void pnp_diagram_describe(const PnpPart *part, int piece G_GNUC_UNUSED, PnpSide side G_GNUC_UNUSED,
                          PnpDescription *description)
{
    static const char *const told_below[] = {"board", "deck", "place", "draw", NULL};
    const PnpDiagram *diagram = (const PnpDiagram *)part;
    const PnpNode *root = diagram->keys.root;

    g_auto(PnpArena) arena = {0};
    PnpReader reader = pnp_describing_reader(diagram->definition, &arena);
    pnp_describe_keys(description, &reader, root,
                      &(PnpKeyTelling){.table = part->kind->keys, .passed_over = told_below});
    if (pnp_node_get(root, "stones") != NULL)
        tell_chart(diagram->definition, &reader, description);

    if (pnp_node_get(root, "label-size") != NULL)
        pnp_fonts_describe(diagram->definition->fonts, NULL, description);

    const PnpNode *entries = pnp_node_get(root, "place");
    for (int i = 0; entries != NULL && i < entries->count; i++)
        tell_entry(diagram, &reader, entries->items[i], description);

    pnp_figures_describe(diagram->figures, description);
    pnp_elements_describe(diagram->elements, &diagram->canvas, description);
}
