/* Tingdong: turns a recognised sentence into an intent and its slots, on the device.
 *
 * Threads. Any number of threads may share a model or a set of catalogs. A parser or a result
 * serves one thread at a time. Parsing with a compact model allocates nothing, does no I/O and
 * runs on a 64 KB stack; allow 192 KB for a turn of a conversation.
 *
 *     tingdong_model *model = NULL;
 *     tingdong_parser *parser = NULL;
 *     tingdong_result *result = NULL;
 *     const char *text = "play some jazz in the kitchen";
 *
 *     tingdong_status status = tingdong_model_open_embedded("en", NULL, &model);
 *     if (!status) status = tingdong_parser_new(model, &parser);
 *     if (!status) status = tingdong_result_new(&result);
 *     if (!status) status = tingdong_parse(parser, text, strlen(text), NULL, result);
 *     if (status) fprintf(stderr, "%s\n", tingdong_status_message(status));
 *
 *     for (size_t c = 0; c < tingdong_result_command_count(result); c++) {
 *         const tingdong_command *command = tingdong_result_command(result, c);
 *         puts(command->intent ? command->intent : "not understood");
 *         for (size_t s = 0; s < command->slot_count; s++)
 *             printf("  %s = %s\n", command->slots[s].name, command->slots[s].value);
 *     }
 *
 *     tingdong_result_free(result);
 *     tingdong_parser_free(parser);
 *     tingdong_model_free(model);
 *
 * Rules for every function:
 *  - Arguments are the receiver, then inputs, then outputs. Outputs are written only on success,
 *    except that a failed parse empties its result, so that the last command is never run twice.
 *  - What `_new` or `_open` gives is yours until you pass it to `_free`, in any order. Inputs are
 *    not kept after the call unless it says so.
 *  - NULL is checked. It gives TINGDONG_STATUS_NULL_ARGUMENT, or 0 or NULL where there is no
 *    status; `_free` ignores it; NULL options mean the defaults.
 *  - Strings are UTF-8 and end in NUL, apart from a sentence, which comes with its length.
 *    Offsets count bytes.
 *  - An options struct starts with its own size. Declare one as
 *    `tingdong_parse_options options = TINGDONG_PARSE_OPTIONS_INIT;`.
 *  - Later versions may add statuses, reasons and kinds. A number never changes its meaning.
 */

#ifndef TINGDONG_H
#define TINGDONG_H

/* Generated from src/ffi by `cargo xtask header`. */

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define TINGDONG_OPEN_OPTIONS_INIT {sizeof(tingdong_open_options), 0}
#define TINGDONG_PARSE_OPTIONS_INIT \
    {sizeof(tingdong_parse_options), NULL, NULL, 0, NULL, 0, NULL, NULL, NULL}

// The structs below need enums as wide as an int: do not compile with -fshort-enums.
typedef enum { TINGDONG_ENUM_PROBE } tingdong_enum_probe;
typedef char tingdong_needs_int_sized_enums[sizeof(tingdong_enum_probe) == 4 ? 1 : -1];

// Ends the open with `tingdong_model_prefault`.
#define TINGDONG_OPEN_PREFAULT 1

// Locks the model in memory, so that no parse waits for flash. Embedded models and your own
// memory stay locked after the model is freed.
#define TINGDONG_OPEN_LOCK 2

// Works on a private copy, so that the original may change, vanish or fail to read afterwards.
#define TINGDONG_OPEN_COPY 4

// Runs the model's ONNX graphs even where the tuned executor could. Needs the full build.
#define TINGDONG_OPEN_ONNX 8

// The catalog is its slot's only source: any other value gets `TINGDONG_REASON_UNLISTED`.
#define TINGDONG_CATALOG_EXCLUSIVE 1

// The most bytes in a sentence.
#define TINGDONG_MAX_TEXT_BYTES 1024

// The most catalog entries that an ambiguous match names.
#define TINGDONG_MAX_CANDIDATES 4

