/* `preview` as a server: what it lets in, draws, tells and hands out. tests/browser has its page. */
#include "support/decks.h"
#include "support/served.h"

#include <poll.h>
#include <string.h>
#include <sys/socket.h>

#define RED 0xff0000
#define BLUE 0x0000ff
#define DECK                                                                                                 \
    "size: [60, 80]\ndata: cards.csv\n"                                                                      \
    "front:\n- {shape: rect, box: [5, 10, 20, 30], fill: red}\n- {text: \"{{name}}\", box: [5, 60, 40, 6], " \
    "size: 10}\n"                                                                                            \
    "back:\n- {shape: rect, box: [40, 50, 10, 10], fill: blue}\n"
#define FIRST_CARD "face?part=0&piece=0&scale=10"

static const Served *serve_deck(const char *flags)
{
    deck_write(DECK);
    scratch_write("cards.csv", "name,tags\nAsh,tree\nÉlan,spirit\nBirch,white tree\n");
    return served_start(format("deck.yaml --no-open %s", flags));
}

static int ask(const Served *served, const char *method, const char *path, const char *headers)
{
    return served_exchange(served,
                           format("%s %s HTTP/1.1\r\nConnection: close\r\n%s\r\n", method, path, headers))
        .status;
}

static void test_only_the_page_is_let_in(void **state G_GNUC_UNUSED)
{
    const Served *served = serve_deck("");
    const char *host = format("Host: 127.0.0.1:%d\r\n", served->port), *page = format("/%s/", served->token);
    assert_int_equal(ask(served, "GET", page, host), 200);
    assert_int_equal(ask(served, "GET", page, format("Host: localhost:%d\r\n", served->port)), 200);

    const char *paths[] = {"/",
                           "/index.html",
                           "/news",
                           format("/%.31s/", served->token),
                           format("/%.31sx/", served->token),
                           format("/%s", served->token),
                           format("/?%s/", served->token)};
    for (gsize i = 0; i < G_N_ELEMENTS(paths); i++)
        assert_int_equal(ask(served, "GET", paths[i], host), 403);

    const char *hosts[] = {format("site.example:%d", served->port), "127.0.0.1",
                           format("127.0.0.1:%d.example", served->port),
                           format("127.0.0.1:%d", served->port ^ 1)};
    for (gsize i = 0; i < G_N_ELEMENTS(hosts); i++)
        assert_int_equal(ask(served, "GET", page, format("Host: %s\r\n", hosts[i])), 403);
    assert_int_equal(served_exchange(served, format("GET %s HTTP/1.0\r\n\r\n", page)).status, 403);
    assert_string_not_equal(served->token, served_start("deck.yaml --no-open")->token);
}

static void test_a_write_must_come_from_the_page(void **state G_GNUC_UNUSED)
{
    const Served *served = serve_deck("");
    const char *host = format("Host: 127.0.0.1:%d\r\nContent-Length: 0\r\n", served->port);
    const char *origins[] = {"", "Origin: null\r\n", "Origin: http://site.example\r\n",
                             format("Origin: https://127.0.0.1:%d\r\n", served->port),
                             format("Origin: http://127.0.0.1:%d\r\n", served->port ^ 1)};
    static const char *const writes[] = {"move", "undo", "redo", "choose", "print"};

    for (gsize i = 0; i < G_N_ELEMENTS(writes); i++) {
        const char *path = format("/%s/%s", served->token, writes[i]);
        for (gsize j = 0; j < G_N_ELEMENTS(origins); j++)
            assert_int_equal(ask(served, "POST", path, format("%s%s", host, origins[j])), 403);
        assert_int_equal(ask(served, "GET", path, host), 405);
        assert_int_equal(ask(served, "OPTIONS", path, format("%s%s", host, origins[2])), 403);
    }
    assert_int_equal(served_post(served, "print", "").status, 200);
}

