/* A reference speaker loop: the recogniser's lines in, one action or question a line out.
 *
 * SIGHUP reloads the model and the catalogs on a thread of their own, so the speaker keeps
 * answering meanwhile, and a bad update leaves the old model serving.
 */
#define _POSIX_C_SOURCE 200809L
#include <getopt.h>
#include <inttypes.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "host.h"

static const char USAGE[] =
    "usage: tingdong-speaker [--catalog SLOT=FILE]... [--default SLOT=VALUE]... zh|en|MODEL.tdm\n"
    "Reads the turns of a conversation, one a line.\n";

enum { MAX_CATALOGS = 16 };

struct speaker {
    const char *model_name;
    const char *catalog_settings[MAX_CATALOGS];
    size_t catalog_count;
    tingdong_catalogs *catalogs;
    tingdong_dialogue *dialogue;
    sigset_t signals;

    pthread_mutex_t lock;
    /* A parser for a newer model, until the loop takes it. */
    tingdong_parser *update;
};

static tingdong_parser *load(struct speaker *speaker) {
    tingdong_model *model = NULL;
    tingdong_parser *parser = NULL;
    bool ready = open_model(speaker->model_name, TINGDONG_OPEN_PREFAULT, &model) &&
                 succeeded(tingdong_parser_new(model, &parser), "parser");
    for (size_t i = 0; ready && i < speaker->catalog_count; i++)
        ready = load_catalog(speaker->catalogs, model, speaker->catalog_settings[i]);
    if (ready && succeeded(tingdong_parser_set_catalogs(parser, speaker->catalogs), "catalogs")) {
        const tingdong_model_info *info = tingdong_model_get_info(model);
        fprintf(stderr, "loaded model %08" PRIx32 " (%s)\n", info->content_hash, info->label);
    } else {
        tingdong_parser_free(parser);
        parser = NULL;
    }
    tingdong_model_free(model);
    return parser;
}

static tingdong_parser *swap_update(struct speaker *speaker, tingdong_parser *parser) {
    pthread_mutex_lock(&speaker->lock);
    tingdong_parser *previous = speaker->update;
    speaker->update = parser;
    pthread_mutex_unlock(&speaker->lock);
    return previous;
}

/* Ends on SIGUSR1, which `main` sends it. */
static void *reload_on_hangup(void *context) {
    struct speaker *speaker = context;
    int signal;
    while (!sigwait(&speaker->signals, &signal) && signal == SIGHUP) {
        tingdong_parser *parser = load(speaker);
        if (parser) tingdong_parser_free(swap_update(speaker, parser));
        fputs(parser ? "update ready\n" : "update refused; the old model still serves\n", stderr);
    }
    return NULL;
}

/* Keeps what was said inside its quotes and on its line. */
static void print_quoted(const char *text, size_t length) {
    putchar('"');
    for (size_t i = 0; i < length; i++) {
        unsigned char byte = (unsigned char)text[i];
        printf(byte < ' ' || byte == '"' || byte == '\\' ? "\\x%02x" : "%c", byte);
    }
    putchar('"');
}

static void print_slot(const tingdong_slot *slot) {
    const tingdong_datetime *at = &slot->resolved.datetime;
    printf(" %s=", slot->name);
    if (slot->resolved.kind == TINGDONG_KIND_DATETIME)
        printf("%04d-%02d-%02dT%02d:%02d:%02d", at->year, at->month, at->day, at->hour, at->minute,
               at->second);
    else if (slot->resolved.kind == TINGDONG_KIND_RECURRENCE && slot->resolved.recurrence.weekdays)
        printf("weekdays:0x%02" PRIx32, slot->resolved.recurrence.weekdays);
    else if (slot->resolved.kind != TINGDONG_KIND_NONE &&
             slot->resolved.kind < TINGDONG_KIND_DATETIME)
        printf("%.15g", slot->resolved.number);
    else
        print_quoted(slot->value, slot->value_length);
    for (size_t i = 0; i < slot->entry_count; i++) printf("#%" PRIu32, slot->entries[i]);
}

static void print_command(const char *verb, const tingdong_command *command) {
    printf("%s %s", verb, command->intent);
    for (size_t i = 0; i < command->slot_count; i++) print_slot(&command->slots[i]);
    putchar('\n');
}

static bool is_ready(const tingdong_command *command) {
    for (size_t i = 0; i < command->slot_count; i++)
        if (command->slots[i].catalog_match == TINGDONG_MATCH_AMBIGUOUS) return false;
    return command->intent && !command->missing_count;
}

