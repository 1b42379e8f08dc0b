/* Waits for an interrupt on a thread of its own, where it is safe to clean up. */
#include "platform/signals.h"

#include <glib.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>

static sigset_t endings;
static void (*before_ending)(void);

static void *wait_for_ending(void *unused G_GNUC_UNUSED)
{
    int number = SIGTERM;
    sigwait(&endings, &number);
    before_ending();

    pthread_sigmask(SIG_UNBLOCK, &endings, NULL);
    raise(number);
    _Exit(128 + number);
}

static void add_ending(int number)
{
    signal(number, SIG_DFL);
    sigaddset(&endings, number);
}

static gboolean is_under_nohup(void)
{
    struct sigaction current;
    return sigaction(SIGHUP, NULL, &current) != 0 || current.sa_handler == SIG_IGN;
}

void pnp_signals_install(void (*clean_up)(void))
{
    before_ending = clean_up;
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    sigemptyset(&endings);
    add_ending(SIGINT);
    add_ending(SIGTERM);
    if (!is_under_nohup())
        add_ending(SIGHUP);

    pthread_t thread;
    pthread_sigmask(SIG_BLOCK, &endings, NULL);
    if (pthread_create(&thread, NULL, wait_for_ending, NULL) == 0)
        pthread_detach(thread);
    else
        pthread_sigmask(SIG_UNBLOCK, &endings, NULL);
}