static void test_it_listens_on_loopback_and_forbids_frames(void **state G_GNUC_UNUSED)
{
    const Served *served = serve_deck("");
    assert_string_equal(
        run_shell("cat /proc/net/tcp* | awk '$2 ~ /:%04X$/ && $4 == \"0A\" {print $2}'", served->port).out,
        format("0100007F:%04X\n", served->port));

    static const char *const names[] = {"", "main.js", FIRST_CARD, "news", "nothing"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        const char *head = served_get(served, names[i]).head;
        assert_contains(head, "X-Frame-Options: DENY");
        assert_contains(head, "default-src 'none'; script-src 'self';");
        assert_contains(head, "frame-ancestors 'none'");
        assert_contains(head, "nosniff");
        assert_lacks(head, "Access-Control");
    }
}

static void test_no_request_names_a_file(void **state G_GNUC_UNUSED)
{
    const Served *served = serve_deck("");
    const char *names[] = {"deck.yaml",          "../deck.yaml", "../web/main.js",
                           "%2e%2e/web/main.js", "./main.js",    scratch_path("deck.yaml")};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        assert_int_equal(served_get(served, names[i]).status, 404);

    static const char *const choices[] = {"{\"lang\": \"../cards\"}",
                                          "{\"output\": \"a.pdf\"}",
                                          "{\"paper\": \"9x9\"}",
                                          "{\"layout\": \"deck.yaml\"}",
                                          "{\"left-out\": [1]}",
                                          "[]",
                                          "{"};
    for (gsize i = 0; i < G_N_ELEMENTS(choices); i++)
        assert_int_equal(served_post(served, "choose", choices[i]).status, 400);
}

static void test_bad_numbers_are_refused(void **state G_GNUC_UNUSED)
{
    const Served *served = serve_deck("");
    static const char *const missing[] = {"face?part=1&piece=0&scale=1",
                                          "face?part=0&piece=3&scale=1",
                                          "face?part=0&piece=-1&scale=1",
                                          "face?scale=1",
                                          "sheet?page=2&scale=1",
                                          "sheet?page=1e99&scale=1",
                                          "elements?part=x",
                                          "search?part=0"};
    for (gsize i = 0; i < G_N_ELEMENTS(missing); i++)
        assert_int_equal(served_get(served, missing[i]).status, 404);

    static const char *const views[] = {"", "scale=nan", "scale=1&window=[1,2,3]",
                                        "scale=1&window=[0,0,-1,1]", "scale=1&window=[0,0,1e30,1]"};
    for (gsize i = 0; i < G_N_ELEMENTS(views); i++)
        assert_int_equal(served_get(served, format("face?part=0&piece=0&%s", views[i])).status, 400);

    assert_int_equal(served_picture(served, "face?part=0&piece=0&scale=-5").width, 1);
    assert_int_equal(served_picture(served, "face?part=0&piece=0&scale=1e9&window=[0,0,1,1]").width, 100);
    assert_true(json_is_null(served_json(served, "locate?message=99")));
    assert_int_equal(served_post(served, "move?part=0&piece=0", "{\"spot\": 0}").status, 400);
    assert_int_equal(
        served_post(served, "move?part=0&piece=0", "{\"spot\": 99, \"seal\": \"\", \"box\": [1, 1, 1, 1]}")
            .status,
        409);
}

static void test_requests_have_limits_of_size_and_time(void **state G_GNUC_UNUSED)
{
    const Served *served = serve_deck("");
    const char *start =
        format("POST /%s/choose HTTP/1.1\r\nHost: 127.0.0.1:%d\r\nOrigin: http://127.0.0.1:%d\r\n",
               served->token, served->port, served->port);
    int dripping = served_send(served, format("%sSlow: ", start));

    assert_int_equal(served_exchange(served, format("%sContent-Length: 65537\r\n\r\n", start)).status, 413);
    assert_int_not_equal(served_exchange(served, format("%sLong: %70000s.\r\n\r\n", start, "")).status, 200);
    assert_int_equal(
        served_exchange(
            served, format("%sTransfer-Encoding: chunked\r\n\r\n11170\r\n%70000s\r\n0\r\n\r\n", start, "{}"))
            .status,
        0);

    /* It is never idle, so only the limit on the whole request can end it. */
    for (int drops = 0; poll(&(struct pollfd){dripping, POLLIN, 0}, 1, 500) == 0; drops++) {
        assert_true(drops < 120);
        send(dripping, "x", 1, MSG_NOSIGNAL);
    }
    assert_int_equal(served_read(dripping).status, 0);
    assert_int_equal(served_get(served, "").status, 200);
}