// How a call went. A sentence that was not understood is still `TINGDONG_STATUS_OK`.
typedef enum tingdong_status {
    TINGDONG_STATUS_OK = 0,
    TINGDONG_STATUS_NULL_ARGUMENT = 1,
    // An unknown flag or level, an impossible date or length, or a sensitivity outside 0 to 1.
    TINGDONG_STATUS_INVALID_ARGUMENT = 2,
    TINGDONG_STATUS_WRONG_OPTIONS_SIZE = 3,
    TINGDONG_STATUS_BUFFER_TOO_SMALL = 4,
    // A bug in the library, logged with its place. The objects involved can still be used.
    TINGDONG_STATUS_PANIC = 5,
    // The log has the system's reason.
    TINGDONG_STATUS_IO_ERROR = 100,
    TINGDONG_STATUS_NOT_A_MODEL = 101,
    // As after a firmware rollback: the file may be sound, but it needs a later engine.
    TINGDONG_STATUS_MODEL_TOO_NEW = 102,
    TINGDONG_STATUS_MODEL_DAMAGED = 103,
    TINGDONG_STATUS_MODEL_MISALIGNED = 104,
    TINGDONG_STATUS_NEEDS_FULL_BUILD = 105,
    TINGDONG_STATUS_ONNX_FAILED = 106,
    TINGDONG_STATUS_NOT_EMBEDDED = 107,
    TINGDONG_STATUS_LOCK_FAILED = 108,
    TINGDONG_STATUS_INVALID_UTF8 = 200,
    TINGDONG_STATUS_TEXT_TOO_LONG = 201,
    TINGDONG_STATUS_TOO_MANY_TOKENS = 202,
    TINGDONG_STATUS_TOO_MANY_SLOTS = 203,
    TINGDONG_STATUS_TOO_MANY_COMMANDS = 204,
    TINGDONG_STATUS_RESULT_TOO_LARGE = 205,
    TINGDONG_STATUS_UNKNOWN_INTENT = 300,
    TINGDONG_STATUS_UNKNOWN_SLOT = 301,
    TINGDONG_STATUS_TOO_MANY_NAMES = 302,
    TINGDONG_STATUS_NAME_TOO_LONG = 303,
} tingdong_status;

typedef enum tingdong_log_level {
    TINGDONG_LOG_LEVEL_ERROR = 1,
    TINGDONG_LOG_LEVEL_WARN = 2,
    TINGDONG_LOG_LEVEL_INFO = 3,
    TINGDONG_LOG_LEVEL_DEBUG = 4,
} tingdong_log_level;

typedef enum tingdong_kind {
    TINGDONG_KIND_NONE = 0,
    TINGDONG_KIND_NUMBER = 1,
    TINGDONG_KIND_ORDINAL = 2,
    TINGDONG_KIND_PERCENT = 3,
    TINGDONG_KIND_TEMPERATURE = 4,
    TINGDONG_KIND_DURATION = 5,
    TINGDONG_KIND_DATETIME = 6,
    TINGDONG_KIND_RECURRENCE = 7,
    TINGDONG_KIND_INTERVAL = 8,
    // Only a slot's type: its value is a number, a percent or a temperature.
    TINGDONG_KIND_AMOUNT = 9,
} tingdong_kind;

