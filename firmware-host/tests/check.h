#ifndef CHECK_H
#define CHECK_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tingdong.h>

#define CHECK(condition) check(condition, #condition, __FILE__, __LINE__)
/* GIVES(NULL_ARGUMENT, call) */
#define GIVES(status, call) CHECK((call) == TINGDONG_STATUS_##status)

static inline void check(bool holds, const char *condition, const char *file, int line) {
    if (holds) return;
    fprintf(stderr, "%s:%d: failed: %s\n", file, line, condition);
    exit(1);
}

#endif
