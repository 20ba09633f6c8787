/* Lines of expected results, as `tingdong parse --json` prints them. */
#ifndef EXPECTED_H
#define EXPECTED_H

#include <stdbool.h>
#include <stddef.h>

struct expected {
    size_t text_length;
    /* Whether the engine should give an error for this sentence. */
    bool refused;
};

/* Unescapes the line's sentence into `text`, which is as long as the line. False if it has none. */
bool read_expected(const char *line, char *text, struct expected *expected);

/* Whether two answers differ in their confidences at most. */
bool same_but_for_confidence(const char *first, const char *second);

#endif
