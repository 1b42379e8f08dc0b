/* The start of each library that slim.py makes: the few functions that do get called. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

#define REFUSE(name)                                                                                         \
    void name(void)                                                                                          \
    {                                                                                                        \
        fputs("pnpgen: error: this build has no " #name "; please report that it was needed\n", stderr);     \
        abort();                                                                                             \
    }

/* libmicrohttpd calls these two whenever it is loaded. */
int gnutls_global_init(void)
{
    return 0;
}

void gnutls_global_deinit(void)
{
}

/* libzip asks for these, also where it encrypts nothing. */
int RAND_bytes(unsigned char *bytes, int count)
{
    if (syscall(SYS_getrandom, bytes, (size_t)count, 0) == count)
        return 1;

    FILE *source = fopen("/dev/urandom", "rb");
    if (source == NULL)
        return 0;

    int drawn = fread(bytes, 1, (size_t)count, source) == (size_t)count;
    fclose(source);
    return drawn;
}
