/* Finds each element's text, and tries which ways it could be moved. */
#include "preview/anatomy.h"

#include "base/words.h"
#include "preview/edit/move.h"
#include "preview/edit/revision.h"

#include <string.h>

/* A pattern or a large board repeats an element without end, and a few of those do to point at. */
#define MOST_REPETITIONS 1000
#define MOST_SPOTS 10000
#define QUOTED_LINES 14
#define LONGEST_LABEL 48

static const PnpExtent *find_typed(PnpSourceFiles *files, const PnpNode *node)
{
    const PnpManuscript *manuscript = pnp_source_files_get(files, node->span.source)->manuscript;
    return manuscript != NULL ? pnp_manuscript_find(manuscript, node) : NULL;
}

PnpAnatomy pnp_anatomy_take(const PnpPart *part, int piece, PnpSide side)
{
    PnpAnatomy anatomy = {g_array_new(FALSE, FALSE, sizeof(PnpSpot)),
                          pnp_source_files_new(part->context->loader)};
    g_autoptr(PnpList) face = part->draw(part, piece, side);
    g_autoptr(GArray) all = pnp_list_collect_spots(face);

    const PnpElement *element = NULL;
    int room = 0;
    for (guint i = 0; i < all->len && anatomy.spots->len < MOST_SPOTS; i++) {
        const PnpSpot *spot = &g_array_index(all, PnpSpot, i);
        if (spot->element != element) {
            element = spot->element;
            room = find_typed(anatomy.files, element->typed) != NULL ? MOST_REPETITIONS : 0;
        }
        if (room-- > 0)
            g_array_append_vals(anatomy.spots, spot, 1);
    }
    return anatomy;
}

void pnp_anatomy_clear(PnpAnatomy *anatomy)
{
    g_clear_pointer(&anatomy->spots, g_array_unref);
    g_clear_pointer(&anatomy->files, pnp_source_files_free);
}

const PnpSpot *pnp_anatomy_get_spot(const PnpAnatomy *anatomy, int index)
{
    return index >= 0 && index < (int)anatomy->spots->len ? &g_array_index(anatomy->spots, PnpSpot, index)
                                                          : NULL;
}

char *pnp_anatomy_seal(const PnpAnatomy *anatomy)
{
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA1);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < anatomy->spots->len; i++) {
        const PnpSpot *spot = &g_array_index(anatomy->spots, PnpSpot, i);
        const PnpSpan places[] = {spot->definition->root->span, spot->element->typed->span};
        g_checksum_update(sum, (const guchar *)&spot->box, sizeof spot->box);
        g_checksum_update(sum, (const guchar *)&places[1].line, sizeof places[1].line);

        for (gsize j = 0; j < G_N_ELEMENTS(places); j++)
            if (g_hash_table_add(seen, (gpointer)places[j].source->text))
                g_checksum_update(sum, (const guchar *)places[j].source->text,
                                  (gssize)places[j].source->length);
    }
    return g_strdup(g_checksum_get_string(sum));
}

/* null where it is not typed as it is, as when two files make one override. */
static json_t *survey_source(PnpSourceFiles *files, const PnpNode *map)
{
    const PnpExtent *extent = map != NULL ? find_typed(files, map) : NULL;
    if (extent == NULL)
        return json_null();

    const PnpSourceFile *file = pnp_source_files_get(files, map->span.source);
    g_autofree char *text = pnp_manuscript_quote(file->manuscript, extent, QUOTED_LINES);
    return json_pack(
        "{so si so sb}", "file", pnp_json_text(file->standing != PNP_FILE_MADE_UP ? file->name : NULL),
        "line", map->span.line, "text", pnp_json_text(text), "isBundled", file->standing == PNP_FILE_BUNDLED);
}

/* Tries its x, y, width and height in turn. */
static void survey_freedom(PnpSourceFiles *files, const PnpSpot *spot, json_t *element)
{
    json_t *can = json_array();
    for (int i = 0; i < 4; i++) {
        PnpRect box = pnp_spot_get_grip(spot).box;
        double *const numbers[] = {&box.x, &box.y, &box.width, &box.height};
        *numbers[i] += PNP_MM;

        g_auto(PnpRevision) revision = {0};
        gboolean is_free = pnp_revision_plan(&revision, files, spot, box);
        json_array_append_new(can, json_boolean(is_free));
        if (!is_free && json_object_get(element, "why") == NULL)
            json_object_set_new(element, "why", pnp_json_text(revision.refusal));
        if (is_free && revision.overrides)
            json_object_set_new(element, "overrideIn", pnp_json_text(revision.file->name));
        if (is_free && revision.is_shared)
            json_object_set_new(element, "isShared", json_true());
    }
    json_object_set_new(element, "can", can);
}

