/* Copies each block's text, with its keys replaced, and its spans and labelled icons read. */
#include "kinds/rulebook/markdown/enrich.h"

#include "base/limits.h"
#include "text/html.h"
#include "text/icon.h"
#include "text/replace.h"

#include <string.h>

#define MOST_ADDED_BYTES ((gssize)16 << 20)

typedef struct {
    const PnpVocabulary *vocabulary;
    gboolean is_rich; /* spans and labelled icons are read too */
    PnpPlace place;
    const PnpRich *typed;
    const PnpStretch *stretch; /* of that, at the byte that is being read */
    PnpRich *rich;
    int *moved;               /* for each typed byte, where it is in the copy */
    int *partners;            /* for each "[" of a span, its "]"; else 0 */
    const PnpSpanStyle *span; /* that is open */
    int ends[PNP_MAX_DEPTH];  /* the "]" of each that is open */
    int depth;
    PnpReplaced next; /* its start is NULL after the last */
} Copier;

void pnp_block_add_words(PnpBlock *block, const char *words, unsigned emphasis, const PnpMarkdownInput *input,
                         PnpPlace place)
{
    const PnpVocabulary *vocabulary = &input->definition->vocabulary;
    const PnpStretch around = {.emphasis = emphasis};
    PnpReplaced key;
    while (strchr(words, ':') != NULL && pnp_replacement_find(vocabulary, words, FALSE, &key)) {
        gboolean has_colon = memchr(key.start, ':', (gsize)(key.end - key.start)) != NULL;
        const char *end = has_colon ? key.start : key.end;
        pnp_rich_add_with_icons(&block->rich, words, (gsize)(end - words), &around, vocabulary, place);
        pnp_rich_add(&block->rich, end, (gsize)(key.end - end), emphasis);
        words = key.end;
    }
    pnp_rich_add_with_icons(&block->rich, words, strlen(words), &around, vocabulary, place);
}

static gboolean is_prose(const PnpStretch *stretch)
{
    return stretch->icon == NULL && (stretch->emphasis & (PNP_CODE | PNP_BOXED)) == 0;
}

static void pair_brackets(const Copier *copier)
{
    const char *text = copier->typed->text->str;
    const PnpStretch *stretch = copier->stretch;
    g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(int));

    for (int at = 0; text[at] != '\0'; at++) {
        while (stretch->end <= at)
            stretch++;
        if (text[at] == '[' && is_prose(stretch))
            g_array_append_val(open, at);
        if (text[at] != ']' || !is_prose(stretch) || open->len == 0)
            continue;

        if (pnp_span_names_measure(text + at + 1) > 0)
            copier->partners[g_array_index(open, int, open->len - 1)] = at;
        g_array_set_size(open, open->len - 1);
    }
}

static void add_markup(const Copier *copier, const char *markup)
{
    PnpStretch around = {.emphasis = copier->stretch->emphasis, .span = copier->span};
    pnp_rich_add_inline(copier->rich, markup, &around, copier->vocabulary, copier->place);
}

/* These return the bytes that they have read from @at on, or 0. */

static int read_key(Copier *copier, const char *at)
{
    const PnpVocabulary *vocabulary = copier->vocabulary;
    if (copier->next.start != NULL && copier->next.start < at &&
        !pnp_replacement_find(vocabulary, MAX(at, copier->next.end), copier->is_rich, &copier->next))
        copier->next.start = NULL;
    if (copier->next.start != at)
        return 0;

    add_markup(copier, copier->next.value);
    return (int)(copier->next.end - at);
}

static int read_rich_markup(Copier *copier, const char *text, int at)
{
    if (copier->depth > 0 && copier->ends[copier->depth - 1] <= at) {
        gboolean is_bracket = copier->ends[--copier->depth] == at; /* unless a key has taken it */
        copier->span = copier->span->outer;
        if (is_bracket)
            return 1 + (int)pnp_span_names_measure(text + at + 1);
    }

    if (copier->partners[at] > 0 && copier->depth < PNP_MAX_DEPTH) {
        PnpSpanStyle style = *pnp_span_style_find(copier->vocabulary, text + copier->partners[at] + 1,
                                                  &copier->rich->arena, copier->place);
        style.outer = copier->span;
        copier->span = pnp_arena_copy(&copier->rich->arena, &style, sizeof style);
        copier->ends[copier->depth++] = copier->partners[at];
        return 1;
    }

    gsize length = text[at] == ':'
                       ? pnp_labelled_icon_measure(copier->vocabulary, text + at, at > 0 ? text[at - 1] : ' ')
                       : 0;
    if (length > 0) {
        g_autofree char *typed = g_strndup(text + at, length);
        add_markup(copier, typed);
    }
    return (int)length;
}