// Why a command has no intent.
typedef enum tingdong_reason {
    // It has one.
    TINGDONG_REASON_NONE = 0,
    // It has no word that the model knows.
    TINGDONG_REASON_EMPTY = 1,
    // It is not a request that the model was taught.
    TINGDONG_REASON_OUT_OF_DOMAIN = 2,
    // No intent is likely enough to act on.
    TINGDONG_REASON_UNSURE = 3,
    // Its intent was not allowed for this call, or by a catalog entry that it names.
    TINGDONG_REASON_NOT_ALLOWED = 4,
    // It says not to do something, or makes an exception.
    TINGDONG_REASON_NEGATED = 5,
    // It gives a closed slot a value that is not listed.
    TINGDONG_REASON_UNLISTED = 6,
    // It asks about an action or reports one, and does not ask for it.
    TINGDONG_REASON_NOT_A_REQUEST = 7,
    // It breaks off before it says what is wanted.
    TINGDONG_REASON_CUT_OFF = 8,
    // It ends by taking the request back.
    TINGDONG_REASON_WITHDRAWN = 9,
    // It is to be done only if or when something happens.
    TINGDONG_REASON_CONDITIONAL = 10,
    // It has a time or an amount that its intent has no slot for.
    TINGDONG_REASON_UNUSED_VALUE = 11,
    // A typed slot's words are no such value, or one outside the slot's range.
    TINGDONG_REASON_BAD_VALUE = 12,
    // In a conversation, its intent is one that the owner must confirm first.
    TINGDONG_REASON_UNCONFIRMED = 13,
} tingdong_reason;

typedef enum tingdong_unit {
    TINGDONG_UNIT_NONE = 0,
    TINGDONG_UNIT_CELSIUS = 1,
    TINGDONG_UNIT_FAHRENHEIT = 2,
} tingdong_unit;

// How precisely a datetime was said.
typedef enum tingdong_grain {
    TINGDONG_GRAIN_NONE = 0,
    TINGDONG_GRAIN_SECOND = 1,
    TINGDONG_GRAIN_MINUTE = 2,
    TINGDONG_GRAIN_HOUR = 3,
    // "Tomorrow morning": the hour is a usual one for that part of the day, not one that was said.
    TINGDONG_GRAIN_PART_OF_DAY = 4,
    TINGDONG_GRAIN_DAY = 5,
    TINGDONG_GRAIN_WEEK = 6,
    TINGDONG_GRAIN_MONTH = 7,
    TINGDONG_GRAIN_YEAR = 8,
} tingdong_grain;

// How a slot's words relate to its catalog.
typedef enum tingdong_match {
    // The slot has no catalog, or the words are not in it.
    TINGDONG_MATCH_NONE = 0,
    TINGDONG_MATCH_EXACT = 1,
    // One entry sounds alike or is spelt nearly so.
    TINGDONG_MATCH_NEAR = 2,
    // Several entries fit equally well; ask which. The value is the words as said.
    TINGDONG_MATCH_AMBIGUOUS = 3,
} tingdong_match;

// Where a value comes from.
typedef enum tingdong_origin {
    // This sentence.
    TINGDONG_ORIGIN_SAID = 0,
    // An earlier command of the conversation.
    TINGDONG_ORIGIN_INHERITED = 1,
    // The conversation's defaults.
    TINGDONG_ORIGIN_DEFAULT = 2,
} tingdong_origin;

// What a conversation needs to know about a command.
typedef enum tingdong_ask {
    TINGDONG_ASK_NOTHING = 0,
    // What the value of `ask_slot` is.
    TINGDONG_ASK_MISSING = 1,
    // Which of its `entries` the first ambiguous value of `ask_slot` is. Name them in their order.
    TINGDONG_ASK_WHICH = 2,
    // Whether to carry out its `guess`.
    TINGDONG_ASK_CONFIRM = 3,
} tingdong_ask;

// How a command comes from that of an earlier turn.
typedef enum tingdong_follows {
    TINGDONG_FOLLOWS_NOTHING = 0,
    // It is the one that the speaker asked about.
    TINGDONG_FOLLOWS_REPLY = 1,
    // It is the same request once more, perhaps for another value.
    TINGDONG_FOLLOWS_AGAIN = 2,
    // It is meant in place of the earlier one, which may have to be undone.
    TINGDONG_FOLLOWS_AMENDMENT = 3,
    // It is a new action on the same thing.
    TINGDONG_FOLLOWS_ACTION = 4,
} tingdong_follows;