static void test_pictures_and_bodies_have_limits(void **state G_GNUC_UNUSED)
{
    const Served *served = serve_deck("");
    const guint8 *png = (const guint8 *)served_get(served, "face?part=0&piece=0&scale=1e9").body;
    enum { PNG_WIDTH = 18, PNG_HEIGHT = 22 }; /* their lower halves */
    int width = png[PNG_WIDTH] * 256 + png[PNG_WIDTH + 1],
        height = png[PNG_HEIGHT] * 256 + png[PNG_HEIGHT + 1];
    assert_near((double)width * height, 16e6, 1e4);
    assert_int_equal(served_picture(served, "face?part=0&piece=0&scale=1e9&window=[0,0,60,0.01]").width,
                     6000);

    g_autofree char *deep = g_strnfill(65536, '[');
    assert_int_equal(served_post(served, "choose", deep).status, 400);
    assert_int_equal(served_post(served, "move?part=0&piece=0", deep).status, 400);
    assert_int_equal(served_get(served, format("face?part=0&piece=0&scale=1&window=%.20000s", deep)).status,
                     400);
}

static void test_connections_have_a_limit(void **state G_GNUC_UNUSED)
{
    const Served *served = serve_deck("");
    int idle[128];
    for (gsize i = 0; i < G_N_ELEMENTS(idle); i++)
        idle[i] = served_send(served, "GET /");

    /* One more is turned away, or kept waiting. */
    int extra = served_send(served, served_write_get(served, ""));
    if (poll(&(struct pollfd){extra, POLLIN, 0}, 1, 200) > 0)
        assert_int_equal(served_read(extra).status, 0);

    for (gsize i = 0; i < G_N_ELEMENTS(idle); i++)
        shutdown(idle[i], SHUT_RDWR);
    for (int tries = 0; served_get(served, "").status != 200; tries++) {
        assert_true(tries < 600);
        g_usleep(G_USEC_PER_SEC / 10);
    }
}

static void test_what_stops_it_from_starting(void **state G_GNUC_UNUSED)
{
    const Served *served = serve_deck("");
    Run taken = run_pnpgen("preview deck.yaml --no-open --port %d", served->port);
    assert_int_equal(taken.status, 1);
    assert_string_equal(taken.out, "");
    assert_contains(taken.err, format("port %d is in use", served->port));
    assert_contains(taken.err, "--port");

    Run misspelt = run_pnpgen("preview dek.yaml --no-open");
    assert_int_equal(misspelt.status, 1);
    assert_contains(misspelt.err, "did you mean 'deck.yaml'");
    assert_int_equal(run_pnpgen("preview - --no-open").status, 2);
    assert_int_equal(run_pnpgen("preview deck.yaml --port 70000").status, 2);
}

static void test_the_browser_gets_the_address(void **state G_GNUC_UNUSED)
{
    scratch_write("browser", "#!/bin/sh\necho \"$1\" >opened\n");
    run_shell("chmod +x browser && mkfifo opened");
    deck_write("cards: [A]\nfront: [{text: a}]\n");
    const char *address = served_start("deck.yaml")->address;
    assert_string_equal(run_shell("timeout 60 cat opened").out, format("%s\n", address));
}

static void test_other_commands_do_not_load_the_server(void **state G_GNUC_UNUSED)
{
    const char *loaded = run_shell("LD_DEBUG=files $PNPGEN --version").err;
    assert_contains(loaded, "libcairo");
    assert_lacks(loaded, "microhttpd");
}

