/* The fuzz targets: each gives any bytes to one of our parsers, and aborts where a promise is broken. */
#pragma once

#include "base/diag.h"
#include "draw/list.h"

typedef struct {
    const char *name; /* also that of its folder in tests/fuzz/inputs */
    /* Returns whether the parser accepted the input. A NUL follows @data. */
    gboolean (*run)(const char *data, gsize size);
    gboolean is_text; /* the parser is only ever given UTF-8 without a NUL */
} FuzzTarget;

/* Ends with a NULL name. */
extern const FuzzTarget fuzz_targets[];

/* Call it once, from the root of the checkout. Relative paths in inputs lead into the empty @folder. */
void fuzz_setup(const char *folder);
gboolean fuzz_run(const FuzzTarget *target, const void *data, gsize size);

/* What the targets share. */

#define fuzz_require(condition) ((condition) ? (void)0 : fuzz_fail(#condition, __FILE__, __LINE__))
G_NORETURN void fuzz_fail(const char *condition, const char *file, int line);

char *fuzz_scratch_path(const char *name);
/* @text with each "FIXTURES" as the absolute path of tests/fuzz/fixtures. */
char *fuzz_link_fixtures(const char *text);

/* Every message is UTF-8, and a refusal has an error to explain it. Returns whether there was no error. */
gboolean fuzz_check_messages(PnpDiags *diags, gboolean accepted);
void fuzz_check_path(const PnpPath *path);
/* All that a back end would write is finite, and all text is UTF-8. */
void fuzz_check_list(const PnpList *list);

gboolean fuzz_definition(const char *data, gsize size);
gboolean fuzz_edit(const char *data, gsize size);
gboolean fuzz_request(const char *data, gsize size);
gboolean fuzz_rulebook(const char *data, gsize size);
gboolean fuzz_stones(const char *data, gsize size);
gboolean fuzz_text(const char *data, gsize size);
gboolean fuzz_template(const char *data, gsize size);
gboolean fuzz_formula(const char *data, gsize size);
gboolean fuzz_length(const char *data, gsize size);
gboolean fuzz_color(const char *data, gsize size);
gboolean fuzz_path(const char *data, gsize size);
gboolean fuzz_table(const char *data, gsize size);
gboolean fuzz_workbook_xml(const char *data, gsize size);
gboolean fuzz_number_format(const char *data, gsize size);
gboolean fuzz_picture(const char *data, gsize size);
gboolean fuzz_svg(const char *data, gsize size);
gboolean fuzz_record(const char *data, gsize size);