// The owner's own names (contacts, rooms, playlists): one list for each slot that has one.
// It belongs to no model, so it outlasts updates.
typedef struct tingdong_catalogs tingdong_catalogs;

// One conversation: what is missing, and what was said before. It serves one thread at a time,
// with any parser; a parser of another model starts it anew.
typedef struct tingdong_dialogue tingdong_dialogue;

// A checked, immutable model.
typedef struct tingdong_model tingdong_model;

// One thread's scratch memory and settings for one model.
typedef struct tingdong_parser tingdong_parser;

// Room for one answer. It holds copies, so what you read from it stays valid until you parse
// into this result again or free it, whatever happens to the text, parser, model or catalogs.
typedef struct tingdong_result tingdong_result;

// Gets one message, which is valid during the call and never holds a sentence or a listed name.
// Calls come one at a time, on the thread that has something to say. It must not call this library.
typedef void (*tingdong_log_callback)(void *context,
                                      enum tingdong_log_level level,
                                      const char *message);

typedef struct tingdong_open_options {
    size_t size;
    // Any of the `TINGDONG_OPEN_` flags.
    uint32_t flags;
} tingdong_open_options;

typedef struct tingdong_intent_info {
    const char *name;
    // The slots that it can have, as indexes into the model's `slots`.
    const uint16_t *slots;
    size_t slot_count;
} tingdong_intent_info;

typedef struct tingdong_slot_info {
    const char *name;
    enum tingdong_kind kind;
    // Whether it takes listed values only.
    bool closed;
} tingdong_slot_info;

typedef struct tingdong_model_info {
    // The name that its maker gave it, such as a release number.
    const char *label;
    // "zh" or "en".
    const char *language;
    // "tract", or the tuned executor's kernels for this CPU, such as "neon-dotprod".
    const char *executor;
    // A CRC-32 of its contents. It tells models apart, but it is no signature.
    uint32_t content_hash;
    // The memory that it is read from, which all its parsers share.
    const void *bytes;
    size_t byte_count;
    const struct tingdong_intent_info *intents;
    size_t intent_count;
    const struct tingdong_slot_info *slots;
    size_t slot_count;
} tingdong_model_info;

// A value of another slot, such as a device's room.
typedef struct tingdong_companion {
    const char *slot;
    const char *value;
} tingdong_companion;

// One thing of the owner's. Leave a field other than `name` zero or NULL when it has none.
typedef struct tingdong_entry {
    const char *name;
    // Your own key for it, which comes back with a match.
    const char *id;
    // Other things that the owner calls it.
    const char *const *aliases;
    size_t alias_count;
    // The values that it goes with, which tell it from its namesakes. A slot may repeat.
    const struct tingdong_companion *with;
    size_t with_count;
    // If there are any, only these intents are carried out on it.
    const char *const *intents;
    size_t intent_count;
} tingdong_entry;

// A local date and time, numbered as people do: January is month 1 of a year such as 2027.
typedef struct tingdong_datetime {
    int32_t year;
    int32_t month;
    int32_t day;
    int32_t hour;
    int32_t minute;
    int32_t second;
} tingdong_datetime;

// A repeat. Most are weekly: `every` is 1, `unit` is `TINGDONG_GRAIN_WEEK`, and `weekdays` says it all.
typedef struct tingdong_recurrence {
    // A bit for each day, Monday being the lowest.
    uint32_t weekdays;
    // It comes round once in this many of `unit`.
    uint32_t every;
    enum tingdong_grain unit;
    // The month of a yearly repeat.
    int32_t month;
    // The day of the month; -1 is the last.
    int32_t day;
    // Which such weekday of the month; -1 is the last.
    int32_t nth;
    // Whether `month` and `day` are of the Chinese calendar.
    bool lunar;
} tingdong_recurrence;