static void test_pictures_are_those_of_the_print(void **state G_GNUC_UNUSED)
{
    const Served *served = serve_deck("--paper a5");
    assert_painted(served_picture(served, FIRST_CARD), RED, 5, 10, 20, 30);
    assert_painted(served_picture(served, FIRST_CARD "&side=1"), BLUE, 40, 50, 10, 10);
    assert_painted(served_picture(served, FIRST_CARD "&window=[10,20,40,40]"), RED, 0, 0, 15, 20);

    Picture guided = served_picture(served, FIRST_CARD "&cut=1&bleed=1&safe=1");
    assert_painted(guided, 0xe6007e, 3.1, 3.1, 60, 80);
    assert_near(picture_ink(guided, (PnpRect){4, 30, 3.5, 9}).x, 6.1, 0.15);
    assert_near(picture_ink(guided, (PnpRect){30, 76, 9, 6}).y, 80.1, 0.15);
    assert_painted(guided, 0x009fe3, 0.1, 0.1, 66, 86);

    run_ok("build deck.yaml --paper a5 --dpi 101.6 -o sheet.png");
    for (int page = 0; page < 2; page++)
        assert_near(picture_difference(served_picture(served, format("sheet?page=%d&scale=4", page)),
                                       png_read(format("sheet-0%d.png", page + 1))),
                    0, 0);
}

/* The back's square lies 10 mm from the front's left edge, whichever way the paper turns. */
static void test_a_back_shows_through_where_it_will_lie(void **state G_GNUC_UNUSED)
{
    static const char *const flags[] = {
        "--sides long-edge --orientation portrait", "--sides short-edge --orientation portrait",
        "--sides long-edge --orientation landscape", "--sides glue --orientation portrait"};
    for (gsize i = 0; i < G_N_ELEMENTS(flags); i++) {
        const Served *served = serve_deck(format("--paper a5 --grid 1x1 --origin 20,15 %s", flags[i]));
        Picture held = served_picture(served, "sheet?page=0&scale=5&light=1");
        assert_painted(held, 0x9c9cff, 30, 65, 10, 10);
        assert_true(pnp_rect_is_none(picture_find(served_picture(served, "sheet?page=0&scale=5"), 0x9c9cff)));
    }
}

static void test_a_save_is_followed_and_an_error_keeps_the_parts(void **state G_GNUC_UNUSED)
{
    const Served *served = serve_deck("");
    json_t *news = served_await(served, 0);
    assert_string_equal(json_text_at(news, "parts.0.pieces.2.0"), "Birch");

    deck_write("front: [\n");
    while (!json_is_true(json_at(news, "isStale")))
        news = served_await(served, json_int_at(news, "generation"));
    assert_string_equal(json_text_at(news, "parts.0.pieces.2.0"), "Birch");
    assert_string_equal(json_text_at(news, "messages.list.0.code"), "syntax");
    assert_int_equal(served_get(served, FIRST_CARD).status, 404);
    assert_int_equal(served_post(served, "print", "").status, 409);

    static const char svg[] = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><rect width='9' "
                              "height='9' fill='%s'/></svg>";
    deck_write("cards: [A]\nfront: [{image: a.svg, box: [5, 5, 9, 9]}]\n");
    for (int i = 0; i < 2; i++) {
        scratch_write("a.svg", format(svg, i == 0 ? "red" : "blue"));
        do
            news = served_await(served, json_int_at(news, "generation"));
        while (json_is_true(json_at(news, "isStale")) ||
               pnp_rect_is_none(picture_find(served_picture(served, FIRST_CARD), i == 0 ? RED : BLUE)));
    }
}

static void test_a_card_with_an_error_says_so_alone(void **state G_GNUC_UNUSED)
{
    deck_write("cards: [{name: A, n: 1}, {name: B, n: x}]\nfront: [{text: \"{{= n * 2}}\"}]\n");
    const Served *served = served_start("deck.yaml --no-open");
    for (int again = 0; again < 2; again++) {
        assert_contains(served_get(served, "face?part=0&piece=1&scale=1").head, "\"isFaulty\":true");
        assert_contains(served_get(served, "face?part=0&piece=0&scale=1").head, "\"isFaulty\":false");
    }
    assert_contains(served_post(served, "print", "").body, "card 'B'");
}

