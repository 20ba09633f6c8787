#include "settings.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char USAGE[] =
    "usage: tingdong-harness [OPTION]... zh|en|MODEL.tdm EXPECTED.jsonl\n"
    "Replays the output of `tingdong parse --json` and compares each answer.\n"
    "Exits with 0 if every check passes, 1 if one fails, 2 if it could not run.\n"
    "\n"
    "  --now 2027-01-02T08:00:00  the time that the expected results were made with\n"
    "  --catalog SLOT=FILE        a catalog that they were made with\n"
    "  --junit FILE               also write the report as JUnit XML\n"
    "  --executor NAME            fail unless these kernels run, such as armv7-neon\n"
    "  --repeat N                 parse each sentence N times, for steadier percentiles\n"
    "  --onnx                     run the model through tract (full build)\n"
    "  --ignore-confidence        compare all but the confidences, as tract needs\n"
    "  --tolerate N               pass with up to N mismatches\n"
    "  --record                   read one sentence a line instead, and print expected results\n";

static bool read_count(const char *text, unsigned long *count) {
    size_t digits = strspn(text, "0123456789");
    *count = strtoul(text, NULL, 10);
    return digits > 0 && digits < 7 && !text[digits];
}

static bool read_time(const char *text, tingdong_datetime *at) {
    char extra;
    return 6 == sscanf(text, "%4d-%2d-%2dT%2d:%2d:%2d%c", &at->year, &at->month, &at->day,
                       &at->hour, &at->minute, &at->second, &extra);
}

static bool read_option(struct settings *settings, int option) {
    switch (option) {
    case 'n': settings->options.now = &settings->now; return read_time(optarg, &settings->now);
    case 'c':
        if (settings->catalog_count == MAX_CATALOGS) return false;
        settings->catalogs[settings->catalog_count++] = optarg;
        return true;
    case 'j': settings->junit = optarg; return true;
    case 'e': settings->executor = optarg; return true;
    case 'r': return read_count(optarg, &settings->repeat) && settings->repeat > 0;
    case 'o': settings->open_flags |= TINGDONG_OPEN_ONNX; return true;
    case 'i': settings->ignore_confidence = true; return true;
    case 't': return read_count(optarg, &settings->tolerated);
    case 'R': settings->record = true; return true;
    case 'h': fputs(USAGE, stdout); exit(0);
    default: return false;
    }
}

void read_settings(struct settings *settings, int argc, char **argv) {
    static const struct option OPTIONS[] = {
        {"now", required_argument, NULL, 'n'},
        {"catalog", required_argument, NULL, 'c'},
        {"junit", required_argument, NULL, 'j'},
        {"executor", required_argument, NULL, 'e'},
        {"repeat", required_argument, NULL, 'r'},
        {"onnx", no_argument, NULL, 'o'},
        {"ignore-confidence", no_argument, NULL, 'i'},
        {"tolerate", required_argument, NULL, 't'},
        {"record", no_argument, NULL, 'R'},
        {"help", no_argument, NULL, 'h'},
        {0},
    };
    *settings = (struct settings){.options = TINGDONG_PARSE_OPTIONS_INIT, .repeat = 1};
    bool valid = true;
    for (int option; valid && (option = getopt_long(argc, argv, "", OPTIONS, NULL)) != -1;) {
        valid = read_option(settings, option);
        if (!valid && option != '?') fprintf(stderr, "cannot use the value '%s'\n", optarg);
    }
    if (!valid || optind != argc - 2) {
        fputs(USAGE, stderr);
        exit(2);
    }
    settings->model = argv[optind];
    settings->input = argv[optind + 1];
}
