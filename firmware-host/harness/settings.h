/* The harness's command line. */
#ifndef SETTINGS_H
#define SETTINGS_H

#include <tingdong.h>

enum { MAX_CATALOGS = 16 };

struct settings {
    const char *model, *input, *junit, *executor;
    const char *catalogs[MAX_CATALOGS];
    size_t catalog_count;
    uint32_t open_flags;
    tingdong_datetime now;
    /* Points at `now` above, so settings are not copied. */
    tingdong_parse_options options;
    unsigned long repeat, tolerated;
    bool record, ignore_confidence;
};

/* Exits after --help or a mistake. */
void read_settings(struct settings *settings, int argc, char **argv);

#endif
