/* The on-device harness: proves that a board gives the host's answers, and measures what they cost. */
#define _POSIX_C_SOURCE 200809L
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "../host.h"
#include "expected.h"
#include "measure.h"
#include "report.h"
#include "settings.h"

enum { STACK_LIMIT = 64 * 1024, SHOWN_MISMATCHES = 10, CANNOT_RUN = 2 };

struct run {
    struct settings settings;
    struct report report;
    FILE *input, *details;
    tingdong_model *model;
    tingdong_parser *parser;
    char json[64 * 1024];
    /* The first sentence that was understood, for the parse after eviction. */
    char sample[TINGDONG_MAX_TEXT_BYTES];
    size_t sample_length;
    float *latencies;
    size_t parses, latency_room, sentences, mismatches;
};

static void require(bool done, const char *what) {
    if (done) return;
    perror(what);
    exit(CANNOT_RUN);
}

static void *or_exit(void *acquired, const char *what) {
    require(acquired, what);
    return acquired;
}

static tingdong_status parse(struct run *run, const char *text, size_t length) {
    return tingdong_parse_json(run->parser, text, length, &run->settings.options, run->json,
                               sizeof run->json, NULL);
}

static tingdong_status timed_parse(struct run *run, const char *text, size_t length) {
    if (run->parses == run->latency_room) {
        run->latency_room = 2 * run->latency_room + 1024;
        run->latencies = or_exit(realloc(run->latencies, run->latency_room * sizeof(float)), "memory");
    }
    double start = now_microseconds();
    tingdong_status status = parse(run, text, length);
    run->latencies[run->parses++] = (float)(now_microseconds() - start);
    return status;
}

static bool is_refusal(tingdong_status status) {
    return status >= TINGDONG_STATUS_INVALID_UTF8 && status <= TINGDONG_STATUS_TOO_MANY_COMMANDS;
}

static bool agrees(const struct run *run, const char *line, bool refused, tingdong_status status) {
    if (refused || status) return refused && is_refusal(status);
    return run->settings.ignore_confidence ? same_but_for_confidence(line, run->json)
                                           : !strcmp(line, run->json);
}

static void replay_line(struct run *run, const char *line, char *text) {
    struct expected expected;
    run->sentences++;
    if (!read_expected(line, text, &expected)) {
        fprintf(stderr, "%s:%zu: not a line from `tingdong parse --json`\n", run->settings.input,
                run->sentences);
        exit(CANNOT_RUN);
    }
    for (unsigned long pass = 0; pass < run->settings.repeat; pass++) {
        tingdong_status status = timed_parse(run, text, expected.text_length);
        if (agrees(run, line, expected.refused, status)) continue;
        if (run->mismatches++ < SHOWN_MISMATCHES)
            fprintf(run->details, "line %zu\n  expected %s\n  got      %s\n", run->sentences, line,
                    status ? tingdong_status_message(status) : run->json);
        return;
    }
    if (!run->sample_length && strstr(run->json, "\"intent\":\""))
        memcpy(run->sample, text, run->sample_length = expected.text_length);
}

static void replay(void *context) {
    struct run *run = context;
    char *line = NULL, *text = NULL;
    for (size_t capacity = 0; read_line(&line, &capacity, run->input) >= 0;)
        replay_line(run, line, text = or_exit(realloc(text, capacity), "memory"));
    require(feof(run->input), run->settings.input);
    free(line);
    free(text);
    add_figure(&run->report, "private_memory_kb", (double)memory_kilobytes("RssAnon"));
    add_figure(&run->report, "peak_resident_kb", (double)memory_kilobytes("VmHWM"));
}

static int record(struct run *run) {
    char *line = NULL;
    size_t capacity = 0;
    for (ssize_t length; (length = read_line(&line, &capacity, run->input)) >= 0; puts(run->json))
        if (!succeeded(parse(run, line, (size_t)length), run->settings.input)) return CANNOT_RUN;
    free(line);
    return feof(run->input) && !fflush(stdout) ? 0 : CANNOT_RUN;
}