/* Prints what firmware would do. The conversation takes care of the reply to each question. */
static void act(const tingdong_command *command) {
    if (command->ask == TINGDONG_ASK_MISSING)
        printf("ask %s.%s\n", command->intent, command->ask_slot);
    else if (command->ask == TINGDONG_ASK_WHICH)
        print_command("ask-which", command);
    else if (command->ask == TINGDONG_ASK_CONFIRM)
        print_command("confirm", command->guess);
    else if (is_ready(command))
        print_command(command->follows == TINGDONG_FOLLOWS_AMENDMENT ? "instead" : "do", command);
    else
        puts(command->intent || command->reason == TINGDONG_REASON_BAD_VALUE ? "say-again"
                                                                             : "ignore");
}

static tingdong_datetime local_time(void) {
    time_t seconds = time(NULL);
    struct tm now = {0};
    localtime_r(&seconds, &now);
    return (tingdong_datetime){now.tm_year + 1900, now.tm_mon + 1, now.tm_mday,
                               now.tm_hour,        now.tm_min,     now.tm_sec};
}

static void serve(struct speaker *speaker, tingdong_result *result) {
    tingdong_parser *parser = NULL;
    char *line = NULL;
    size_t capacity = 0;
    for (ssize_t length; (length = read_line(&line, &capacity, stdin)) >= 0; fflush(stdout)) {
        tingdong_parser *update = swap_update(speaker, NULL);
        if (update) {
            tingdong_parser_free(parser);
            parser = update;
        }
        tingdong_datetime now = local_time();
        tingdong_parse_options options = TINGDONG_PARSE_OPTIONS_INIT;
        options.now = &now;
        tingdong_status status = tingdong_dialogue_hear(speaker->dialogue, parser, line,
                                                        (size_t)length, &options, result);
        if (status) printf("refuse %s\n", tingdong_status_message(status));
        for (size_t i = 0; i < tingdong_result_command_count(result); i++)
            act(tingdong_result_command(result, i));
    }
    free(line);
    tingdong_parser_free(parser);
}

static bool read_arguments(struct speaker *speaker, int argc, char **argv) {
    static const struct option OPTIONS[] = {
        {"catalog", required_argument, NULL, 'c'}, {"default", required_argument, NULL, 'd'}, {0}};
    for (int option; (option = getopt_long(argc, argv, "", OPTIONS, NULL)) != -1;) {
        char *equals = option == 'd' ? strchr(optarg, '=') : NULL;
        if (equals) {
            *equals = '\0';
            if (tingdong_dialogue_set_default(speaker->dialogue, optarg, equals + 1)) return false;
        } else if (option == 'c' && speaker->catalog_count < MAX_CATALOGS) {
            speaker->catalog_settings[speaker->catalog_count++] = optarg;
        } else {
            return false;
        }
    }
    speaker->model_name = argv[optind];
    return optind == argc - 1;
}

int main(int argc, char **argv) {
    static struct speaker speaker = {.lock = PTHREAD_MUTEX_INITIALIZER};
    if (!succeeded(tingdong_dialogue_new(&speaker.dialogue), "dialogue")) return 1;
    if (!read_arguments(&speaker, argc, argv)) {
        tingdong_dialogue_free(speaker.dialogue);
        fputs(USAGE, stderr);
        return 2;
    }
    sigemptyset(&speaker.signals);
    sigaddset(&speaker.signals, SIGHUP);
    sigaddset(&speaker.signals, SIGUSR1);
    pthread_sigmask(SIG_BLOCK, &speaker.signals, NULL);
    log_to_stderr();

    tingdong_result *result = NULL;
    pthread_t updater;
    bool started = succeeded(tingdong_result_new(&result), "result") &&
                   succeeded(tingdong_catalogs_new(&speaker.catalogs), "catalogs") &&
                   (speaker.update = load(&speaker)) &&
                   !pthread_create(&updater, NULL, reload_on_hangup, &speaker);
    if (started) {
        serve(&speaker, result);
        pthread_kill(updater, SIGUSR1);
        pthread_join(updater, NULL);
    }
    tingdong_parser_free(speaker.update);
    tingdong_catalogs_free(speaker.catalogs);
    tingdong_dialogue_free(speaker.dialogue);
    tingdong_result_free(result);
    return started ? 0 : 1;
}