// What a typed slot's words mean. Fields that do not apply to its kind are zero.
typedef struct tingdong_resolved {
    // `TINGDONG_KIND_NONE` if the slot has no type or its words have no sure meaning.
    enum tingdong_kind kind;
    // A temperature's unit, if one was said.
    enum tingdong_unit unit;
    // The number, position, percentage (30 for 30%), degrees or seconds.
    double number;
    // The datetime, an interval's start, or a recurrence's first occurrence. Its year is 0 if the
    // interval has no start, or the recurrence no time of day.
    struct tingdong_datetime datetime;
    enum tingdong_grain grain;
    // Whether morning or evening was a guess, which is worth asking about.
    bool ambiguous;
    // The first moment after an interval. Its year is 0 if the interval has no end.
    struct tingdong_datetime to;
    struct tingdong_recurrence recurrence;
} tingdong_resolved;

// One value of one slot.
typedef struct tingdong_slot {
    const char *name;
    // The listed or canonical form where there is one, else the words as said.
    const char *value;
    // It differs from `strlen` only if the sentence held a NUL.
    size_t value_length;
    // The bytes of the sentence that say it. Both are -1 for a value that was inferred.
    int32_t start;
    int32_t end;
    float confidence;
    struct tingdong_resolved resolved;
    enum tingdong_match catalog_match;
    // Positions in the list given to `tingdong_catalogs_set`: one, or several if ambiguous.
    uint32_t entries[TINGDONG_MAX_CANDIDATES];
    size_t entry_count;
    // The id of the one entry that matches, or NULL.
    const char *id;
    // For a value that is not from this sentence, `start` and `end` are -1.
    enum tingdong_origin origin;
} tingdong_slot;

// One thing that the speaker was asked to do.
typedef struct tingdong_command {
    // NULL if it was not understood; `reason` then says why.
    const char *intent;
    enum tingdong_reason reason;
    // The probability that the whole command is right; without an intent, that its refusal is.
    float confidence;
    // The bytes of the sentence that say it.
    int32_t start;
    int32_t end;
    // Values that were said, in the order spoken, then inferred ones. A name may repeat.
    const struct tingdong_slot *slots;
    size_t slot_count;
    // The names of the required slots that it lacks. Ask for them before carrying it out.
    const char *const *missing;
    size_t missing_count;
    // What a command with no intent would have been, or NULL. Ask before carrying it out.
    const struct tingdong_command *guess;
    // In a conversation, what to ask the owner now, and about which slot, if any. At most one
    // command of a turn has a question.
    enum tingdong_ask ask;
    const char *ask_slot;
    enum tingdong_follows follows;
} tingdong_command;

// What you know about one sentence. Leave a field zero or NULL when you do not know it.
typedef struct tingdong_parse_options {
    size_t size;
    // The local time. Without it, dates and times that depend on it stay unresolved.
    const struct tingdong_datetime *now;
    // If there are any, only these intents come back. A sentence for another gets
    // `TINGDONG_REASON_NOT_ALLOWED`: it is never bent into the nearest one that is allowed.
    const char *const *allow;
    size_t allow_count;
    // These intents never come back.
    const char *const *deny;
    size_t deny_count;
    // The intent is this one; only its slots are read.
    const char *known_intent;
    // The speaker has just asked for this slot of this intent, so a bare value answers it.
    // A change of subject is still recognised. Set both or neither.
    const char *expect_intent;
    const char *expect_slot;
} tingdong_parse_options;

typedef struct tingdong_intent_score {
    // Valid until the parser is freed.
    const char *intent;
    float probability;
} tingdong_intent_score;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// A status in English. The string is static and never NULL.
const char *tingdong_status_message(int32_t status);

// The engine's version, such as "1.2.3". The string is static.
const char *tingdong_version(void);

// Sends messages up to `level`, a `tingdong_log_level`, to `callback`; NULL stops them.
// Once this returns, the callback that it replaced is not called again.
enum tingdong_status tingdong_set_log_callback(tingdong_log_callback callback,
                                               void *context,
                                               int32_t level);

