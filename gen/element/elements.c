/* Prepares lists of elements, finding what no row changes and drawing it once, and draws them for a row. */
#include "element/elements.h"

#include "base/limits.h"
#include "draw/links.h"
#include "element/build.h"

#include <stdatomic.h>

/* So many elements are tried to see whether a face is empty. One that has more is taken to show something. */
#define TRIAL_BUDGET 200

struct PnpElements {
    const PnpDefinition *definition;
    PnpSequence sequence;
    PnpSpan span;
};

/* A scope that has no values, and notes whether one was asked for. */
typedef struct {
    PnpScope scope;
    gboolean *asked;
} Spy;

static const char *spy_lookup(const PnpScope *scope, const char *name G_GNUC_UNUSED)
{
    *((const Spy *)scope)->asked = TRUE;
    return "";
}

static void spy_list(const PnpScope *scope G_GNUC_UNUSED, GPtrArray *names G_GNUC_UNUSED)
{
}

static PnpFrame start_frame(const PnpDefinition *definition, const PnpCanvas *canvas, PnpArena *arena,
                            int *budget)
{
    PnpFrame frame = {.definition = definition,
                      .canvas = canvas,
                      .reader = definition->reader,
                      .text_scale = 1,
                      .repeats = 1,
                      .budget = budget};

    frame.reader.arena = arena;
    frame.reader.scope = pnp_canvas_get_scope(canvas, definition);
    frame.reader.subject = canvas->subject;
    frame.reader.whole = canvas->size;
    return frame;
}

static gboolean has_plain_condition(const PnpElement *element)
{
    return (element->when != NULL || element->unless != NULL) && !pnp_element_has_own_scope(element);
}

/* Draws @element, its own condition aside. Returns NULL if it reads a row, or if it has a flaw: that is then
 * reported for each card that shows it. */
static PnpList *draw_without_row(const PnpDefinition *definition, const PnpCanvas *canvas, PnpElement element,
                                 int *budget)
{
    gboolean asked = FALSE;
    Spy spy = {{.lookup = spy_lookup, .list = spy_list}, &asked};
    g_auto(PnpArena) arena = {0};
    g_autoptr(PnpDiags) diags = pnp_diags_new();
    PnpFrame frame = start_frame(definition, canvas, &arena, budget);
    frame.reader.scope = &spy.scope;
    frame.reader.subject = NULL;
    frame.reader.diags = diags;
    frame.reads_outline = canvas->outline_varies ? &asked : NULL;

    if (has_plain_condition(&element)) {
        element.when = NULL;
        element.unless = NULL;
    }

    int budget_before = *budget;
    g_autoptr(PnpList) list = pnp_list_new();
    pnp_element_draw(&element, &frame, list);
    if (asked || pnp_diags_count(diags, PNP_ERROR) > 0 || pnp_diags_count(diags, PNP_WARNING) > 0)
        return NULL;

    /* No card will draw it again, so its notes must reach the user now. */
    if (pnp_diags_count(diags, PNP_NOTE) > 0 || pnp_diags_count(diags, PNP_FLAW) > 0) {
        g_autoptr(PnpList) again = pnp_list_new();
        frame.reader.diags = definition->reader.diags;
        *budget = budget_before;
        pnp_element_draw(&element, &frame, again);
    }
    return g_steal_pointer(&list);
}

static gboolean keeps_frame(const PnpElement *element)
{
    static const char *const keys[] = {"box", "cell",   "inset", "width",  "height",
                                       "at",  "offset", "flow",  "padding"};
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
        if (pnp_node_get(element->node, keys[i]) != NULL)
            return FALSE;
    return TRUE;
}

static void share_sequence(const PnpDefinition *definition, const PnpCanvas *canvas, PnpSequence *sequence,
                           int *budget);