static void test_messages_are_those_of_check_and_lead_to_their_element(void **state G_GNUC_UNUSED)
{
    scratch_write("cards.csv", "name,note\nAsh,a\nBirch,far too long a note for its small box\n");
    deck_write("data: cards.csv\nfront: [{text: \"{{name}}\"}]\nback:\n- {shape: rect, box: [5, 5, 9, 9]}\n- "
               "{text: \"{{note}}\", box: [5, 50, 9, 5], size: 9}\n");
    const Served *served = served_start("deck.yaml --no-open");
    const json_t *messages = json_at(served_await(served, 0), "messages.list");

    json_t *checked = json_loads(run_pnpgen("check deck.yaml --json").out, 0, NULL);
    assert_int_equal(json_array_size(messages), json_array_size(json_at(checked, "diagnostics")));
    assert_string_equal(json_text_at(messages, "0.text"), json_text_at(checked, "diagnostics.0.message"));
    assert_string_equal(json_text_at(messages, "0.hint"), json_text_at(checked, "diagnostics.0.hint"));
    json_decref(checked);
    assert_string_equal(json_text_at(messages, "0.excerpt.0"), "- {text: ");
    assert_int_equal(json_int_at(messages, "0.cards.0"), 1);

    const json_t *place = served_json(served, "locate?message=0&part=0&piece=1"),
                 *face = served_json(served, "elements?part=0&piece=1&side=1");
    assert_int_equal(json_int_at(place, "side"), 1);
    assert_int_equal(json_int_at(place, "spot"), 1);
    assert_int_equal(json_int_at(face, "elements.1.source.line"), 7);
    assert_int_equal(json_int_at(face, "row.number"), 3);
}

static void test_a_rulebooks_message_leads_to_its_page(void **state G_GNUC_UNUSED)
{
    GString *text = g_string_new("# Rules\n");
    for (int i = 0; i < 90; i++)
        g_string_append_printf(text, "\n%s\n",
                               i == 70 ? "Marker :glod: here." : "Take a card, and pass the turn.");
    scratch_write("rules.md", scratch_keep(g_string_free(text, FALSE), g_free));
    run_ok("build rules.md -o rules.pdf");

    const Served *served = served_start("rules.md --no-open");
    served_await(served, 0);
    int piece = json_int_at(served_json(served, "locate?message=0"), "piece");
    assert_true(piece > 0);
    assert_contains(pdf_text("rules.pdf", piece + 1), "Marker");
}

static void test_the_search_reads_every_cell(void **state G_GNUC_UNUSED)
{
    const Served *served = serve_deck("");
    assert_string_equal(served_get(served, "search?part=0&words=TREE").body, "[0,2]");
    assert_string_equal(served_get(served, "search?part=0&words=tree%20bir").body, "[2]");
    assert_string_equal(served_get(served, "search?part=0&words=elan").body, "[1]");
    assert_string_equal(served_get(served, "search?part=0&words=%ff").body, "[]");
}

/* Returns the command. */
static const char *assert_download_is_commands(const Served *served, const char *choices)
{
    int generation = json_int_at(served_await(served, 0), "generation");
    assert_int_equal(served_post(served, "choose", choices).status, 200);
    const json_t *news = served_await(served, generation), *chosen = json_at(news, "chosenSheets");
    const json_t *sheets = json_is_null(chosen) ? json_at(news, "sheets") : chosen;

    Reply pdf = served_post(served, "print", "");
    const char *command = json_text_at(news, "print.command"), *file = json_text_at(news, "print.file");
    scratch_write_bytes("downloaded.pdf", pdf.body, pdf.size);
    Run built = run_ok("%s", command + strlen("pnpgen "));
    assert_int_equal(run_shell("cmp downloaded.pdf '%s'", file).status, 0);
    assert_contains(built.out, format(" %d sheet", json_int_at(sheets, "sheets")));
    assert_int_equal(pdf_page_count("downloaded.pdf"), json_int_at(sheets, "pages"));
    return command;
}

