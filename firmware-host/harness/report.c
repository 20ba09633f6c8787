#include "report.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void add_figure(struct report *report, const char *name, double value) {
    if (value < 0) return;
    assert(report->figure_count < MAX_FIGURES);
    report->figures[report->figure_count].name = name;
    report->figures[report->figure_count++].value = value;
}

void add_check(struct report *report, const char *name, bool passed, const char *details,
               const char *format, ...) {
    size_t at = report->check_count++;
    assert(at < MAX_CHECKS);
    report->checks[at].name = name;
    report->checks[at].details = details;
    report->checks[at].passed = passed;
    report->failures += !passed;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(report->checks[at].message, sizeof report->checks[at].message, format, arguments);
    va_end(arguments);
}

void print_report(const struct report *report) {
    puts(report->title);
    for (size_t i = 0; i < report->figure_count; i++)
        printf("  %-28s %10.0f\n", report->figures[i].name, report->figures[i].value);
    for (size_t i = 0; i < report->check_count; i++)
        printf("%s %s: %s\n%s", report->checks[i].passed ? "PASS" : "FAIL", report->checks[i].name,
               report->checks[i].message, report->checks[i].details);
}

/* XML cannot hold most control characters, U+FFFE or U+FFFF, even as references. */
static void put_escaped(const char *text, FILE *file) {
    for (; *text; text++) {
        bool noncharacter = !strncmp(text, "\xef\xbf\xbe", 3) || !strncmp(text, "\xef\xbf\xbf", 3);
        if (noncharacter) text += 2;
        if (noncharacter || ((unsigned char)*text < ' ' && *text != '\n'))
            fputc('?', file);
        else
            fprintf(file, strchr("<>&\"", *text) ? "&#%d;" : "%c", *text);
    }
}

bool write_junit(const struct report *report, const char *path) {
    FILE *file = fopen(path, "w");
    if (!file) return false;
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuite name=\"", file);
    put_escaped(report->title, file);
    fprintf(file, "\" tests=\"%zu\" failures=\"%zu\" errors=\"0\">\n  <properties>\n",
            report->check_count, report->failures);
    for (size_t i = 0; i < report->figure_count; i++)
        fprintf(file, "    <property name=\"%s\" value=\"%.0f\"/>\n", report->figures[i].name,
                report->figures[i].value);
    fputs("  </properties>\n", file);
    for (size_t i = 0; i < report->check_count; i++) {
        fprintf(file, "  <testcase classname=\"tingdong\" name=\"%s\">", report->checks[i].name);
        if (!report->checks[i].passed) {
            fputs("<failure message=\"", file);
            put_escaped(report->checks[i].message, file);
            fputs("\">", file);
            put_escaped(report->checks[i].details, file);
            fputs("</failure>", file);
        }
        fputs("</testcase>\n", file);
    }
    fputs("</testsuite>\n", file);
    bool written = !ferror(file);
    return !fclose(file) && written;
}
