/* Finds the faces for a font's name: the definition's own, then the bundled ones, its kit's and the system's.
 */
#include "base/words.h"
#include "text/font/bundled.h"
#include "text/font/features.h"
#include "text/font/library.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#define BOLD_FROM 600

/* A typeface in the making. */
typedef struct {
    PnpFontLibrary *library;
    PnpTypeface *typeface;
    GArray *choices;
    gboolean has_serifs;
} Resolver;

static const PnpFace *open_choice(PnpFontLibrary *library, PnpFontChoice *choice, int weight)
{
    if (!choice->opened)
        choice->face = pnp_font_library_open(library, &choice->file, weight);
    choice->opened = TRUE;
    return choice->face;
}

static void add_message(const Resolver *resolver, PnpSeverity severity, const char *code, const char *hint,
                        const char *text)
{
    pnp_font_library_add_message(resolver->library, &resolver->typeface->messages, severity, code, hint,
                                 text);
}

/* A difference in width weighs most, then one in slant, then one in weight, and last its direction. */
static int style_distance(const PnpFontFile *file, const PnpFontRequest *request)
{
    int weight = CLAMP(request->weight, file->min_weight, file->max_weight);
    int distance = file->distortion * 10000 + abs(weight - request->weight) * 2;
    if (file->italic != request->italic)
        distance += 2000;

    gboolean wrong_way = (weight > request->weight) != (request->weight > 500);
    if (weight != request->weight && wrong_way)
        distance++;
    return distance;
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

static const char *name_imitation(const PnpFontChoice *choice)
{
    if (choice->thicken && choice->slant)
        return "bold italic";
    return choice->thicken ? "bold" : "italic";
}

static void add_named(Resolver *resolver, const char *name, const GArray *files)
{
    PnpArena *arena = &resolver->library->arena;
    const PnpFontRequest *request = &resolver->typeface->request;

    PnpFontChoice *choice = add_nearest(resolver, files);
    choice->named = TRUE;
    choice->thicken = request->weight >= BOLD_FROM && choice->file.max_weight < BOLD_FROM;
    choice->slant = request->italic && !choice->file.italic;

    if (open_choice(resolver->library, choice, request->weight) == NULL)
        add_message(resolver, PNP_ERROR, "bad-font", "install the font again",
                    pnp_arena_printf(arena, "cannot read the font file '%s'", choice->file.path));
    else if (choice->file.origin == PNP_FONT_SYSTEM)
        add_message(resolver, PNP_NOTE, "system-font",
                    "name its file under 'fonts:' to print the same on any computer",
                    pnp_arena_printf(arena, "the font '%s' comes from this system", name));

    if (choice->face != NULL && choice->face->is_for_emoji)
        choice->thicken = choice->slant = FALSE;
    if (choice->face != NULL)
        pnp_font_library_remark(resolver->library, choice->face, &resolver->typeface->messages);
    if (choice->thicken || choice->slant)
        add_message(resolver, PNP_NOTE, "synthetic-style",
                    "list a file for each style under 'fonts:', or choose another font",
                    pnp_arena_printf(arena, "the font '%s' has no %s, so it is imitated", name,
                                     name_imitation(choice)));
}

static char *hint_at_font(const Resolver *resolver, const char *name)
{
    if (pnp_font_hint_for_other_file(name) != NULL)
        return g_strdup(pnp_font_hint_for_other_file(name));
    if (pnp_system_fonts_have_unusable(pnp_font_library_get_system(resolver->library), name))
        return g_strdup("this system has it only as a bitmap, web or Type 1 font: name a font file instead");

    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const PnpFonts *fonts = resolver->typeface->fonts; fonts->families != NULL; fonts = fonts->outer) {
        g_autofree const char **own = pnp_names_sorted(fonts->families);
        for (int i = 0; own[i] != NULL; i++)
            g_ptr_array_add(names, (gpointer)own[i]);
    }
    pnp_bundled_families_list(names);
    pnp_system_fonts_list(pnp_font_library_get_system(resolver->library), names);
    g_ptr_array_add(names, NULL);

    return pnp_suggest(name, (const char *const *)names->pdata);
}

static void report_missing(const Resolver *resolver, const char *name)
{
    g_autofree char *hint = hint_at_font(resolver, name);
    add_message(
        resolver, PNP_WARNING, "missing-font",
        hint != NULL ? hint : "name its file under 'fonts:' in this definition, or see 'pnpgen list fonts'",
        pnp_arena_printf(&resolver->library->arena, "there is no font '%s', so another stands in", name));
}

