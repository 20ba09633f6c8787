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
