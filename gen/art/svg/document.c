/* Looks into the tree of an SVG file, changes it, and writes it out. */
#include "art/svg/document.h"

#include <string.h>

#define SPACES " \t\r\n"

const char *pnp_svg_local_name(const char *name)
{
    const char *colon = strchr(name, ':');
    return colon != NULL ? colon + 1 : name;
}

const char **pnp_svg_find_link(const char **attributes)
{
    const char **link = NULL;
    for (; *attributes != NULL; attributes += 2)
        if (strcmp(*attributes, "href") == 0 || (link == NULL && g_str_has_suffix(*attributes, ":href")))
            link = attributes;
    return link;
}

gboolean pnp_svg_is_among(const char *word, const char *words)
{
    gsize length = strlen(word);
    if (length == 0 || strchr(word, ' ') != NULL)
        return FALSE;

    for (const char *at = strstr(words, word); at != NULL; at = strstr(at + length, word))
        if ((at == words || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0'))
            return TRUE;
    return FALSE;
}

gboolean pnp_svg_node_is(const PnpSvgNode *node, const char *names)
{
    return node != NULL && node->name != NULL && node->space == NULL && pnp_svg_is_among(node->name, names);
}

PnpSvgNode *pnp_svg_node_after(const PnpSvgNode *node, const PnpSvgNode *top)
{
    if (node->first != NULL)
        return node->first;

    while (node != top && node->next == NULL)
        node = node->parent;
    return node != top ? node->next : NULL;
}

gboolean pnp_svg_node_has_words(const PnpSvgNode *node)
{
    for (const PnpSvgNode *inner = node; inner != NULL; inner = pnp_svg_node_after(inner, node))
        if (inner->text != NULL && inner->text[strspn(inner->text, SPACES)] != '\0')
            return TRUE;
    return FALSE;
}

const char *pnp_svg_attribute(const PnpSvgNode *node, const char *name)
{
    for (const char **attribute = node->attributes; attribute != NULL && *attribute != NULL; attribute += 2)
        if (strcmp(attribute[0], name) == 0)
            return attribute[1];
    return NULL;
}

const char *pnp_svg_link(const PnpSvgNode *node)
{
    const char **link = node->attributes != NULL ? pnp_svg_find_link(node->attributes) : NULL;
    return link != NULL ? link[1] + strspn(link[1], SPACES) : NULL;
}

PnpSvgNode *pnp_svg_follow(const PnpSvgDocument *document, const char *link)
{
    if (link == NULL)
        return NULL;
    if (link[0] == '#')
        return g_hash_table_lookup(document->by_id, link + 1);
    if (g_ascii_strncasecmp(link, "url(", strlen("url(")) != 0)
        return NULL;

    link += strlen("url(");
    link += strspn(link, SPACES);
    const char quote[] = {link[0], '\0'};
    gboolean is_quoted = link[0] == '"' || link[0] == '\'';
    link += is_quoted ? 1 : 0;
    g_autofree char *inner = g_strchomp(g_strndup(link, strcspn(link, is_quoted ? quote : ")")));
    return inner[0] == '#' ? g_hash_table_lookup(document->by_id, inner + 1) : NULL;
}

void pnp_svg_set_attribute(PnpSvgDocument *document, PnpSvgNode *node, const char *name, const char *value)
{
    guint count = g_strv_length((char **)node->attributes);
    const char **changed = pnp_arena_new(&document->arena, const char *, count + 3), **next = changed;
    for (const char **attribute = node->attributes; *attribute != NULL; attribute += 2) {
        if (strcmp(attribute[0], name) != 0) {
            *next++ = attribute[0];
            *next++ = attribute[1];
        }
    }

    if (value != NULL) {
        next[0] = pnp_arena_strdup(&document->arena, name);
        next[1] = pnp_arena_strdup(&document->arena, value);
    }
    node->attributes = changed;
    document->is_changed = TRUE;
}

void pnp_svg_set_number(PnpSvgDocument *document, PnpSvgNode *node, const char *name, double number)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    pnp_svg_set_attribute(document, node, name, g_ascii_formatd(text, sizeof text, "%.9g", number));
}

/* The prefix of @model, an SVG element, is one that stands for SVG there. */
static void name_like(PnpArena *arena, PnpSvgNode *node, const PnpSvgNode *model, const char *name)
{
    node->tag = pnp_arena_printf(arena, "%.*s%s", (int)(model->name - model->tag), model->tag, name);
    node->name = pnp_svg_local_name(node->tag);
}

void pnp_svg_rename(PnpSvgDocument *document, PnpSvgNode *node, const char *name)
{
    name_like(&document->arena, node, node, name);
    document->is_changed = TRUE;
}

void pnp_svg_node_insert(PnpSvgNode *parent, PnpSvgNode *before, PnpSvgNode *node)
{
    node->parent = parent;
    node->next = before;
    node->previous = before != NULL ? before->previous : parent->last;
    *(node->previous != NULL ? &node->previous->next : &parent->first) = node;
    *(before != NULL ? &before->previous : &parent->last) = node;
}

static PnpSvgNode *new_element(PnpArena *arena, const PnpSvgNode *parent, const char *name)
{
    PnpSvgNode *node = pnp_arena_new(arena, PnpSvgNode, 1);
    name_like(arena, node, parent, name);
    node->attributes = pnp_arena_new(arena, const char *, 1);
    node->spot = parent->spot;
    return node;
}

PnpSvgNode *pnp_svg_add(PnpSvgDocument *document, PnpSvgNode *parent, PnpSvgNode *before, const char *name)
{
    PnpSvgNode *node = new_element(&document->arena, parent, name);
    pnp_svg_node_insert(parent, before, node);
    document->is_changed = TRUE;
    return node;
}

void pnp_svg_remove(PnpSvgDocument *document, PnpSvgNode *node)
{
    *(node->previous != NULL ? &node->previous->next : &node->parent->first) = node->next;
    *(node->next != NULL ? &node->next->previous : &node->parent->last) = node->previous;
    document->is_changed = TRUE;
}

const char *pnp_svg_give_id(PnpSvgDocument *document, PnpSvgNode *node)
{
    char *id = pnp_arena_printf(&document->arena, "pnpgen-made-%d", ++document->made_ids);
    pnp_svg_set_attribute(document, node, "id", id);
    g_hash_table_insert(document->by_id, id, node);
    return pnp_arena_printf(&document->arena, "url(#%s)", id);
}

/* Copies have no ids, so that links keep leading to the originals. */
static PnpSvgNode *copy_into(PnpSvgDocument *document, PnpSvgNode *parent, const PnpSvgNode *node)
{
    PnpSvgNode *copy = pnp_arena_copy(&document->arena, node, sizeof *node);
    copy->first = copy->last = NULL;
    pnp_svg_node_insert(parent, NULL, copy);
    if (pnp_svg_attribute(copy, "id") != NULL)
        pnp_svg_set_attribute(document, copy, "id", NULL);

    for (PnpSvgSetting **setting = &copy->settings; *setting != NULL; setting = &(*setting)->next)
        *setting = pnp_arena_copy(&document->arena, *setting, sizeof **setting);
    for (const PnpSvgNode *child = node->first; child != NULL; child = child->next)
        copy_into(document, copy, child);
    return copy;
}

PnpSvgNode *pnp_svg_copy(PnpSvgDocument *document, PnpSvgNode *node)
{
    gboolean was_changed = document->is_changed;
    PnpSvgNode *store = pnp_svg_add(document, node->parent, NULL, "defs");
    PnpSvgNode *copy = copy_into(document, store, node);

    pnp_svg_give_id(document, copy);
    document->is_changed = was_changed;
    return copy;
}

static void write_escaped(GString *out, const char *text)
{
    while (*text != '\0') {
        gsize plain = strcspn(text, "<>&\"\t\r\n");
        g_string_append_len(out, text, (gssize)plain);
        text += plain;
        if (*text != '\0')
            g_string_append_printf(out, "&#%d;", *text++);
    }
}

static gboolean is_written(const PnpSvgSetting *setting)
{
    return !setting->is_attribute && !setting->is_void && setting->property != NULL;
}

/* The weakest comes first, so that librsvg falls back on it where it cannot read a stronger one. */
static void write_style(GString *out, const PnpSvgNode *node)
{
    g_autoptr(GPtrArray) settings = g_ptr_array_new();
    for (PnpSvgSetting *setting = node->settings; setting != NULL; setting = setting->next)
        if (is_written(setting))
            g_ptr_array_add(settings, setting);
    if (settings->len == 0)
        return;

    g_string_append(out, " style=\"");
    for (guint i = settings->len; i > 0; i--) {
        const PnpSvgSetting *setting = settings->pdata[i - 1];
        write_escaped(out, setting->name);
        g_string_append_c(out, ':');
        write_escaped(out, setting->value);
        g_string_append_c(out, ';');
    }
    g_string_append_c(out, '"');
}

static void write_node(GString *out, const PnpSvgNode *node)
{
    if (node->name == NULL) {
        write_escaped(out, node->text);
        return;
    }
    if (pnp_svg_node_is(node, "style"))
        return;

    g_string_append_printf(out, "<%s", node->tag);
    for (const char **attribute = node->attributes; *attribute != NULL; attribute += 2) {
        if (strcmp(attribute[0], "style") != 0) {
            g_string_append_printf(out, " %s=\"", attribute[0]);
            write_escaped(out, attribute[1]);
            g_string_append_c(out, '"');
        }
    }
    write_style(out, node);
    g_string_append_c(out, '>');

    for (const PnpSvgNode *child = node->first; child != NULL; child = child->next)
        write_node(out, child);
    g_string_append_printf(out, "</%s>", node->tag);
}

GBytes *pnp_svg_document_write(const PnpSvgDocument *document)
{
    GString *out = g_string_new(NULL);
    write_node(out, document->root);
    return g_string_free_to_bytes(out);
}