/* Each of these adds a family's files, and returns whether it knows the family. */
static gboolean find_bundled(Resolver *resolver, const PnpBundledFamily *family, GArray *files)
{
    if (family == NULL)
        return FALSE;

    pnp_bundled_family_list_files(family, resolver->library->folder, &resolver->library->arena, files);
    if (resolver->choices->len == 0)
        resolver->has_serifs = family->has_serifs;
    return TRUE;
}

static gboolean find_named(const PnpFonts *fonts, const char *key, GArray *files)
{
    const GArray *family = fonts->families != NULL ? g_hash_table_lookup(fonts->families, key) : NULL;
    if (family == NULL)
        return FALSE;

    g_array_append_vals(files, family->data, family->len);
    return TRUE;
}

static gboolean find_outer(const PnpFonts *fonts, const char *key, GArray *files)
{
    for (const PnpFonts *outer = fonts->outer; outer != NULL; outer = outer->outer)
        if (find_named(outer, key, files))
            return TRUE;
    return FALSE;
}

static gboolean find_file(const Resolver *resolver, const char *name, GArray *files)
{
    if (!pnp_font_is_path(name))
        return FALSE;

    PnpFontFile file;
    if (pnp_font_library_read(resolver->library, name, &file, &resolver->typeface->messages))
        g_array_append_val(files, file);
    return TRUE;
}

static gboolean find_on_system(const Resolver *resolver, const char *name, GArray *files)
{
    pnp_system_fonts_find_family(pnp_font_library_get_system(resolver->library), name, files);
    return files->len > 0;
}

/* A kit lends its parts only the names that they lack. */
static void note_unlent(const Resolver *resolver, const char *key)
{
    const PnpFonts *fonts = resolver->typeface->fonts;
    g_autoptr(GArray) unused = g_array_new(FALSE, FALSE, sizeof(PnpFontFile));
    if (pnp_bundled_family_find(key) == NULL || find_named(fonts, key, unused) ||
        !find_outer(fonts, key, unused))
        return;

    add_message(resolver, PNP_NOTE, "kit-font",
                "to use the kit's, name its file under 'fonts:' in this definition too",
                pnp_arena_printf(&resolver->library->arena,
                                 "this is set in the bundled font '%s', not in the one that the kit calls so",
                                 key));
}

static void add_family(Resolver *resolver, const char *name)
{
    const PnpFonts *fonts = resolver->typeface->fonts;
    g_autofree char *key = pnp_name_fold(name);
    g_autoptr(GArray) files = g_array_new(FALSE, FALSE, sizeof(PnpFontFile));

    gboolean known = find_named(fonts, key, files) || find_file(resolver, name, files) ||
                     find_bundled(resolver, pnp_bundled_family_find(key), files) ||
                     find_outer(fonts, key, files) || find_on_system(resolver, name, files) ||
                     find_bundled(resolver, pnp_bundled_family_find_by_original(key), files);
    note_unlent(resolver, key);
    if (!known)
        report_missing(resolver, name);
    if (files->len > 0)
        add_named(resolver, name, files);
}

static void add_fallback(Resolver *resolver, const char *name)
{
    g_autoptr(GArray) files = g_array_new(FALSE, FALSE, sizeof(PnpFontFile));
    find_bundled(resolver, pnp_bundled_family_find(name), files);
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
    for (char **name = names; *name != NULL; name++) {
        g_strstrip(*name);
        if (**name != '\0')
            add_family(resolver, *name);
    }
}

static PnpTypeface *make_typeface(const PnpFonts *fonts, const PnpFontRequest *request)
{
    PnpFontLibrary *library = fonts->library;
    PnpTypeface *typeface = pnp_arena_new(&library->arena, PnpTypeface, 1);
    typeface->fonts = fonts;
    typeface->request = *request;
    typeface->request.families = pnp_arena_strdup(&library->arena, request->families);
    if (request->language != NULL)
        typeface->request.language = pnp_arena_strdup(&library->arena, request->language);
    if (request->features != NULL)
        typeface->request.features = pnp_arena_strdup(&library->arena, request->features);
    pnp_typeface_parse_features(typeface, &library->arena);

    g_autoptr(GArray) choices = g_array_new(FALSE, FALSE, sizeof(PnpFontChoice));
    Resolver resolver = {library, typeface, choices, FALSE};
    add_families(&resolver, request->families);
    add_fallback(&resolver, resolver.has_serifs ? "serif" : "sans");
    add_fallback(&resolver, "symbols");
    add_fallback(&resolver, "han");
    typeface->choices = pnp_arena_copy(&library->arena, choices->data, choices->len * sizeof(PnpFontChoice));
    typeface->choice_count = (int)choices->len;

    PnpFontChoice *first = typeface->choices;
    while (open_choice(library, first, request->weight) != NULL && first->face->is_for_emoji)
        first++;
    typeface->first = first;
    typeface->cap_height = first->face != NULL ? first->face->cap_height : 1;
    return typeface;
}

