#define _POSIX_C_SOURCE 200809L
#include "host.h"

#include <stdlib.h>
#include <string.h>

bool succeeded(tingdong_status status, const char *what) {
    if (status) fprintf(stderr, "%s: %s\n", what, tingdong_status_message(status));
    return !status;
}

static void print_log(void *stream, tingdong_log_level level, const char *message) {
    const char *kind = level == TINGDONG_LOG_LEVEL_ERROR ? "error" : "warning";
    fprintf(stream, "tingdong %s: %s\n", kind, message);
}

void log_to_stderr(void) {
    succeeded(tingdong_set_log_callback(print_log, stderr, TINGDONG_LOG_LEVEL_WARN), "logging");
}

bool is_embedded(const char *model_name) {
    return !strcmp(model_name, "zh") || !strcmp(model_name, "en");
}

bool open_model(const char *name, uint32_t flags, tingdong_model **model) {
    tingdong_open_options options = TINGDONG_OPEN_OPTIONS_INIT;
    options.flags = flags;
    return succeeded(is_embedded(name) ? tingdong_model_open_embedded(name, &options, model)
                                       : tingdong_model_open_file(name, &options, model),
                     name);
}

const tingdong_slot_info *find_slot(const tingdong_model_info *info, const char *name) {
    for (size_t i = 0; i < info->slot_count; i++)
        if (!strcmp(info->slots[i].name, name)) return &info->slots[i];
    return NULL;
}

ssize_t read_line(char **line, size_t *capacity, FILE *file) {
    ssize_t length = getline(line, capacity, file);
    while (length > 0 && ((*line)[length - 1] == '\n' || (*line)[length - 1] == '\r'))
        (*line)[--length] = '\0';
    return length;
}

static bool set_names(tingdong_catalogs *catalogs, const char *slot, const char *path) {
    const char *extension = strrchr(path, '.');
    if (extension && !strcmp(extension, ".jsonl")) {
        fprintf(stderr, "%s: this program reads only names, one a line\n", path);
        return false;
    }
    FILE *file = fopen(path, "r");
    char **names = NULL, *line = NULL;
    size_t count = 0, room = 0, capacity = 0;
    ssize_t length = 0;
    while (file && (length = read_line(&line, &capacity, file)) >= 0) {
        if (count == room) {
            char **grown = realloc(names, (room = 2 * room + 64) * sizeof *names);
            if (!grown) break;
            names = grown;
        }
        if (!(names[count++] = strdup(line))) break;
    }
    bool read_all = length < 0 && feof(file);
    if (!read_all) perror(path);
    bool loaded = read_all &&
        succeeded(tingdong_catalogs_set(catalogs, slot, (const char *const *)names, count), path);
    while (count) free(names[--count]);
    free(names);
    free(line);
    if (file) fclose(file);
    return loaded;
}

bool load_catalog(tingdong_catalogs *catalogs, const tingdong_model *model, const char *setting) {
    const char *equals = strchr(setting, '=');
    char *slot = equals ? strndup(setting, (size_t)(equals - setting)) : NULL;
    bool known = slot && find_slot(tingdong_model_get_info(model), slot);
    if (!known) fprintf(stderr, "%s: expected SLOT=FILE with a slot of the model\n", setting);
    bool loaded = known && set_names(catalogs, slot, equals + 1);
    free(slot);
    return loaded;
}
