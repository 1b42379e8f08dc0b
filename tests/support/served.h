/* `preview` as a process of its own, and plain HTTP to it. Results last until the end of the test. */
#pragma once

#include "support/paper.h"

#include <jansson.h>

typedef struct {
    GPid pid;
    int port;
    const char *address, *token;
} Served;

/* A scratch test that also fails on a sanitizer's report from a server, or on its early death. */
#define served_test(test) cmocka_unit_test_setup_teardown(test, scratch_setup, served_teardown)
int served_teardown(void **state);

/* Runs in the scratch folder until the end of the test, with its standard error in "errors.txt", and
 * "browser" there as its browser. */
const Served *served_start(const char *arguments);

typedef struct {
    int status; /* 0 where the server only hung up */
    const char *head, *body;
    gsize size;
} Reply;

/* Sends @request as it is. Returns the socket, which is closed at the end of the test. */
int served_send(const Served *served, const char *request);
/* Until the server hangs up. */
Reply served_read(int socket);
/* Both. */
Reply served_exchange(const Served *served, const char *request);

/* As the page does. @name follows the token. */
const char *served_write_get(const Served *served, const char *name);
Reply served_get(const Served *served, const char *name);
Reply served_post(const Served *served, const char *name, const char *body);
/* These must succeed. */
json_t *served_json(const Served *served, const char *name);
Picture served_picture(const Served *served, const char *name);

/* All that the page is told, once a generation after @generation has been checked. */
json_t *served_await(const Served *served, int generation);

/* Follows a @path such as "parts.0.name", which must be there. */
const json_t *json_at(const json_t *json, const char *path);
const char *json_text_at(const json_t *json, const char *path);
int json_int_at(const json_t *json, const char *path);