static bool start(struct run *run) {
    const struct settings *settings = &run->settings;
    double before = now_microseconds();
    bool ready = open_model(settings->model, settings->open_flags, &run->model) &&
                 succeeded(tingdong_parser_new(run->model, &run->parser), "parser");
    add_figure(&run->report, "open_us", now_microseconds() - before);

    tingdong_catalogs *catalogs = NULL;
    ready = ready && succeeded(tingdong_catalogs_new(&catalogs), "catalogs");
    for (size_t i = 0; ready && i < settings->catalog_count; i++)
        ready = load_catalog(catalogs, run->model, settings->catalogs[i]);
    ready = ready && succeeded(tingdong_parser_set_catalogs(run->parser, catalogs), "catalogs");
    tingdong_catalogs_free(catalogs);
    return ready && succeeded(parse(run, "", 0), "--now");
}

static int ascending(const void *first, const void *second) {
    float a = *(const float *)first, b = *(const float *)second;
    return (a > b) - (a < b);
}

static void add_latencies(struct run *run) {
    static const struct {
        const char *name;
        size_t percent;
    } RANKS[] = {{"parse_p50_us", 50}, {"parse_p90_us", 90}, {"parse_p99_us", 99}, {"parse_max_us", 100}};
    if (!run->parses) return;
    qsort(run->latencies, run->parses, sizeof(float), ascending);
    for (size_t i = 0; i < sizeof RANKS / sizeof *RANKS; i++)
        add_figure(&run->report, RANKS[i].name,
                   run->latencies[(run->parses * RANKS[i].percent + 99) / 100 - 1]);
}

/* No major fault means that the file stayed in RAM, as on tmpfs. */
static void parse_after_eviction(struct run *run, const tingdong_model_info *info) {
    if (!run->sample_length) return;
    parse(run, run->sample, run->sample_length);
    char *warm = or_exit(strdup(run->json), "memory");
    const char *path = is_embedded(run->settings.model) ? "/proc/self/exe" : run->settings.model;
    if (!evict(path, info->bytes, info->byte_count)) perror("cannot evict the model");
    long faults = major_faults();
    double before = now_microseconds();
    parse(run, run->sample, run->sample_length);
    add_figure(&run->report, "evicted_parse_us", now_microseconds() - before);
    add_figure(&run->report, "evicted_parse_major_faults", (double)(major_faults() - faults));
    add_check(&run->report, "eviction", !strcmp(warm, run->json), "",
              "the answer after the model's pages were dropped");
    free(warm);
}

static int test(struct run *run) {
    const struct settings *settings = &run->settings;
    const tingdong_model_info *info = tingdong_model_get_info(run->model);
    struct report *report = &run->report;
    /* A label too long to fit is left out rather than cut inside a character. */
    snprintf(report->title, sizeof report->title, "tingdong %s, model %08" PRIx32 " (%s) on %s",
             tingdong_version(), info->content_hash, strlen(info->label) < 160 ? info->label : "...",
             info->executor);
    char *details = NULL;
    size_t details_length;
    run->details = or_exit(open_memstream(&details, &details_length), "memory");
    long stack = run_measuring_stack(replay, run);
    require(stack >= 0 && !fclose(run->details), "thread");

    add_figure(report, "model_kb", (double)info->byte_count / 1024);
    add_figure(report, "parser_kb", (double)tingdong_parser_memory(run->parser) / 1024);
    add_figure(report, "stack_bytes", (double)stack);
    add_latencies(run);
    add_check(report, "answers", run->sentences && run->mismatches <= settings->tolerated, details,
              "%zu of %zu sentences differ", run->mismatches, run->sentences);
    if (strcmp(info->executor, "tract"))
        add_check(report, "stack", stack <= STACK_LIMIT, "", "%ld of %d bytes", stack, STACK_LIMIT);
    if (settings->executor)
        add_check(report, "executor", !strcmp(info->executor, settings->executor), "",
                  "%s, expected %.64s", info->executor, settings->executor);
    parse_after_eviction(run, info);

    print_report(report);
    if (settings->junit) require(write_junit(report, settings->junit), settings->junit);
    free(details);
    return report->failures ? 1 : 0;
}

int main(int argc, char **argv) {
    static struct run run;
    read_settings(&run.settings, argc, argv);
    log_to_stderr();
    run.input = or_exit(fopen(run.settings.input, "r"), run.settings.input);
    if (!start(&run)) return CANNOT_RUN;
    return run.settings.record ? record(&run) : test(&run);
}