// Maps and checks a `.tdm` file. To update a file that is open, rename a new one over it:
// writing to it changes the running model.
enum tingdong_status tingdong_model_open_file(const char *path,
                                              const struct tingdong_open_options *options,
                                              struct tingdong_model **model);

// Opens a model where it lies, such as a mapped flash partition; bytes past its end are ignored.
// Without `TINGDONG_OPEN_COPY`, the memory must be aligned to 4 bytes (64 is fastest) and stay
// unchanged until the model and all its parsers are freed.
enum tingdong_status tingdong_model_open_memory(const void *bytes,
                                                size_t length,
                                                const struct tingdong_open_options *options,
                                                struct tingdong_model **model);

// Opens the model for "zh" or "en" that was built into the library. A program that never calls
// this, linked with `--gc-sections`, does not carry those models.
enum tingdong_status tingdong_model_open_embedded(const char *language,
                                                  const struct tingdong_open_options *options,
                                                  struct tingdong_model **model);

// Reads back whatever pages the kernel has evicted. Call it at the wake word, and the parse that
// follows will not wait for flash.
enum tingdong_status tingdong_model_prefault(const struct tingdong_model *model);

// What the model is and knows. Valid until `tingdong_model_free`.
const struct tingdong_model_info *tingdong_model_get_info(const struct tingdong_model *model);

// Gives up this handle. The model stays open until its last parser is freed too.
void tingdong_model_free(struct tingdong_model *model);

enum tingdong_status tingdong_catalogs_new(struct tingdong_catalogs **catalogs);

// Copies and indexes the names for `slot`, in place of its last list: up to 1,000,000 names of
// up to 256 bytes. Other threads may be parsing; each sees the new list from its next parse.
// On failure the last list stays.
enum tingdong_status tingdong_catalogs_set(struct tingdong_catalogs *catalogs,
                                           const char *slot,
                                           const char *const *names,
                                           size_t name_count);

// Like `tingdong_catalogs_set`, for entries that say more than their names. `entry_size` is
// `sizeof(tingdong_entry)`, and `flags` is 0 or `TINGDONG_CATALOG_EXCLUSIVE`.
enum tingdong_status tingdong_catalogs_set_entries(struct tingdong_catalogs *catalogs,
                                                   const char *slot,
                                                   const struct tingdong_entry *entries,
                                                   size_t entry_count,
                                                   size_t entry_size,
                                                   uint32_t flags);

// Takes away the list of `slot`, if it has one.
enum tingdong_status tingdong_catalogs_remove(struct tingdong_catalogs *catalogs, const char *slot);

// Frees the replaced and removed lists that every parser has left, which a parser does at its
// next parse. A parse itself frees nothing. Setting or removing a list does this too.
enum tingdong_status tingdong_catalogs_trim(struct tingdong_catalogs *catalogs);

// Gives up this handle. Parsers that use the lists keep them.
void tingdong_catalogs_free(struct tingdong_catalogs *catalogs);

// Makes an empty result, which suits any parser.
enum tingdong_status tingdong_result_new(struct tingdong_result **result);

// At least 1 after a parse that succeeded, else 0.
size_t tingdong_result_command_count(const struct tingdong_result *result);

// The commands in the order spoken; NULL past the last.
const struct tingdong_command *tingdong_result_command(const struct tingdong_result *result,
                                                       size_t index);

// The command's first value of the slot with this name, or NULL.
const struct tingdong_slot *tingdong_command_slot(const struct tingdong_command *command,
                                                  const char *name);

void tingdong_result_free(struct tingdong_result *result);

// Reads the `length` bytes at `text` as a value of `kind`, a `tingdong_kind`, in the language "zh" or "en". It needs
// no model and allocates nothing. `now` is the local time, or NULL. Words with no sure meaning
// are no error: they give `TINGDONG_KIND_NONE`.
enum tingdong_status tingdong_resolve(const char *language,
                                      int32_t kind,
                                      const char *text,
                                      size_t length,
                                      const struct tingdong_datetime *now,
                                      struct tingdong_resolved *resolved);

