/* The calls into the sanitizers' runtimes. */
#include "base/sanitizers.h"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

void pnp_expect_library_leak(gboolean expected G_GNUC_UNUSED)
{
#ifdef __SANITIZE_ADDRESS__
    if (expected)
        __lsan_disable();
    else
        __lsan_enable();
#endif
}

#ifdef __SANITIZE_THREAD__
void AnnotateIgnoreWritesBegin(const char *file, int line);
void AnnotateIgnoreWritesEnd(const char *file, int line);
#endif

void pnp_expect_library_lock(gboolean expected G_GNUC_UNUSED)
{
#ifdef __SANITIZE_THREAD__
    if (expected)
        AnnotateIgnoreWritesBegin(__FILE__, __LINE__);
    else
        AnnotateIgnoreWritesEnd(__FILE__, __LINE__);
#endif
}

#ifdef __SANITIZE_ADDRESS__
/* Pango sorts fonts on threads of its own, and Fontconfig points into the results by offsets, which LSan
 * cannot follow. They pass for leaks whenever such a thread still holds them at the exit.
 * librsvg 2.54 loses the value of each XML entity that a file declares. */
const char *__lsan_default_suppressions(void)
{
    return "leak:libfontconfig.so\nleak:xmlParseEntityValue\n";
}

const char *__lsan_default_options(void)
{
    return "print_suppressions=0";
}
#endif

#ifdef __SANITIZE_THREAD__
const char *__tsan_default_suppressions(void);

/* TSan cannot see the atomics with which Cairo hands freed objects to other threads, librsvg's Rust locks or
 * libc's own lock. called_from_lib does not suit librsvg: it would hide one half of GLib's lock pairs. */
const char *__tsan_default_suppressions(void)
{
    return "called_from_lib:libcairo.so.2\nrace:librsvg-2.so\nrace:tzset_internal\n";
}
#endif
