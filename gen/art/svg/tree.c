/* Reads Cairo's SVG through expat. Versions of Cairo differ in whether they write styles or attributes. */
#include "art/svg/tree.h"

#include <expat.h>
#include <string.h>

typedef struct {
    PnpSvgTree *tree;
    PnpSvgElement *open;
} Builder;

static void add_property(PnpArena *arena, PnpSvgElement *element, const char *name, const char *value)
{
    PnpSvgProperty property = {element->properties, name, value};
    element->properties = pnp_arena_copy(arena, &property, sizeof property);
}

static void add_style(PnpArena *arena, PnpSvgElement *element, char *style)
{
    char *rest = NULL;
    for (char *entry = strtok_r(style, ";", &rest); entry != NULL; entry = strtok_r(NULL, ";", &rest)) {
        char *colon = strchr(entry, ':');
        if (colon == NULL)
            continue;
        *colon = '\0';
        add_property(arena, element, g_strstrip(entry), g_strstrip(colon + 1));
    }
}

static void add_child(PnpSvgElement *parent, PnpSvgElement *child)
{
    if (parent->last != NULL)
        parent->last->next = child;
    else
        parent->first = child;
    parent->last = child;
}

static void on_start(void *data, const char *name, const char **attributes)
{
    Builder *builder = data;
    PnpArena *arena = &builder->tree->arena;
    PnpSvgElement *element = pnp_arena_new(arena, PnpSvgElement, 1), *parent = builder->open;
    element->name = pnp_arena_strdup(arena, name);
    element->parent = parent;

    for (; *attributes != NULL; attributes += 2) {
        char *value = pnp_arena_strdup(arena, attributes[1]);
        if (strcmp(attributes[0], "id") == 0)
            g_hash_table_insert(builder->tree->by_id, value, element);
        else if (strcmp(attributes[0], "style") == 0)
            add_style(arena, element, value);
        else
            add_property(arena, element, pnp_arena_strdup(arena, attributes[0]), value);
    }

    if (parent == NULL)
        builder->tree->root = element;
    else
        add_child(parent, element);
    builder->open = element;
}

static void on_end(void *data, const char *name G_GNUC_UNUSED)
{
    Builder *builder = data;
    builder->open = builder->open->parent;
}

gboolean pnp_svg_tree_parse(PnpSvgTree *tree, const GString *text)
{
    *tree = (PnpSvgTree){.by_id = g_hash_table_new(g_str_hash, g_str_equal)};
    Builder builder = {tree, NULL};

    XML_Parser parser = XML_ParserCreate(NULL);
    XML_SetUserData(parser, &builder);
    XML_SetElementHandler(parser, on_start, on_end);

    gboolean parsed =
        text->len < G_MAXINT && XML_Parse(parser, text->str, (int)text->len, TRUE) == XML_STATUS_OK;
    XML_ParserFree(parser);
    return parsed;
}

void pnp_svg_tree_clear(PnpSvgTree *tree)
{
    g_clear_pointer(&tree->by_id, g_hash_table_unref);
    pnp_arena_clear(&tree->arena);
}

const PnpSvgElement *pnp_svg_tree_follow(const PnpSvgTree *tree, const char *link)
{
    const char *hash = link != NULL ? strchr(link, '#') : NULL;
    if (hash == NULL)
        return NULL;

    g_autofree char *id = g_strndup(hash + 1, strcspn(hash + 1, ")"));
    return g_hash_table_lookup(tree->by_id, id);
}

gboolean pnp_svg_is(const PnpSvgElement *element, const char *name)
{
    return element != NULL && strcmp(element->name, name) == 0;
}

const char *pnp_svg_get(const PnpSvgElement *element, const char *name)
{
    for (const PnpSvgProperty *property = element->properties; property != NULL; property = property->next)
        if (strcmp(property->name, name) == 0)
            return property->value;
    return NULL;
}

int pnp_svg_read_numbers(const char *text, double *numbers, int most)
{
    int count = 0;
    while (text != NULL) {
        text = strpbrk(text, "-0123456789");
        if (text == NULL)
            break;

        char *end = NULL;
        double number = g_ascii_strtod(text, &end);
        if (count < most)
            numbers[count] = number;
        count++;
        text = MAX(end, text + 1);
    }
    return count;
}

double pnp_svg_get_number(const PnpSvgElement *element, const char *name, double fallback)
{
    pnp_svg_read_numbers(pnp_svg_get(element, name), &fallback, 1);
    return fallback;
}

PnpMatrix pnp_svg_get_matrix(const PnpSvgElement *element, const char *name)
{
    double n[6];
    int count = pnp_svg_read_numbers(pnp_svg_get(element, name), n, 6);
    if (count == 2)
        return pnp_matrix_translate(n[0], n[1]);
    return count == 6 ? (PnpMatrix){n[0], n[1], n[2], n[3], n[4], n[5]} : PNP_IDENTITY;
}