static json_t *survey_element(PnpSourceFiles *files, const PnpSpot *spot, int group)
{
    const PnpElement *element = spot->element;
    const char *content =
        element->content->text != NULL ? element->content->text : pnp_node_get_text(element->node, "flow");
    g_autofree char *label = pnp_shorten(content != NULL ? content : "", LONGEST_LABEL);

    json_t *json = json_pack("{ss so so sb si so so}", "kind", element->kind->name, "id",
                             pnp_json_text(pnp_node_get_text(element->node, "id")), "label",
                             pnp_json_text(label), "isGroup", pnp_element_is_group(element), "group", group,
                             "source", survey_source(files, element->typed), "override",
                             survey_source(files, pnp_spot_find_override(spot)));
    survey_freedom(files, spot, json);
    return json;
}

static json_t *survey_spot(const PnpSpot *spot, int element)
{
    PnpGrip grip = pnp_spot_get_grip(spot);
    PnpMatrix m = grip.matrix;
    return json_pack("{si so s[ffffoo] sf sb so}", "element", element, "box", pnp_json_rect(grip.box),
                     "matrix", m.xx, m.yx, m.xy, m.yy, pnp_json_mm(m.x0), pnp_json_mm(m.y0), "rotate",
                     grip.rotate, "isCentered", grip.is_centered, "ink", pnp_json_rect(spot->ink));
}

json_t *pnp_anatomy_survey(const PnpAnatomy *anatomy)
{
    g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL); /* of the elements, from 1 */
    json_t *elements = json_array(), *spots = json_array();

    for (guint i = 0; i < anatomy->spots->len; i++) {
        const PnpSpot *spot = &g_array_index(anatomy->spots, PnpSpot, i);
        if (!g_hash_table_contains(numbers, spot->element)) {
            int group = GPOINTER_TO_INT(g_hash_table_lookup(numbers, spot->group)) - 1;
            json_array_append_new(elements, survey_element(anatomy->files, spot, group));
            g_hash_table_insert(numbers, (gpointer)spot->element,
                                GSIZE_TO_POINTER(json_array_size(elements)));
        }
        json_array_append_new(
            spots, survey_spot(spot, GPOINTER_TO_INT(g_hash_table_lookup(numbers, spot->element)) - 1));
    }

    g_autofree char *seal = pnp_anatomy_seal(anatomy);
    return json_pack("{ss so so}", "seal", seal, "elements", elements, "spots", spots);
}

/* By how many columns the nearest of a node's parts starts before @cause, which may lie inside a formula. */
static int measure_to_cause(const PnpNode *node, PnpSpan cause)
{
    PnpSpan span = node->span;
    gboolean is_before = span.source != NULL && span.source->text == cause.source->text &&
                         span.line == cause.line && span.column <= cause.column;
    int nearest = is_before ? cause.column - span.column : G_MAXINT;

    for (int i = 0; i < node->count; i++) {
        if (node->kind == PNP_MAP && g_str_equal(node->keys[i]->text, "group"))
            continue;
        int distance = measure_to_cause(node->items[i], cause);
        nearest = MIN(nearest, distance);
        distance = node->kind == PNP_MAP ? measure_to_cause(node->keys[i], cause) : G_MAXINT;
        nearest = MIN(nearest, distance);
    }
    return nearest;
}

int pnp_anatomy_find_cause(const PnpAnatomy *anatomy, PnpSpan cause)
{
    int found = -1, nearest = G_MAXINT;
    for (guint i = 0; cause.source != NULL && i < anatomy->spots->len; i++) {
        int distance = measure_to_cause(g_array_index(anatomy->spots, PnpSpot, i).element->node, cause);
        if (distance < nearest) {
            found = (int)i;
            nearest = distance;
        }
    }
    return found;
}
