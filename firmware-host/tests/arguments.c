/* Null, undersized and impossible arguments, and what outlives what. Usage: MODEL.tdm (English) */
#include <math.h>

#include "check.h"

#define TEXT "play some jazz in the kitchen"
#define SENTENCE TEXT, sizeof TEXT - 1

static void null_objects(tingdong_model *model, tingdong_parser *parser, tingdong_result *result) {
    tingdong_model *no_model = NULL;
    tingdong_parser *no_parser = NULL;
    tingdong_intent_score score;
    size_t count;
    char json[8];
    tingdong_resolved resolved;
    GIVES(NULL_ARGUMENT, tingdong_model_open_file(NULL, NULL, &no_model));
    GIVES(NULL_ARGUMENT, tingdong_model_open_file("model.tdm", NULL, NULL));
    GIVES(NULL_ARGUMENT, tingdong_model_open_memory(NULL, 64, NULL, &no_model));
    GIVES(NULL_ARGUMENT, tingdong_model_open_memory(TEXT, 4, NULL, NULL));
    GIVES(NULL_ARGUMENT, tingdong_model_open_embedded(NULL, NULL, &no_model));
    GIVES(NULL_ARGUMENT, tingdong_model_open_embedded("en", NULL, NULL));
    GIVES(NULL_ARGUMENT, tingdong_model_prefault(NULL));
    GIVES(NULL_ARGUMENT, tingdong_parser_new(NULL, &no_parser));
    GIVES(NULL_ARGUMENT, tingdong_parser_new(model, NULL));
    GIVES(NULL_ARGUMENT, tingdong_parser_set_sensitivity(NULL, NULL, 0.5f));
    GIVES(NULL_ARGUMENT, tingdong_parser_set_catalogs(parser, NULL));
    GIVES(NULL_ARGUMENT, tingdong_parser_top_intents(NULL, &score, 1, &count));
    GIVES(NULL_ARGUMENT, tingdong_parser_top_intents(parser, NULL, 1, &count));
    GIVES(NULL_ARGUMENT, tingdong_parser_top_intents(parser, &score, 1, NULL));
    GIVES(NULL_ARGUMENT, tingdong_result_new(NULL));
    GIVES(NULL_ARGUMENT, tingdong_parse(NULL, SENTENCE, NULL, result));
    GIVES(NULL_ARGUMENT, tingdong_parse(parser, NULL, 4, NULL, result));
    GIVES(NULL_ARGUMENT, tingdong_parse(parser, SENTENCE, NULL, NULL));
    GIVES(NULL_ARGUMENT, tingdong_parse_json(NULL, SENTENCE, NULL, json, sizeof json, NULL));
    GIVES(NULL_ARGUMENT, tingdong_parse_json(parser, NULL, 4, NULL, json, sizeof json, NULL));
    GIVES(NULL_ARGUMENT, tingdong_parse_json(parser, SENTENCE, NULL, NULL, 8, NULL));
    GIVES(NULL_ARGUMENT, tingdong_resolve("en", TINGDONG_KIND_NUMBER, "two", 3, NULL, NULL));
    GIVES(NULL_ARGUMENT, tingdong_resolve(NULL, TINGDONG_KIND_NUMBER, "two", 3, NULL, &resolved));
    GIVES(OK, tingdong_resolve("en", TINGDONG_KIND_RECURRENCE, "weekends", 8, NULL, &resolved));
    CHECK(resolved.recurrence.weekdays == 0x60);
    CHECK(!no_model && !no_parser);
    CHECK(!tingdong_model_get_info(NULL) && !tingdong_parser_memory(NULL));
    CHECK(!tingdong_result_command_count(NULL) && !tingdong_result_command(NULL, 0));
    CHECK(!tingdong_command_slot(NULL, "time"));
    tingdong_model_free(NULL);
    tingdong_parser_free(NULL);
    tingdong_result_free(NULL);
    tingdong_catalogs_free(NULL);
}

