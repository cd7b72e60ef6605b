/* Parses a replay into a run's info and log. The text is not trusted, and may have passed through mail. */
#include "play/replay_parts.h"
#include "play/script.h"

#include "base/text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { SEAL_DIGITS = 8 };

static bool refuse(struct replay_parser *parser, const char *cause)
{
    problem_append(&parser->cause, "%s", cause);
    return false;
}

static bool is_blank(char byte)
{
    return byte == ' ' || byte == '\t';
}

/* Reads the next line that is not blank or a comment, trimmed. False at the end, or at a fault. */
static bool next_line(struct replay_parser *parser)
{
    while (parser->next < parser->end) {
        const char *start = parser->next;
        const char *stop = start;
        while (stop < parser->end && *stop != '\n' && *stop != '\r')
            stop++;
        parser->next = stop + (stop < parser->end);
        if (parser->next < parser->end && *stop == '\r' && *parser->next == '\n')
            parser->next++;
        parser->number++;
        while (start < stop && is_blank(*start))
            start++;
        while (stop > start && is_blank(stop[-1]))
            stop--;
        const size_t length = (size_t)(stop - start);
        if (memchr(start, '\0', length))
            return refuse(parser, "holds a zero byte; a replay is text in UTF-8, not UTF-16");
        if (length == 0 || *start == '#')
            continue;
        if (length > MAX_LINE_BYTES)
            return refuse(parser, "is too long for a line of a replay");
        memcpy(parser->line, start, length);
        parser->line[length] = '\0';
        return true;
    }
    return false;
}

static bool refuse_cut(struct replay_parser *parser)
{
    if (parser->cause.text[0] == '\0')
        problem_append(&parser->cause, "the replay is cut short: it stops at tick %" PRIu32 ", with no end",
                       parser->out->log.ticks);
    return false;
}

/* For a line at fault. If the text ends in the middle of it, that is the real cause. */
static bool refuse_line(struct replay_parser *parser)
{
    if (parser->next == parser->end && parser->end[-1] != '\n')
        parser->cause.text[0] = '\0';
    return refuse_cut(parser);
}

/* What follows `key` on the line, or NULL if it starts with another word. */
static char *value_of(struct replay_parser *parser, const char *key)
{
    const size_t length = strlen(key);
    if (strncmp(parser->line, key, length) != 0)
        return NULL;
    char *rest = parser->line + length;
    return *rest == '\0' ? rest : *rest == ' ' ? rest + 1 : NULL;
}

static void seal_line(struct replay_parser *parser)
{
    parser->seal = seal_add(parser->seal, parser->line);
}

/* Whether the line ends in the seal of all before it. Takes that word off. */
static bool take_seal(struct replay_parser *parser)
{
    const uint64_t before = parser->seal;
    char *blank = strrchr(parser->line, ' ');
    seal_line(parser);
    if (!blank)
        return false;
    *blank = '\0';
    char expected[SEAL_DIGITS + 1];
    snprintf(expected, sizeof expected, "%08" PRIx32, seal_value(seal_add(before, parser->line)));
    return strcmp(blank + 1, expected) == 0;
}

static bool read_signature(struct replay_parser *parser)
{
    uint64_t version = 0;
    if (!next_line(parser) || strncmp(parser->line, REPLAY_SIGNATURE, strlen(REPLAY_SIGNATURE)) != 0 ||
        !text_to_unsigned(parser->line + strlen(REPLAY_SIGNATURE), UINT32_MAX, &version) || version == 0) {
        const struct problem earlier = parser->cause;
        parser->cause.text[0] = '\0';
        problem_append(&parser->cause, "this is not a replay: it %s",
                       earlier.text[0] != '\0' ? earlier.text
                       : parser->number == 0   ? "is empty"
                                               : "does not start with '" REPLAY_SIGNATURE "1'");
        return false;
    }
    if (version > REPLAY_VERSION)
        problem_append(&parser->cause, "format %" PRIu64 " is from a newer version of the game", version);
    seal_line(parser);
    return version <= REPLAY_VERSION;
}

static bool take_claim(struct replay_parser *parser)
{
    for (size_t claim = 0; claim < CLAIM_COUNT; claim++) {
        const char *value = value_of(parser, claim_names[claim]);
        if (!value)
            continue;
        text_copy_printable(parser->out->claims[claim].text, sizeof parser->out->claims[claim].text, value);
        parser->out->claim_lines[claim] = parser->number;
        parser->claims_seal = seal_add(parser->claims_seal, parser->line);
        return true;
    }
    return false;
}

/* `*next` is the first key that may still come. An unknown one is a later version's, and is passed over. */
static bool read_header_line(struct replay_parser *parser, enum header_key *next)
{
    seal_line(parser);
    for (enum header_key key = 0; key < HEADER_COUNT; key++) {
        char *value = value_of(parser, header_names[key]);
        if (!value)
            continue;
        if (key < *next || (key > *next && *next <= HEADER_SEED)) {
            problem_append(&parser->cause, "'%s' is out of place in the header", header_names[key]);
            return false;
        }
        *next = key + 1;
        return header_parse(&parser->out->info, key, value, parser->modes, &parser->cause);
    }
    return true;
}

