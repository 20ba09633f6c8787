/* The harness's figures and checks, as text and as JUnit XML. */
#ifndef REPORT_H
#define REPORT_H

#include <stdbool.h>
#include <stddef.h>

enum { MAX_FIGURES = 24, MAX_CHECKS = 8 };

struct report {
    char title[256];
    struct {
        const char *name;
        double value;
    } figures[MAX_FIGURES];
    size_t figure_count;
    struct {
        const char *name, *details;
        bool passed;
        char message[160];
    } checks[MAX_CHECKS];
    size_t check_count, failures;
};

/* A negative value is one that this kernel cannot give, and is left out. */
void add_figure(struct report *report, const char *name, double value);

/* `details` must outlive the report. */
__attribute__((format(printf, 5, 6))) void add_check(struct report *report, const char *name,
                                                     bool passed, const char *details,
                                                     const char *format, ...);

void print_report(const struct report *report);

bool write_junit(const struct report *report, const char *path);

#endif