static void bad_catalogs(void) {
    char long_name[258] = {0};
    const char *names[] = {"Anna", NULL, "\xff", memset(long_name, 'a', 257)};
    tingdong_catalogs *catalogs;
    GIVES(NULL_ARGUMENT, tingdong_catalogs_new(NULL));
    GIVES(OK, tingdong_catalogs_new(&catalogs));
    GIVES(NULL_ARGUMENT, tingdong_catalogs_set(NULL, "person", names, 1));
    GIVES(NULL_ARGUMENT, tingdong_catalogs_set(catalogs, NULL, names, 1));
    GIVES(NULL_ARGUMENT, tingdong_catalogs_set(catalogs, "person", NULL, 1));
    GIVES(NULL_ARGUMENT, tingdong_catalogs_set(catalogs, "person", names, 2));
    GIVES(INVALID_UTF8, tingdong_catalogs_set(catalogs, "person", names + 2, 1));
    GIVES(NAME_TOO_LONG, tingdong_catalogs_set(catalogs, "person", names + 3, 1));
    GIVES(OK, tingdong_catalogs_set(catalogs, "person", NULL, 0));
    tingdong_entry entry = {.name = "Ann", .alias_count = 1};
    size_t size = sizeof entry;
    GIVES(NULL_ARGUMENT, tingdong_catalogs_set_entries(catalogs, "person", NULL, 1, size, 0));
    GIVES(NULL_ARGUMENT, tingdong_catalogs_set_entries(catalogs, "person", &entry, 1, size, 0));
    entry.aliases = names;
    GIVES(WRONG_OPTIONS_SIZE, tingdong_catalogs_set_entries(catalogs, "person", &entry, 1, 0, 0));
    GIVES(INVALID_ARGUMENT, tingdong_catalogs_set_entries(catalogs, "person", &entry, 1, size, 2));
    GIVES(OK, tingdong_catalogs_set_entries(catalogs, "person", &entry, 1, size, 0));
    GIVES(NULL_ARGUMENT, tingdong_catalogs_remove(NULL, "person"));
    GIVES(NULL_ARGUMENT, tingdong_catalogs_remove(catalogs, NULL));
    GIVES(NULL_ARGUMENT, tingdong_catalogs_trim(NULL));
    GIVES(OK, tingdong_catalogs_trim(catalogs));
    GIVES(NULL_ARGUMENT, tingdong_parser_set_catalogs(NULL, catalogs));
    tingdong_catalogs_free(catalogs);
}

/* The options lie on the heap, where a memory checker sees a read past their end. */
static void wrong_sizes(const char *path, tingdong_parser *parser, tingdong_result *result) {
    const size_t sizes[] = {0, sizeof(size_t), 4096};
    size_t *options = malloc(sizeof *options);
    tingdong_model *model;
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        *options = sizes[i];
        GIVES(WRONG_OPTIONS_SIZE, tingdong_parse(parser, SENTENCE, (void *)options, result));
        GIVES(WRONG_OPTIONS_SIZE, tingdong_model_open_file(path, (void *)options, &model));
    }
    free(options);
}

static void every_short_buffer(tingdong_parser *parser) {
    size_t needed = 0;
    GIVES(BUFFER_TOO_SMALL, tingdong_parse_json(parser, SENTENCE, NULL, NULL, 0, &needed));
    for (size_t capacity = 1; capacity <= needed + 1; capacity++) {
        char *json = malloc(capacity);
        tingdong_status status = tingdong_parse_json(parser, SENTENCE, NULL, json, capacity, NULL);
        if (capacity > needed)
            CHECK(!status && strlen(json) == needed);
        else
            CHECK(status == TINGDONG_STATUS_BUFFER_TOO_SMALL && !*json);
        free(json);
    }
}

static void impossible_values(const char *path, tingdong_parser *parser, tingdong_result *result) {
    const tingdong_datetime times[] = {
        {2027, 2, 30, 8, 0, 0}, {127, 1, 2, 8, 0, 0}, {2027, 0, 2, 8, 0, 0}, {2027, 1, 2, -1, 0, 0}};
    tingdong_parse_options options = TINGDONG_PARSE_OPTIONS_INIT;
    for (size_t i = 0; i < sizeof times / sizeof *times; i++) {
        options.now = &times[i];
        GIVES(INVALID_ARGUMENT, tingdong_parse(parser, SENTENCE, &options, result));
    }
    options.now = NULL;
    options.deny_count = 1;
    GIVES(NULL_ARGUMENT, tingdong_parse(parser, SENTENCE, &options, result));
    options.deny = (const char *[]){"no such intent"};
    GIVES(UNKNOWN_INTENT, tingdong_parse(parser, SENTENCE, &options, result));
    options.deny_count = 0;
    options.expect_intent = "alarm_set";
    GIVES(NULL_ARGUMENT, tingdong_parse(parser, SENTENCE, &options, result));
    options.expect_slot = "no such slot";
    GIVES(UNKNOWN_SLOT, tingdong_parse(parser, SENTENCE, &options, result));

    GIVES(INVALID_ARGUMENT, tingdong_parse(parser, TEXT, (size_t)-1, NULL, result));
    GIVES(INVALID_ARGUMENT, tingdong_parser_set_sensitivity(parser, NULL, NAN));
    GIVES(INVALID_ARGUMENT, tingdong_set_log_callback(NULL, NULL, 99));
    CHECK(!strcmp(tingdong_status_message(-1), "unknown status"));

    tingdong_open_options unknown_flag = TINGDONG_OPEN_OPTIONS_INIT;
    unknown_flag.flags = 1u << 31;
    tingdong_model *model;
    GIVES(INVALID_ARGUMENT, tingdong_model_open_file(path, &unknown_flag, &model));
}

