#include "expected.h"

#include <stdlib.h>
#include <string.h>

static bool skip(const char **at, const char *prefix) {
    size_t length = strlen(prefix);
    bool found = !strncmp(*at, prefix, length);
    if (found) *at += length;
    return found;
}

/* The engine escapes only control characters and line separators, so no surrogate comes here. */
static bool read_code_point(const char **at, char **out) {
    char digits[5] = {0};
    if (strspn(*at, "0123456789abcdef") < 4) return false;
    unsigned long code = strtoul(memcpy(digits, *at, 4), NULL, 16);
    *at += 4;
    int following = (code >= 0x80) + (code >= 0x800);
    static const unsigned char LEADS[] = {0, 0xc0, 0xe0};
    *(*out)++ = (char)(LEADS[following] | code >> 6 * following);
    while (following--) *(*out)++ = (char)(0x80 | (code >> 6 * following & 0x3f));
    return true;
}

bool read_expected(const char *line, char *text, struct expected *expected) {
    char *out = text;
    if (!skip(&line, "{\"text\":\"")) return false;
    while (!skip(&line, "\",\"intent\":")) {
        if (skip(&line, "\\u")) {
            if (!read_code_point(&line, &out)) return false;
            continue;
        }
        bool escaped = skip(&line, "\\"), special = *line == '"' || *line == '\\';
        if (!*line || escaped != special) return false;
        *out++ = *line++;
    }
    expected->text_length = (size_t)(out - text);
    expected->refused = skip(&line, "null,\"reason\":\"refused\"");
    return true;
}

static char next(const char **at) {
    if (skip(at, ",\"confidence\":")) *at += strspn(*at, "0123456789.");
    return *(*at)++;
}

bool same_but_for_confidence(const char *first, const char *second) {
    for (char byte; (byte = next(&first)) == next(&second);)
        if (!byte) return true;
    return false;
}
