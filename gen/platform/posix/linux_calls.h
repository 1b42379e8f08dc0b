/* Calls of today's Linux that the headers of glibc 2.17 do not know. An older kernel refuses them. */
#pragma once

#ifdef __linux__
#include <stdio.h>
#include <sys/syscall.h>

#ifndef RENAME_EXCHANGE
#define RENAME_EXCHANGE 2
#endif
#if defined(__x86_64__) && !defined(SYS_renameat2)
#define SYS_renameat2 316
#endif
#if defined(__x86_64__) && !defined(SYS_getrandom)
#define SYS_getrandom 318
#endif
#endif