static void a_refusal_empties_the_result(tingdong_parser *parser, tingdong_result *result) {
    static char spaces[TINGDONG_MAX_TEXT_BYTES + 1];
    memset(spaces, ' ', sizeof spaces);
    GIVES(OK, tingdong_parse(parser, spaces, sizeof spaces - 1, NULL, result));
    CHECK(tingdong_result_command(result, 0)->reason == TINGDONG_REASON_EMPTY);
    GIVES(TEXT_TOO_LONG, tingdong_parse(parser, spaces, sizeof spaces, NULL, result));
    CHECK(!tingdong_result_command_count(result) && !tingdong_result_command(result, 0));
    GIVES(INVALID_UTF8, tingdong_parse(parser, "\xe5\x90", 2, NULL, result));
}

static void what_is_missing_and_what_is_guessed(tingdong_parser *parser, tingdong_result *result) {
    const char *lacking = "set a timer", *delayed = "tell me a joke in ten minutes";
    GIVES(OK, tingdong_parse(parser, lacking, strlen(lacking), NULL, result));
    const tingdong_command *command = tingdong_result_command(result, 0);
    CHECK(command->missing_count == 1 && !strcmp(command->missing[0], "duration") && !command->guess);
    GIVES(OK, tingdong_parse(parser, delayed, strlen(delayed), NULL, result));
    command = tingdong_result_command(result, 0);
    CHECK(!command->intent && command->reason == TINGDONG_REASON_UNUSED_VALUE && !command->missing_count);
    CHECK(command->guess && !strcmp(command->guess->intent, "general_joke"));
}

static void keep_message(void *buffer, tingdong_log_level level, const char *message) {
    snprintf(buffer, 512, "%d %s", level, message);
}

static void logging(void) {
    char last[512] = "";
    tingdong_model *model;
    GIVES(OK, tingdong_set_log_callback(keep_message, last, TINGDONG_LOG_LEVEL_WARN));
    GIVES(IO_ERROR, tingdong_model_open_file("no such model.tdm", NULL, &model));
    CHECK(last[0] == '2' && strstr(last, "No such file"));
    *last = '\0';
    GIVES(OK, tingdong_set_log_callback(NULL, NULL, TINGDONG_LOG_LEVEL_WARN));
    GIVES(NOT_A_MODEL, tingdong_model_open_memory(SENTENCE, NULL, &model));
    CHECK(!*last);
}

int main(int argc, char **argv) {
    tingdong_model *model;
    tingdong_parser *parser;
    tingdong_result *result;
    CHECK(argc == 2);
    GIVES(OK, tingdong_model_open_file(argv[1], NULL, &model));
    GIVES(OK, tingdong_parser_new(model, &parser));
    GIVES(OK, tingdong_result_new(&result));
    null_objects(model, parser, result);
    /* From here on, the parser alone keeps the model open. */
    tingdong_model_free(model);
    bad_catalogs();
    wrong_sizes(argv[1], parser, result);
    every_short_buffer(parser);
    impossible_values(argv[1], parser, result);
    a_refusal_empties_the_result(parser, result);
    what_is_missing_and_what_is_guessed(parser, result);
    logging();

    tingdong_intent_score scores[2];
    size_t count;
    char *text = memcpy(malloc(sizeof TEXT - 1), SENTENCE);
    GIVES(OK, tingdong_parse(parser, text, sizeof TEXT - 1, NULL, result));
    GIVES(OK, tingdong_parser_top_intents(parser, scores, 2, &count));
    CHECK(count == 2 && !strcmp(scores[0].intent, "play_music"));
    free(text);
    tingdong_parser_free(parser);
    const tingdong_command *command = tingdong_result_command(result, 0);
    CHECK(!strcmp(command->intent, "play_music") && !tingdong_command_slot(command, NULL));
    for (size_t i = 0; i < command->slot_count; i++)
        CHECK(strlen(command->slots[i].value) == command->slots[i].value_length);
    tingdong_result_free(result);
    return 0;
}
