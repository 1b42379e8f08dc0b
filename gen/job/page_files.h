/* The names of files that hold a page each. */
#pragma once

#include "job/run.h"

/* In the names of @number pages: two at least. */
int pnp_page_files_count_digits(int number);

/* "x.svg" gives x-01.svg, x-02.svg and so on. Returns: (transfer full). */
GPtrArray *pnp_page_files_number(const char *path, int count);

/* The same for a build, where one page keeps @path unless @numbered. What an earlier build wrote for that
 * path is superseded. Returns: (transfer full). */
GPtrArray *pnp_page_files_name(PnpRun *run, const char *path, int count, gboolean numbered);
