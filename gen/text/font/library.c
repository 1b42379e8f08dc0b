/* Finds the faces for a font's name: the definition's own, then the bundled ones, then the system's. */
#include "text/font/library.h"

#include "base/environment.h"
#include "base/words.h"

#include <stdatomic.h>
#include <stdlib.h>

#define BOLD_FROM 600

struct PnpFontMessage {
    PnpFontMessage *next;
    PnpSeverity severity;
    const char *code, *hint, *text;
};

typedef enum { REGULAR, ITALIC, SEMIBOLD, BOLD, BOLD_ITALIC, BLACK, STYLE_COUNT } Style;
#define FOUR_STYLES (1 << REGULAR | 1 << ITALIC | 1 << BOLD | 1 << BOLD_ITALIC)

static const struct {
    const char *name;
    int weight;
    gboolean italic;
} styles[STYLE_COUNT] = {{"Regular", 400, FALSE}, {"Italic", 400, TRUE},     {"SemiBold", 600, FALSE},
                         {"Bold", 700, FALSE},    {"BoldItalic", 700, TRUE}, {"Black", 900, FALSE}};

typedef struct {
    const char *name, *file;
    const char *original; /* the font that it was cut from, which it stands in for */
    unsigned styles;
    gboolean has_serifs;
} Bundled;

static const Bundled bundled_families[] = {
    {"display", "Display", "vollkorn", FOUR_STYLES | 1 << BLACK, TRUE},
    {"han", "Han", "noto serif cjk sc", 1 << REGULAR | 1 << BOLD, TRUE},
    {"headline", "Headline", "league spartan", 1 << REGULAR | 1 << SEMIBOLD | 1 << BOLD | 1 << BLACK, FALSE},
    {"mono", "Mono", "monospace", 1 << REGULAR, FALSE},
    {"sans", "Sans", "noto sans", FOUR_STYLES, FALSE},
    {"serif", "Serif", "noto serif", FOUR_STYLES, TRUE},
    {"symbols", "Symbols", "noto sans symbols", 1 << REGULAR, FALSE},
};

/* A typeface in the making. */
typedef struct {
    PnpFonts *fonts;
    PnpTypeface *typeface;
    GArray *choices;
    gboolean has_serifs;
} Resolver;

PnpFonts *pnp_fonts_new(PnpLoader *loader)
{
    PnpFonts *fonts = g_new0(PnpFonts, 1);
    pnp_lock_init(&fonts->lock);
    fonts->loader = loader;
    fonts->folder = pnp_bundled_path("fonts");
    fonts->families = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref);
    fonts->faces = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)pnp_face_free);
    return fonts;
}

void pnp_fonts_free(PnpFonts *fonts)
{
    if (fonts == NULL)
        return;
    g_hash_table_unref(fonts->faces);
    g_hash_table_unref(fonts->families);
    g_clear_pointer(&fonts->system, pnp_system_fonts_free);
    pnp_arena_clear(&fonts->arena);
    pnp_lock_clear(&fonts->lock);
    g_free(fonts->folder);
    g_free(fonts);
}

static PnpSystemFonts *get_system(PnpFonts *fonts)
{
    if (fonts->system == NULL)
        fonts->system = pnp_system_fonts_new();
    return fonts->system;
}

static const PnpFace *open_face(PnpFonts *fonts, const PnpFontFile *file, int weight)
{
    weight = CLAMP(weight, file->min_weight, file->max_weight);
    g_autofree char *key = g_strdup_printf("%d %d %d %s", file->origin, file->index, weight, file->path);
    if (!g_hash_table_contains(fonts->faces, key))
        g_hash_table_insert(fonts->faces, g_strdup(key), pnp_face_open(file, weight));
    return g_hash_table_lookup(fonts->faces, key);
}

static const PnpFace *open_choice(PnpFonts *fonts, PnpFontChoice *choice, int weight)
{
    if (!choice->opened)
        choice->face = open_face(fonts, &choice->file, weight);
    choice->opened = TRUE;
    return choice->face;
}

/* @text must live in the library's arena. */
static void add_message(PnpFonts *fonts, PnpFontMessage **messages, PnpSeverity severity, const char *code,
                        const char *hint, const char *text)
{
    while (*messages != NULL)
        messages = &(*messages)->next;
    *messages = pnp_arena_new(&fonts->arena, PnpFontMessage, 1);
    **messages = (PnpFontMessage){NULL, severity, code, pnp_arena_strdup(&fonts->arena, hint), text};
}

