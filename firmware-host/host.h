/* What the speaker and the harness both need around the library. */
#ifndef HOST_H
#define HOST_H

#include <stdio.h>
#include <sys/types.h>
#include <tingdong.h>

/* Prints "what: message" for a failure; gives whether the status is a success. */
bool succeeded(tingdong_status status, const char *what);

/* Sends the library's warnings and errors to standard error. */
void log_to_stderr(void);

/* Whether a model's name is "zh" or "en" rather than a file. */
bool is_embedded(const char *model_name);

/* Opens an embedded model or a file, with `TINGDONG_OPEN_` flags. */
bool open_model(const char *name, uint32_t flags, tingdong_model **model);

/* The model's slot with this name, or NULL. */
const tingdong_slot_info *find_slot(const tingdong_model_info *info, const char *name);

/* Loads "SLOT=FILE", a file of one name a line, for one of the model's slots. */
bool load_catalog(tingdong_catalogs *catalogs, const tingdong_model *model, const char *setting);

/* Like getline, without the line's ending. */
ssize_t read_line(char **line, size_t *capacity, FILE *file);

#endif