static void share_inside(const PnpDefinition *definition, const PnpCanvas *canvas, PnpElement *element,
                         int *budget)
{
    if (!keeps_frame(element))
        return;

    share_sequence(definition, canvas, &element->children, budget);
    if (element->layouts == NULL)
        return;

    g_autoptr(GList) choices = g_hash_table_get_values(element->layouts);
    for (const GList *choice = choices; choice != NULL; choice = choice->next)
        share_sequence(definition, canvas, choice->data, budget);
}

static void extend_run(PnpElement *run, const PnpList *list)
{
    for (const PnpOp *op = list->first; op != NULL && run->shared->weight <= PNP_MAX_OPERATIONS;
         op = op->next)
        pnp_list_add_op(run->shared, op);
    pnp_list_copy_links(run->shared, list);
    run->shared_count++;
}

/* All of it shares one @budget; what is left when that ends is drawn for each row. */
static void share_sequence(const PnpDefinition *definition, const PnpCanvas *canvas, PnpSequence *sequence,
                           int *budget)
{
    PnpElement *run = NULL; /* the first of the unconditional elements that share the open list */
    for (int i = 0; i < sequence->count; i++) {
        if (*budget <= 0)
            return;

        PnpElement *element = &sequence->elements[i];
        g_autoptr(PnpList) list = draw_without_row(definition, canvas, *element, budget);
        if (list == NULL) {
            share_inside(definition, canvas, element, budget);
            run = NULL;
        } else if (run != NULL && !has_plain_condition(element)) {
            extend_run(run, list);
        } else {
            element->shared =
                pnp_loader_keep(definition->context->loader, pnp_list_share(g_steal_pointer(&list)),
                                (GDestroyNotify)pnp_list_unref);
            element->shared_count = 1;
            run = has_plain_condition(element) ? NULL : element;
        }
    }
}

const PnpElements *pnp_elements_prepare(PnpDefinition *definition, const PnpNode *list,
                                        const PnpCanvas *canvas)
{
    if (list == NULL || (list->kind == PNP_LIST && list->count == 0))
        return NULL;

    PnpElements *elements = pnp_arena_new(&definition->arena, PnpElements, 1);
    *elements = (PnpElements){definition, pnp_sequence_build(definition, list, canvas, TRUE), list->span};

    int budget = PNP_MAX_OPERATIONS;
    if (canvas->scope != NULL) /* without rows it is drawn only once anyway */
        share_sequence(definition, canvas, &elements->sequence, &budget);
    return elements;
}

void pnp_elements_draw(const PnpElements *elements, const PnpCanvas *canvas, PnpList *list)
{
    if (elements == NULL || elements->definition->context->exhausted)
        return;

    int budget = PNP_MAX_OPERATIONS;
    g_auto(PnpArena) arena = {0};
    PnpFrame frame =
        start_frame(elements->definition, canvas, &arena, canvas->budget != NULL ? canvas->budget : &budget);
    pnp_sequence_draw(&elements->sequence, &frame, list);

    if (*frame.budget < 0)
        elements->definition->context->exhausted = TRUE;
}

gboolean pnp_elements_have_die(const PnpElements *elements)
{
    return elements != NULL && pnp_sequence_has_die(&elements->sequence);
}

static gboolean reads_row(const PnpSequence *sequence)
{
    for (int i = 0; i < sequence->count; i++) {
        const PnpElement *element = &sequence->elements[i];
        if (!element->has_die)
            continue;

        gboolean may_move = element->node->templated || element->when != NULL || element->unless != NULL ||
                            element->with != NULL || element->each != NULL ||
                            pnp_node_get(element->node, "flow") != NULL;
        if (may_move || reads_row(&element->children))
            return TRUE;
    }
    return FALSE;
}

gboolean pnp_elements_trace_die(const PnpElements *elements, const PnpCanvas *canvas, PnpMatrix matrix,
                                PnpList *lines)
{
    if (!pnp_elements_have_die(elements) || elements->definition->context->exhausted)
        return FALSE;

    int budget = PNP_MAX_OPERATIONS;
    g_auto(PnpArena) arena = {0};
    PnpFrame frame =
        start_frame(elements->definition, canvas, &arena, canvas->budget != NULL ? canvas->budget : &budget);
    frame.traces_die = frame.unguided = TRUE;

    g_autoptr(PnpList) own = pnp_list_new();
    pnp_sequence_draw(&elements->sequence, &frame, own);
    pnp_list_place(lines, own, matrix);

    if (*frame.budget < 0)
        elements->definition->context->exhausted = TRUE;
    return reads_row(&elements->sequence);
}

