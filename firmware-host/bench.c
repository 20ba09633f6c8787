/* Times the C interface for `cargo xtask bench`, and prints one JSON object. */
#define _POSIX_C_SOURCE 200809L
#include <stdlib.h>
#include <string.h>

#include "harness/measure.h"
#include "host.h"

enum { PASSES = 3 };

static const char USAGE[] = "usage: bench MODEL.tdm warm|cold TEXT\n"
                            "       bench MODEL.tdm sentences FILE\n";

struct engine {
    tingdong_model *model;
    tingdong_parser *parser;
    tingdong_result *result;
};

typedef tingdong_status parse_function(const struct engine *, const char *text, size_t length);

static tingdong_status into_struct(const struct engine *engine, const char *text, size_t length) {
    return tingdong_parse(engine->parser, text, length, NULL, engine->result);
}

static tingdong_status into_json(const struct engine *engine, const char *text, size_t length) {
    static char json[64 * 1024];
    return tingdong_parse_json(engine->parser, text, length, NULL, json, sizeof json, NULL);
}

static void check(tingdong_status status, const char *what) {
    if (!succeeded(status, what)) exit(EXIT_FAILURE);
}

static void require(bool done, const char *action, const char *what) {
    if (done) return;
    fprintf(stderr, "cannot %s %s\n", action, what);
    exit(EXIT_FAILURE);
}

static struct engine start(const char *path) {
    struct engine engine = {0};
    check(tingdong_model_open_file(path, NULL, &engine.model), path);
    check(tingdong_parser_new(engine.model, &engine.parser), "parser");
    check(tingdong_result_new(&engine.result), "result");
    return engine;
}

static void stop(struct engine *engine) {
    tingdong_result_free(engine->result);
    tingdong_parser_free(engine->parser);
    tingdong_model_free(engine->model);
}

/* A cold start without a major fault means that the file stayed in RAM, as on tmpfs. */
static void answer_once(const char *path, const char *text, bool cold) {
    require(!cold || evict(path, NULL, 0), "evict", path);
    long faults = major_faults();
    double before = now_microseconds();
    struct engine engine = start(path);
    check(into_struct(&engine, text, strlen(text)), "parse");
    double elapsed = now_microseconds() - before;
    printf("{\"us\":%.1f,\"major_faults\":%ld}\n", elapsed, major_faults() - faults);
    stop(&engine);
}

/* The mean, over the sentences, of each one's least time in several passes. The file is read a line
 * at a time, so that the memory measured is the engine's. */
static double time_parses(const struct engine *engine, parse_function *parse, FILE *file) {
    char *line = NULL;
    size_t capacity = 0, count = 0;
    for (rewind(file); read_line(&line, &capacity, file) >= 0;) count++;
    double *least = calloc(count, sizeof *least), total = 0;
    require(count && least, "read", "any sentence");
    for (int pass = 0; pass < PASSES; pass++) {
        rewind(file);
        for (size_t i = 0; i < count; i++) {
            ssize_t length = read_line(&line, &capacity, file);
            require(length >= 0, "read", "the sentences again");
            double before = now_microseconds();
            check(parse(engine, line, (size_t)length), "parse");
            double elapsed = now_microseconds() - before;
            if (!pass || elapsed < least[i]) least[i] = elapsed;
        }
    }
    for (size_t i = 0; i < count; i++) total += least[i];
    free(least);
    free(line);
    return total / (double)count;
}

static void answer_all(const char *path, const char *sentences) {
    FILE *file = fopen(sentences, "r");
    require(file, "open", sentences);
    struct engine engine = start(path);
    double struct_us = time_parses(&engine, into_struct, file);
    double json_us = time_parses(&engine, into_json, file);
    printf("{\"struct_us\":%.2f,\"json_us\":%.2f,\"private_kb\":%ld,\"peak_kb\":%ld}\n", struct_us,
           json_us, memory_kilobytes("RssAnon"), memory_kilobytes("VmHWM"));
    stop(&engine);
    fclose(file);
}

int main(int argc, char **argv) {
    const char *command = argc == 4 ? argv[2] : "";
    bool cold = !strcmp(command, "cold"), once = cold || !strcmp(command, "warm");
    if (!once && strcmp(command, "sentences")) {
        fputs(USAGE, stderr);
        return 2;
    }
    log_to_stderr();
    if (once)
        answer_once(argv[1], argv[3], cold);
    else
        answer_all(argv[1], argv[3]);
    return 0;
}