// Makes a parser, with all the memory that its parses will need. It keeps the model open.
enum tingdong_status tingdong_parser_new(const struct tingdong_model *model,
                                         struct tingdong_parser **parser);

// Sets how readily an intent, or every intent if it is NULL, is accepted: from 0 (only when
// nearly certain) through the default 0.5 to 1 (whenever it is the likeliest).
enum tingdong_status tingdong_parser_set_sensitivity(struct tingdong_parser *parser,
                                                     const char *intent,
                                                     float sensitivity);

// Makes the parser use these catalogs, and follow every later change to them. A list for a
// slot that the model lacks is `TINGDONG_STATUS_UNKNOWN_SLOT` now, and ignored if it comes later.
enum tingdong_status tingdong_parser_set_catalogs(struct tingdong_parser *parser,
                                                  const struct tingdong_catalogs *catalogs);

// Parses the `length` bytes at `text` into `result`.
enum tingdong_status tingdong_parse(struct tingdong_parser *parser,
                                    const char *text,
                                    size_t length,
                                    const struct tingdong_parse_options *options,
                                    struct tingdong_result *result);

// Parses into one NUL-terminated line of JSON, the same that `tingdong parse --json` prints.
// `json_length`, which may be NULL, gets its length without the NUL, even with
// `TINGDONG_STATUS_BUFFER_TOO_SMALL`. On failure the buffer, which must not hold the text,
// holds an empty string.
enum tingdong_status tingdong_parse_json(struct tingdong_parser *parser,
                                         const char *text,
                                         size_t length,
                                         const struct tingdong_parse_options *options,
                                         char *json,
                                         size_t json_capacity,
                                         size_t *json_length);

// Writes up to `capacity` intents for the last sentence, likeliest first, and gives how many.
// These are the model's beliefs: sensitivity and the allowed intents do not filter them.
enum tingdong_status tingdong_parser_top_intents(const struct tingdong_parser *parser,
                                                 struct tingdong_intent_score *scores,
                                                 size_t capacity,
                                                 size_t *count);

// The heap that the parser holds, in bytes. Pages that no sentence has needed are not resident.
// What tract allocates is not counted.
size_t tingdong_parser_memory(const struct tingdong_parser *parser);

void tingdong_parser_free(struct tingdong_parser *parser);

// Makes a conversation, with all the memory that it will need.
enum tingdong_status tingdong_dialogue_new(struct tingdong_dialogue **dialogue);

// Sets for how many seconds of the options' `now` a command is remembered; at first 60.
enum tingdong_status tingdong_dialogue_set_timeout(struct tingdong_dialogue *dialogue,
                                                   uint32_t seconds);

// Gives a slot these words in each command that could have it and does not; NULL ends that.
// Up to 4 slots may have a default, of up to 64 bytes. Both strings are copied.
enum tingdong_status tingdong_dialogue_set_default(struct tingdong_dialogue *dialogue,
                                                   const char *slot,
                                                   const char *value);

// Answers the next turn, as `tingdong_parse` answers a sentence. Carry out each command that has
// an intent, lacks nothing and has no ambiguous value, and put each `ask` to the owner.
enum tingdong_status tingdong_dialogue_hear(struct tingdong_dialogue *dialogue,
                                            struct tingdong_parser *parser,
                                            const char *text,
                                            size_t length,
                                            const struct tingdong_parse_options *options,
                                            struct tingdong_result *result);

// Forgets what was said. The defaults and the timeout stay.
void tingdong_dialogue_reset(struct tingdong_dialogue *dialogue);

void tingdong_dialogue_free(struct tingdong_dialogue *dialogue);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* TINGDONG_H */