static bool read_header(struct replay_parser *parser)
{
    const struct run_info *info = &parser->out->info;
    enum header_key next = HEADER_MODE;
    while (next_line(parser)) {
        if (!value_of(parser, "begin")) {
            if (take_claim(parser) || read_header_line(parser, &next))
                continue;
            return refuse_line(parser);
        }
        if (!take_seal(parser))
            return parser->next == parser->end
                       ? refuse_cut(parser)
                       : refuse(
                             parser,
                             "the header was changed: its seed, setup, names or date do not match this line");
        if (next <= HEADER_SEED)
            return refuse(parser, "the header does not give the whole setup");
        if (info->setup.level > 1 && !info->practice && info->setup.resume.level == 0)
            return refuse(parser, "only practice, or a saved game, starts past level 1");
        parser->sealed_line = parser->out->begin_line = parser->number;
        return true;
    }
    return refuse_cut(parser);
}

static bool read_check(struct replay_parser *parser)
{
    if (!take_seal(parser)) {
        if (parser->next == parser->end)
            return refuse_cut(parser);
        problem_append(&parser->cause,
                       "a command between line %" PRIu32 " and this check was changed, by tick %" PRIu32,
                       parser->sealed_line, parser->out->log.ticks);
        return false;
    }
    parser->sealed_line = parser->number;
    log_add_marker(&parser->out->log, MARKER_CHECK, strtoull(parser->line + strlen("check"), NULL, 16),
                   parser->number);
    return true;
}

static bool read_marker(struct replay_parser *parser, enum marker_kind kind, const char *value, uint64_t most)
{
    uint64_t number = 0;
    if (!text_to_unsigned(value, most, &number))
        return refuse(parser,
                      kind == MARKER_CONTINUE ? "'continue' needs a seed" : "the game has no such seats");
    log_add_marker(&parser->out->log, kind, number, parser->number);
    return true;
}

static bool read_commands(struct replay_parser *parser)
{
    struct log *log = &parser->out->log;
    struct script_line line;
    if (!script_parse(parser->line, &line, &parser->cause))
        return false;
    if (line.autopilot)
        return refuse(parser, "a replay holds the autopilot's commands, never 'auto'");
    if (log->ticks + (uint32_t)line.ticks > MAX_LOG_TICKS) {
        problem_append(&parser->cause, "the replay is longer than %d hours", MAX_LOG_HOURS);
        return false;
    }
    for (int32_t tick = 0; tick < line.ticks; tick++) {
        struct command commands[MAX_PLAYERS];
        script_commands(&line, tick, commands);
        log_add_tick(log, commands);
    }
    return true;
}

static bool read_log_line(struct replay_parser *parser)
{
    if (value_of(parser, "check"))
        return read_check(parser);
    seal_line(parser);
    const char *seed = value_of(parser, "continue");
    const char *seats = value_of(parser, "autopilot");
    if (seed    ? read_marker(parser, MARKER_CONTINUE, seed, UINT64_MAX)
        : seats ? read_marker(parser, MARKER_AUTOPILOT, seats, (1U << parser->out->info.setup.players) - 1)
                : read_commands(parser))
        return true;
    return refuse_line(parser);
}

static bool read_end(struct replay_parser *parser)
{
    if (strlen(value_of(parser, "end")) < SEAL_DIGITS && parser->next == parser->end)
        return refuse_cut(parser);
    parser->seal ^= parser->claims_seal;
    parser->out->end_matches = take_seal(parser);
    parser->out->end_line = parser->number;
    if (next_line(parser))
        return refuse(parser, "there is more after the end");
    return parser->cause.text[0] == '\0';
}

static enum parsing read_log(struct replay_parser *parser, uint32_t ticks)
{
    const struct log *log = &parser->out->log;
    for (const uint32_t start = log->ticks; log->ticks - start < ticks;) {
        if (!next_line(parser)) {
            refuse_cut(parser);
            return PARSING_FAILED;
        }
        if (value_of(parser, "end"))
            return read_end(parser) ? PARSING_DONE : PARSING_FAILED;
        if (!read_log_line(parser))
            return PARSING_FAILED;
        if (log->overflowed) {
            refuse(parser, "there is not enough memory for the replay");
            return PARSING_FAILED;
        }
    }
    return PARSING_UNFINISHED;
}

void transcript_begin(struct replay_parser *parser, struct transcript *out, const char *text, size_t size,
                      struct mode_list modes)
{
    *out = (struct transcript){.begin_line = 0};
    *parser = (struct replay_parser){.out = out,
                                     .modes = modes,
                                     .size = size,
                                     .next = text + script_mark_length(text, size),
                                     .end = text + size};
}

enum parsing transcript_parse_some(struct replay_parser *parser, uint32_t ticks, struct problem *why)
{
    if (parser->size > MAX_REPLAY_SIZE) {
        problem_append(why, "it is larger than %d MiB", MAX_REPLAY_MIB);
        return PARSING_FAILED;
    }
    const bool has_header = parser->out->begin_line != 0 || (read_signature(parser) && read_header(parser));
    const enum parsing parsing = has_header ? read_log(parser, ticks) : PARSING_FAILED;
    if (parsing == PARSING_FAILED)
        problem_append(why, "line %" PRIu32 ": %s", parser->number + (parser->number == 0),
                       parser->cause.text);
    return parsing;
}

bool transcript_parse(struct transcript *out, const char *text, size_t size, struct mode_list modes,
                      struct problem *why)
{
    struct replay_parser parser;
    transcript_begin(&parser, out, text, size, modes);
    return transcript_parse_some(&parser, UINT32_MAX, why) == PARSING_DONE;
}
