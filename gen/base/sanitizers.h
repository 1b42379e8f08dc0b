/* What the sanitizers must overlook in other people's libraries. It does nothing in an ordinary build. */
#pragma once

#include <glib.h>

/* Between a call with TRUE and one with FALSE, what this thread allocates is not checked for leaks.
 * Cairo 1.16 loses 472 bytes for each translucent group in an SVG surface, and Fontconfig 288 when it reads
 * its settings. */
void pnp_expect_library_leak(gboolean expected);

/* A build for testing stops at slips of ours that should not cost a user their run. */
#ifdef __SANITIZE_ADDRESS__
#define PNP_CHECKS_ITSELF TRUE
#else
#define PNP_CHECKS_ITSELF FALSE
#endif

/* Round a call that shares memory with a library's own thread, under a lock that TSan cannot see. */
void pnp_expect_library_lock(gboolean expected);