typedef enum { SHOWS_NOTHING, MAY_SHOW, SHOWS } Showing;

static Showing foresee_sequence(const PnpSequence *sequence, const PnpReader *reader);

static Showing foresee(const PnpElement *element, const PnpReader *reader)
{
    if (pnp_element_has_own_scope(element))
        return MAY_SHOW;
    if (!pnp_element_applies(element, reader))
        return SHOWS_NOTHING;

    if (pnp_element_is_group(element)) {
        const PnpSequence *inner = pnp_element_get_sequence(element, reader);
        if (inner != NULL && inner->count == 0 && pnp_node_get(element->node, "fill") != NULL)
            return MAY_SHOW;
        return inner != NULL ? foresee_sequence(inner, reader) : SHOWS_NOTHING;
    }
    if (element->content->templated && pnp_element_is_blank(element, pnp_read_text(reader, element->content)))
        return SHOWS_NOTHING;

    /* Blank cells may leave a shape without paint, and a cut needs none. */
    return element->kind == &pnp_shape_element && (element->node->templated || element->has_die) ? MAY_SHOW
                                                                                                 : SHOWS;
}

static Showing foresee_sequence(const PnpSequence *sequence, const PnpReader *reader)
{
    Showing most = SHOWS_NOTHING;
    for (int i = 0; i < sequence->count && most != SHOWS; i++) {
        Showing own = foresee(&sequence->elements[i], reader);
        most = MAX(most, own);
    }
    return most;
}

gboolean pnp_sequence_may_show(const PnpSequence *sequence, const PnpReader *reader)
{
    return foresee_sequence(sequence, reader) != SHOWS_NOTHING;
}

/* A face with a message counts too, so that it is drawn again and the message is given. */
static gboolean draws_anything(const PnpSequence *sequence, PnpFrame frame)
{
    g_autoptr(PnpDiags) diags = pnp_diags_new();
    g_autoptr(PnpList) list = pnp_list_new();
    frame.reader.diags = diags;
    frame.unguided = TRUE;

    pnp_sequence_draw(sequence, &frame, list);
    return list->first != NULL || pnp_diags_count_from(diags, PNP_WARNING) > 0;
}

gboolean pnp_elements_show_anything(const PnpElements *elements, const PnpCanvas *canvas)
{
    if (elements == NULL)
        return FALSE;

    int budget = TRIAL_BUDGET;
    g_auto(PnpArena) arena = {0};
    PnpFrame frame = start_frame(elements->definition, canvas, &arena, &budget);
    Showing showing = foresee_sequence(&elements->sequence, &frame.reader);
    if (showing != MAY_SHOW)
        return showing == SHOWS;

    return draws_anything(&elements->sequence, frame);
}

void pnp_elements_describe(const PnpElements *elements, const PnpCanvas *canvas, PnpDescription *description)
{
    if (elements == NULL || elements->definition->context->exhausted)
        return;

    int budget = PNP_MAX_OPERATIONS;
    g_auto(PnpArena) arena = {0};
    PnpFrame frame =
        start_frame(elements->definition, canvas, &arena, canvas->budget != NULL ? canvas->budget : &budget);
    frame.reader.diags = NULL;
    pnp_sequence_describe(&elements->sequence, &frame, description);

    /* Half a description could match a record, and the face would then never be drawn to show its fault. */
    PnpContext *context = elements->definition->context;
    if (*frame.budget < 0 && !atomic_exchange(&context->exhausted, TRUE))
        pnp_error((PnpPlace){context->diags, elements->span, canvas->subject}, "limit", NULL,
                  "the elements pass the limit of " PNP_FACE_LIMIT);
}
