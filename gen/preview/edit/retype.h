/* Gives a length a new value in the way that it was typed. */
#pragma once

#include <glib.h>

/* Changes one number of @typed, such as "100% - 4.6", so that it reads as @wanted, with no more decimals than
 * print can show. @whole and @dpi are pnp_length_read()'s. Returns: (nullable): NULL where it is no length.
 */
char *pnp_length_retype(const char *typed, double wanted, double whole, double dpi);