static void report_messages(const PnpFontMessage *message, PnpPlace place)
{
    for (; message != NULL; message = message->next)
        pnp_report(message->severity, place, message->code, message->hint, "%s", message->text);
}

static gboolean read_user_file(PnpFonts *fonts, const char *path, PnpFontFile *file,
                               PnpFontMessage **messages)
{
    PnpArena *arena = &fonts->arena;
    *file = (PnpFontFile){.path = pnp_arena_strdup(arena, path),
                          .origin = PNP_FONT_USER,
                          .source = pnp_loader_read(fonts->loader, path, (PnpPlace){0})};
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        add_message(fonts, messages, PNP_WARNING, "missing-font", "paths start from the definition's folder",
                    pnp_arena_printf(arena, "the font file '%s' does not exist", path));
        return FALSE;
    }
    PnpFontHealth health = file->source != NULL ? pnp_font_file_examine(file) : PNP_FONT_CORRUPT;
    if (health == PNP_FONT_CORRUPT)
        add_message(
            fonts, messages, PNP_ERROR, "bad-font", "use a whole .ttf, .otf or .ttc file of at most 64 MiB",
            pnp_arena_printf(arena, "cannot read the font file '%s': it is damaged, or no font", path));
    if (health == PNP_FONT_WITHOUT_OUTLINES)
        add_message(fonts, messages, PNP_WARNING, "missing-font",
                    "use a font with outlines, or pictures as icons",
                    pnp_arena_printf(arena, "the font file '%s' holds only bitmaps", path));
    return health == PNP_FONT_USABLE;
}

/* Cards are drawn after every definition is read, so a name cannot change its meaning on the way. */
static void add_to_family(GArray *family, const char *name, const PnpFontFile *file, PnpPlace place)
{
    for (guint i = 0; i < family->len; i++) {
        const PnpFontFile *known = &g_array_index(family, PnpFontFile, i);
        if (known->min_weight != file->min_weight || known->italic != file->italic)
            continue;
        if (known->source->length != file->source->length ||
            memcmp(known->source->text, file->source->text, file->source->length) != 0)
            pnp_error(place, "font-conflict", "give one of them another name",
                      "'%s' and '%s' are the same style of the font '%s'", known->path, file->path, name);
        return;
    }
    g_array_append_vals(family, file, 1);
}

void pnp_fonts_add_file(PnpFonts *fonts, const char *name, const char *path, PnpPlace place)
{
    PnpFontFile file;
    PnpFontMessage *messages = NULL;
    g_autofree char *key = pnp_name_fold(name);
    pnp_lock(&fonts->lock);
    if (!g_hash_table_contains(fonts->families, key))
        g_hash_table_insert(fonts->families, g_strdup(key), g_array_new(FALSE, FALSE, sizeof file));
    if (read_user_file(fonts, path, &file, &messages))
        add_to_family(g_hash_table_lookup(fonts->families, key), name, &file, place);
    for (int i = 0; i < PNP_TYPEFACE_BUCKETS; i++)
        atomic_store(&fonts->typefaces[i], NULL);
    pnp_unlock(&fonts->lock);
    report_messages(messages, place);
}

static void list_bundled(GPtrArray *names)
{
    for (gsize i = 0; i < G_N_ELEMENTS(bundled_families); i++)
        g_ptr_array_add(names, (char *)bundled_families[i].name);
}

GPtrArray *pnp_fonts_list_families(PnpFonts *fonts, gboolean bundled)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    pnp_lock(&fonts->lock);
    if (bundled)
        list_bundled(names);
    else
        pnp_system_fonts_list(get_system(fonts), names);
    for (guint i = 0; i < names->len; i++)
        names->pdata[i] = g_strdup(names->pdata[i]);
    pnp_unlock(&fonts->lock);
    return names;
}

static gboolean find_bundled(Resolver *resolver, const char *name, gboolean by_original, GArray *files)
{
    for (gsize i = 0; i < G_N_ELEMENTS(bundled_families); i++) {
        const Bundled *family = &bundled_families[i];
        if (strcmp(name, by_original ? family->original : family->name) != 0)
            continue;
        for (int style = 0; style < STYLE_COUNT; style++) {
            if (!(family->styles & 1U << style))
                continue;
            PnpFontFile file = {.path = pnp_arena_printf(&resolver->fonts->arena, "%s/Pnpgen%s-%s.ttf",
                                                         resolver->fonts->folder, family->file,
                                                         styles[style].name),
                                .min_weight = styles[style].weight,
                                .max_weight = styles[style].weight,
                                .italic = styles[style].italic};
            g_array_append_val(files, file);
        }
        if (resolver->choices->len == 0)
            resolver->has_serifs = family->has_serifs;
        return TRUE;
    }
    return FALSE;
}