static gboolean serves(const PnpTypeface *typeface, const PnpFonts *fonts, const PnpFontRequest *request)
{
    const PnpFontRequest *known = &typeface->request;
    return typeface->fonts == fonts && known->weight == request->weight && known->italic == request->italic &&
           known->spaced == request->spaced && strcmp(known->families, request->families) == 0 &&
           g_strcmp0(known->language, request->language) == 0 &&
           g_strcmp0(known->features, request->features) == 0;
}

static const PnpTypeface *find_typeface(const PnpTypeface *chain, const PnpFonts *fonts,
                                        const PnpFontRequest *request)
{
    while (chain != NULL && !serves(chain, fonts, request))
        chain = chain->next;
    return chain;
}

/* Another thread may have made it since the caller looked. */
static const PnpTypeface *add_typeface(const PnpFonts *fonts, const PnpFontRequest *request, guint bucket)
{
    const PnpTypeface *first = atomic_load(&fonts->library->typefaces[bucket]);
    const PnpTypeface *known = find_typeface(first, fonts, request);
    if (known != NULL)
        return known;

    PnpTypeface *made = make_typeface(fonts, request);
    made->next = first;
    atomic_store(&fonts->library->typefaces[bucket], made);
    return made;
}

const PnpTypeface *pnp_fonts_resolve(const PnpFonts *fonts, const PnpFontRequest *request, PnpPlace place)
{
    PnpFontLibrary *library = fonts->library;
    guint bucket = (g_str_hash(request->families) + request->weight + request->italic) % PNP_TYPEFACE_BUCKETS;

    const PnpTypeface *typeface = find_typeface(atomic_load(&library->typefaces[bucket]), fonts, request);
    if (typeface == NULL) {
        pnp_lock(&library->lock);
        typeface = add_typeface(fonts, request, bucket);
        pnp_unlock(&library->lock);
    }

    pnp_font_messages_report(typeface->messages, place);
    return typeface;
}

PnpFontChoice pnp_typeface_borrow(const PnpTypeface *typeface, gunichar character, gboolean colored)
{
    PnpFontLibrary *library = typeface->fonts->library;
    const PnpFontRequest *request = &typeface->request;
    PnpSystemWish wish = {character, request->weight, request->italic, request->language, colored};
    PnpFontChoice choice = {0};
    if (!pnp_system_fonts_find_character(pnp_font_library_get_system(library), &wish, &choice.file))
        return choice;

    const PnpFace *face = open_choice(library, &choice, request->weight);
    if (face != NULL && !colored && !pnp_face_covers(face, character))
        choice.face = NULL;
    return choice;
}

PnpFontChoice pnp_typeface_choose_listed(const PnpTypeface *typeface, gunichar character, gboolean plain)
{
    for (int i = 0; i < typeface->choice_count; i++) {
        const PnpFace *face =
            open_choice(typeface->fonts->library, &typeface->choices[i], typeface->request.weight);
        if (face != NULL && pnp_face_covers(face, character) &&
            !(plain && pnp_face_has_picture(face, character)))
            return typeface->choices[i];
    }
    return (PnpFontChoice){0};
}

PnpFontChoice pnp_typeface_choose(const PnpTypeface *typeface, gunichar character)
{
    if (g_unichar_iscntrl(character))
        return (PnpFontChoice){0};

    PnpFontChoice choice = pnp_typeface_choose_listed(typeface, character, FALSE);
    if (choice.face == NULL)
        choice = pnp_typeface_borrow(typeface, character, FALSE);
    if (choice.face != NULL)
        return choice;

    choice = pnp_typeface_borrow(typeface, character, TRUE);
    return choice.face != NULL && pnp_face_covers(choice.face, character) ? choice : (PnpFontChoice){0};
}
