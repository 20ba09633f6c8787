/* Four threads with 64 KB stacks parse on one model while it and a catalog keep being replaced.
 * Usage: MODEL.tdm (English) PARSES RELOADS [MOST_GROWTH_KB]
 * Set no limit under Valgrind or AddressSanitizer: they hold freed blocks back, which looks like growth. */
#define _POSIX_C_SOURCE 200809L
#include <limits.h>
#include <pthread.h>

#include "../harness/measure.h"
#include "check.h"

enum { THREADS = 4, STACK_BYTES = 64 * 1024, JSON_BYTES = 2048 };

static const char *const SENTENCES[] = {"play some jazz", "wake me at seven", "lights off", "stop"};
enum { SENTENCE_COUNT = sizeof SENTENCES / sizeof *SENTENCES };

static char expected[SENTENCE_COUNT][JSON_BYTES];
static long reloads, parses_a_turn;
static tingdong_catalogs *catalogs;
static tingdong_model *model;
/* A round starts when all have taken a parser, and ends when all have parsed and `model` is new. */
static pthread_barrier_t round_start, round_end;

static void parse(tingdong_parser *parser, size_t sentence, char *json) {
    const char *text = SENTENCES[sentence];
    GIVES(OK, tingdong_parse_json(parser, text, strlen(text), NULL, json, JSON_BYTES, NULL));
}

static tingdong_parser *new_parser(void) {
    tingdong_parser *parser;
    GIVES(OK, tingdong_parser_new(model, &parser));
    GIVES(OK, tingdong_parser_set_catalogs(parser, catalogs));
    return parser;
}

static void *work(void *unused) {
    char json[JSON_BYTES];
    for (long round = 0; round < reloads; round++) {
        tingdong_parser *parser = new_parser();
        pthread_barrier_wait(&round_start);
        for (long i = 0; i < parses_a_turn; i++) {
            size_t sentence = (size_t)(round + i) % SENTENCE_COUNT;
            parse(parser, sentence, json);
            CHECK(!strcmp(json, expected[sentence]));
        }
        tingdong_parser_free(parser);
        pthread_barrier_wait(&round_end);
    }
    return unused;
}

static void update(const char *path, long round) {
    tingdong_model *old = model;
    const tingdong_model_info *info = tingdong_model_get_info(old);
    GIVES(MODEL_DAMAGED, tingdong_model_open_memory(info->bytes, info->byte_count / 2, NULL, &model));
    CHECK(model == old);
    tingdong_open_options options = TINGDONG_OPEN_OPTIONS_INIT;
    options.flags = round % 2 ? TINGDONG_OPEN_COPY : TINGDONG_OPEN_PREFAULT;
    GIVES(OK, tingdong_model_open_file(path, &options, &model));
    tingdong_model_free(old);
    const char *names[] = {"Ingrid Halvorsen", "Tobias Okonkwo"};
    GIVES(OK, tingdong_catalogs_set(catalogs, "person", names, 1 + (size_t)round % 2));
}

int main(int argc, char **argv) {
    CHECK(argc == 4 || argc == 5);
    reloads = atol(argv[3]);
    CHECK(reloads >= 8);
    parses_a_turn = (atol(argv[2]) + reloads * THREADS - 1) / (reloads * THREADS);
    GIVES(OK, tingdong_model_open_file(argv[1], NULL, &model));
    GIVES(OK, tingdong_catalogs_new(&catalogs));
    tingdong_parser *parser = new_parser();
    for (size_t i = 0; i < SENTENCE_COUNT; i++) parse(parser, i, expected[i]);
    tingdong_parser_free(parser);

    pthread_t threads[THREADS];
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    CHECK(!pthread_attr_setstacksize(
        &attributes, STACK_BYTES > PTHREAD_STACK_MIN ? STACK_BYTES : PTHREAD_STACK_MIN));
    pthread_barrier_init(&round_start, NULL, THREADS + 1);
    pthread_barrier_init(&round_end, NULL, THREADS + 1);
    for (int i = 0; i < THREADS; i++) CHECK(!pthread_create(&threads[i], &attributes, work, NULL));

    /* The most that was resident in the first and in the second half of the run. */
    long resident[2] = {0};
    for (long round = 0; round < reloads; round++) {
        pthread_barrier_wait(&round_start);
        long *most = &resident[round >= reloads / 2], now = memory_kilobytes("VmRSS");
        if (now > *most) *most = now;
        update(argv[1], round);
        pthread_barrier_wait(&round_end);
    }
    for (int i = 0; i < THREADS; i++) pthread_join(threads[i], NULL);
    tingdong_model_free(model);
    tingdong_catalogs_free(catalogs);

    printf("%ld parses, %ld reloads; resident %ld KB in the first half, %ld KB in the second\n",
           parses_a_turn * THREADS * reloads, reloads, resident[0], resident[1]);
    if (argc == 5) CHECK(resident[0] > 0 && resident[1] - resident[0] <= atol(argv[4]));
    return 0;
}