static int style_distance(const PnpFontFile *file, const PnpFontRequest *request)
{
    int weight = CLAMP(request->weight, file->min_weight, file->max_weight);
    gboolean wrong_way = (weight > request->weight) != (request->weight > 500);
    return file->distortion * 10000 + (file->italic != request->italic) * 2000 +
           abs(weight - request->weight) * 2 + (weight != request->weight && wrong_way);
}

static PnpFontChoice *add_nearest(Resolver *resolver, const GArray *files)
{
    const PnpFontRequest *request = &resolver->typeface->request;
    const PnpFontFile *all = (const PnpFontFile *)files->data, *best = all;
    for (guint i = 1; i < files->len; i++)
        if (style_distance(&all[i], request) < style_distance(best, request))
            best = &all[i];
    g_array_append_vals(resolver->choices, &(PnpFontChoice){.file = *best}, 1);
    return &g_array_index(resolver->choices, PnpFontChoice, resolver->choices->len - 1);
}

static void add_named(Resolver *resolver, const char *name, const GArray *files)
{
    PnpFonts *fonts = resolver->fonts;
    PnpTypeface *typeface = resolver->typeface;
    PnpFontChoice *choice = add_nearest(resolver, files);
    choice->named = TRUE;
    choice->thicken = typeface->request.weight >= BOLD_FROM && choice->file.max_weight < BOLD_FROM;
    choice->slant = typeface->request.italic && !choice->file.italic;
    if (open_choice(fonts, choice, typeface->request.weight) == NULL)
        add_message(fonts, &typeface->messages, PNP_ERROR, "bad-font", "install the font again",
                    pnp_arena_printf(&fonts->arena, "cannot read the font file '%s'", choice->file.path));
    else if (choice->file.origin == PNP_FONT_SYSTEM)
        add_message(fonts, &typeface->messages, PNP_NOTE, "system-font",
                    "name its file under 'fonts:' to print the same on any computer",
                    pnp_arena_printf(&fonts->arena, "the font '%s' comes from this system", name));
    if (choice->thicken || choice->slant)
        add_message(fonts, &typeface->messages, PNP_NOTE, "synthetic-style",
                    "list a file for each style under 'fonts:', or choose another font",
                    pnp_arena_printf(&fonts->arena, "the font '%s' has no %s, so it is imitated", name,
                                     !choice->slant    ? "bold"
                                     : choice->thicken ? "bold italic"
                                                       : "italic"));
}

static void add_missing(Resolver *resolver, const char *name)
{
    PnpFonts *fonts = resolver->fonts;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    g_autoptr(GList) own = g_list_sort(g_hash_table_get_keys(fonts->families), (GCompareFunc)strcmp);
    for (const GList *link = own; link != NULL; link = link->next)
        g_ptr_array_add(names, link->data);
    list_bundled(names);
    pnp_system_fonts_list(get_system(fonts), names);
    g_ptr_array_add(names, NULL);
    g_autofree char *hint = pnp_suggest(name, (const char *const *)names->pdata);
    add_message(fonts, &resolver->typeface->messages, PNP_WARNING, "missing-font",
                hint != NULL ? hint : "'pnpgen list fonts' shows the fonts that there are",
                pnp_arena_printf(&fonts->arena, "there is no font '%s', so another stands in", name));
}

gboolean pnp_font_is_path(const char *name)
{
    return pnp_has_ending(name, ".ttf") || pnp_has_ending(name, ".otf") || pnp_has_ending(name, ".ttc");
}

static void add_family(Resolver *resolver, const char *name)
{
    PnpFonts *fonts = resolver->fonts;
    g_autofree char *key = pnp_name_fold(name);
    g_autoptr(GArray) files = g_array_new(FALSE, FALSE, sizeof(PnpFontFile));
    const GArray *own = g_hash_table_lookup(fonts->families, key);
    PnpFontFile file;
    if (own != NULL) {
        g_array_append_vals(files, own->data, own->len);
    } else if (pnp_font_is_path(name)) {
        if (read_user_file(fonts, name, &file, &resolver->typeface->messages))
            g_array_append_val(files, file);
    } else if (!find_bundled(resolver, strcmp(key, "sans-serif") == 0 ? "sans" : key, FALSE, files)) {
        pnp_system_fonts_find_family(get_system(fonts), name, files);
        if (files->len == 0 && !find_bundled(resolver, key, TRUE, files))
            add_missing(resolver, name);
    }
    if (files->len > 0)
        add_named(resolver, name, files);
}