static int copy_character(const Copier *copier, const char *at)
{
    PnpStretch own = *copier->stretch;
    own.span = copier->span;
    if (own.icon != NULL) /* the typed text is about to be freed */
        own.icon = pnp_arena_copy(&copier->rich->arena, own.icon, sizeof *own.icon);

    gsize length = (gsize)(g_utf8_next_char(at) - at);
    pnp_rich_add_like(copier->rich, at, length, &own);
    return (int)length;
}

static void copy_text(Copier *copier)
{
    const GString *typed = copier->typed->text;
    for (int at = 0, length = 0; at < (int)typed->len; at += length) {
        while (copier->stretch->end <= at)
            copier->stretch++;
        copier->moved[at] = (int)copier->rich->text->len;

        gboolean may_grow = copier->rich->text->len < typed->len + PNP_MAX_TEXT_BYTES;
        length = is_prose(copier->stretch) && may_grow ? read_key(copier, typed->str + at) : 0;
        if (length == 0 && is_prose(copier->stretch) && copier->is_rich)
            length = read_rich_markup(copier, typed->str, at);
        if (length == 0)
            length = copy_character(copier, typed->str + at);

        for (int i = 1; i <= length; i++)
            copier->moved[at + i] = (int)copier->rich->text->len;
    }

    if (copier->rich->text->len >= typed->len + PNP_MAX_TEXT_BYTES)
        pnp_error(copier->place, "limit", NULL, "with its replacements, this text passes the limit of 1 MiB");
}

static void move_links(PnpBlock *block, const int *moved)
{
    for (guint i = 0; block->links != NULL && i < block->links->len; i++) {
        PnpBlockLink *link = &g_array_index(block->links, PnpBlockLink, i);
        link->start = moved[link->start];
        link->end = moved[link->end];
    }
}

static void enrich_text(PnpBlock *block, const PnpMarkdownInput *input)
{
    const char *text = block->rich.text->str;
    Copier copier = {.vocabulary = &input->definition->vocabulary,
                     .is_rich = input->definition->markup == PNP_MARKUP_RICH,
                     .place = {input->diags, block->span, NULL}};
    if (!pnp_replacement_find(copier.vocabulary, text, copier.is_rich, &copier.next))
        copier.next.start = NULL;
    if (copier.next.start == NULL && !(copier.is_rich && strpbrk(text, "[:") != NULL))
        return;

    g_auto(PnpArena) scratch = {0};
    g_auto(PnpRich) typed = block->rich;
    block->rich = pnp_rich_empty();
    copier.typed = &typed;
    copier.stretch = (const PnpStretch *)typed.stretches->data;
    copier.rich = &block->rich;
    copier.moved = pnp_arena_new(&scratch, int, typed.text->len + 1);
    copier.partners = pnp_arena_new(&scratch, int, typed.text->len);
    pair_brackets(&copier);
    copy_text(&copier);
    move_links(block, copier.moved);

    int *recased = pnp_arena_new(&scratch, int, block->rich.text->len + 1);
    if (pnp_rich_recase(&block->rich, PNP_CASE_AS_TYPED, input->definition->language, recased))
        move_links(block, recased);
}

/* @added counts the bytes by which the whole book has grown. Returns FALSE once that is too much. */
static gboolean enrich_block(PnpBlock *block, const PnpMarkdownInput *input, gssize *added)
{
    gssize typed = (gssize)block->rich.text->len;
    if (block->kind != PNP_BLOCK_CODE && typed > 0)
        enrich_text(block, input);

    *added += (gssize)block->rich.text->len - typed;
    if (*added > MOST_ADDED_BYTES) {
        pnp_error((PnpPlace){input->diags, block->span, NULL}, "limit", NULL,
                  "what replacements add to this book passes the limit of 16 MiB");
        return FALSE;
    }

    for (guint i = 0; i < block->children->len; i++)
        if (!enrich_block(block->children->pdata[i], input, added))
            return FALSE;
    return TRUE;
}

gboolean pnp_document_enrich(PnpBlock *document, const PnpMarkdownInput *input)
{
    return enrich_block(document, input, &(gssize){0});
}