static void test_the_download_is_what_the_command_builds(void **state G_GNUC_UNUSED)
{
    const Served *served = served_start("liubo --no-open --marks crosses");
    assert_string_equal(
        assert_download_is_commands(served, "{\"paper\": \"letter\", \"sides\": \"glue\", \"lang\": \"ru\"}"),
        "pnpgen build liubo --marks crosses --paper letter --sides glue --lang ru -o liubo.pdf");
    assert_near(pdf_page_size("downloaded.pdf", 1).width, 215.9, 0.1);

    const json_t *parts = json_at(served_await(served, 0), "parts");
    const char *choices = format("{\"ink\": \"low\", \"left-out\": [\"%s\", \"%s\"]}",
                                 json_text_at(parts, "0.key"), json_text_at(parts, "2.key"));
    assert_contains(assert_download_is_commands(served, choices),
                    "--ink low --only 'Quick reference,Owls,Pawns'");
    assert_string_equal(run_shell("ls").out, "downloaded.pdf\nerrors.txt\nliubo.pdf\n");
}

static void test_parts_of_one_name_are_told_apart(void **state G_GNUC_UNUSED)
{
    scratch_write("it's a.yaml", "pnpgen: 1\nkind: deck\nname: Twin\ndefaults: {x: 1}\ncards: "
                                 "[First]\nfront: [{text: \"{{name}} {{x}}\"}]\n");
    scratch_write("b.yaml",
                  "pnpgen: 1\nkind: deck\nname: Twin\ncards: [Second]\nfront: [{text: \"{{name}}\"}]\n");
    const Served *served =
        served_start("it*.yaml b.yaml --no-open --strict --set 'x=$a b' --record r.json -o mine.pdf");
    assert_contains(assert_download_is_commands(served, "{\"left-out\": [\"b\"]}"), "--only part:1");
    assert_contains(pdf_text("downloaded.pdf", 0), "First $a b");
    assert_lacks(pdf_text("downloaded.pdf", 0), "Second");
    assert_contains(scratch_read("errors.txt", NULL), "--record has no effect");
    assert_false(scratch_exists("r.json"));
}

static void test_a_reprint_shows_only_its_sheets(void **state G_GNUC_UNUSED)
{
    deck_write("cards: {each: {name: 1..20}}\nfront: [{text: \"{{name}}\"}]\n");
    run_ok("build deck.yaml --record r.json --only 2-");
    const Served *served = served_start("deck.yaml --no-open --since r.json");
    assert_download_is_commands(served, "{}");
    assert_int_equal(pdf_page_count("downloaded.pdf"), 1);
    assert_int_equal(json_array_size(json_at(served_await(served, 0), "parts.0.pieces")), 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        served_test(test_only_the_page_is_let_in),
        served_test(test_a_write_must_come_from_the_page),
        served_test(test_it_listens_on_loopback_and_forbids_frames),
        served_test(test_no_request_names_a_file),
        served_test(test_bad_numbers_are_refused),
        served_test(test_requests_have_limits_of_size_and_time),
        served_test(test_connections_have_a_limit),
        served_test(test_pictures_and_bodies_have_limits),
        served_test(test_what_stops_it_from_starting),
        served_test(test_the_browser_gets_the_address),
        served_test(test_other_commands_do_not_load_the_server),
        served_test(test_pictures_are_those_of_the_print),
        served_test(test_a_back_shows_through_where_it_will_lie),
        served_test(test_a_save_is_followed_and_an_error_keeps_the_parts),
        served_test(test_a_card_with_an_error_says_so_alone),
        served_test(test_messages_are_those_of_check_and_lead_to_their_element),
        served_test(test_a_rulebooks_message_leads_to_its_page),
        served_test(test_the_search_reads_every_cell),
        served_test(test_the_download_is_what_the_command_builds),
        served_test(test_parts_of_one_name_are_told_apart),
        served_test(test_a_reprint_shows_only_its_sheets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