static void add_fallback(Resolver *resolver, const char *name)
{
    g_autoptr(GArray) files = g_array_new(FALSE, FALSE, sizeof(PnpFontFile));
    find_bundled(resolver, name, FALSE, files);
    add_nearest(resolver, files);
}

static void add_families(Resolver *resolver, const char *families)
{
    /* A file's path may itself hold a comma. */
    if (pnp_font_is_path(families) && g_file_test(families, G_FILE_TEST_EXISTS)) {
        add_family(resolver, families);
        return;
    }
    g_auto(GStrv) names = g_strsplit(families, ",", -1);
    for (char **name = names; *name != NULL; name++)
        if (*g_strstrip(*name) != '\0')
            add_family(resolver, *name);
}

static PnpTypeface *make_typeface(PnpFonts *fonts, const PnpFontRequest *request)
{
    PnpTypeface *typeface = pnp_arena_new(&fonts->arena, PnpTypeface, 1);
    typeface->request = *request;
    typeface->request.families = pnp_arena_strdup(&fonts->arena, request->families);
    if (request->language != NULL)
        typeface->request.language = pnp_arena_strdup(&fonts->arena, request->language);

    g_autoptr(GArray) choices = g_array_new(FALSE, FALSE, sizeof(PnpFontChoice));
    Resolver resolver = {fonts, typeface, choices, FALSE};
    add_families(&resolver, request->families);
    add_fallback(&resolver, resolver.has_serifs ? "serif" : "sans");
    add_fallback(&resolver, "symbols");
    add_fallback(&resolver, "han");
    typeface->choices = pnp_arena_copy(&fonts->arena, choices->data, choices->len * sizeof(PnpFontChoice));
    typeface->choice_count = (int)choices->len;
    const PnpFace *first = open_choice(fonts, typeface->choices, request->weight);
    typeface->cap_height = first != NULL ? first->cap_height : 1;
    return typeface;
}

static const PnpTypeface *find_typeface(const PnpTypeface *typeface, const PnpFontRequest *request)
{
    for (; typeface != NULL; typeface = typeface->next) {
        const PnpFontRequest *known = &typeface->request;
        if (known->weight == request->weight && known->italic == request->italic &&
            known->spaced == request->spaced && strcmp(known->families, request->families) == 0 &&
            g_strcmp0(known->language, request->language) == 0)
            break;
    }
    return typeface;
}

const PnpTypeface *pnp_fonts_resolve(PnpFonts *fonts, const PnpFontRequest *request, PnpPlace place)
{
    guint bucket = (g_str_hash(request->families) + request->weight + request->italic) % PNP_TYPEFACE_BUCKETS;
    const PnpTypeface *typeface = find_typeface(atomic_load(&fonts->typefaces[bucket]), request);
    if (typeface == NULL) {
        pnp_lock(&fonts->lock);
        const PnpTypeface *first = atomic_load(&fonts->typefaces[bucket]);
        typeface = find_typeface(first, request);
        if (typeface == NULL) {
            PnpTypeface *made = make_typeface(fonts, request);
            made->next = first;
            atomic_store(&fonts->typefaces[bucket], made);
            typeface = made;
        }
        pnp_unlock(&fonts->lock);
    }
    report_messages(typeface->messages, place);
    return typeface;
}

PnpFontChoice pnp_fonts_choose(PnpFonts *fonts, const PnpTypeface *typeface, gunichar character)
{
    const PnpFontRequest *request = &typeface->request;
    PnpFontChoice choice = {0};
    if (g_unichar_iscntrl(character))
        return choice;
    for (int i = 0; i < typeface->choice_count; i++) {
        const PnpFace *face = open_choice(fonts, &typeface->choices[i], request->weight);
        if (face != NULL && pnp_face_covers(face, character))
            return typeface->choices[i];
    }
    if (pnp_system_fonts_find_character(get_system(fonts), character, request->weight, request->italic,
                                        request->language, &choice.file) &&
        open_choice(fonts, &choice, request->weight) != NULL && !pnp_face_covers(choice.face, character))
        choice.face = NULL;
    return choice;
}
