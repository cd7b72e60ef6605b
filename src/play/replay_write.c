/* Writes a run's info and log as a replay. */
#include "play/replay_parts.h"
#include "play/script.h"

#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

enum { MAX_TICKS_PER_LINE = 60, LINE_SIZE = 640 };

struct line {
    char text[LINE_SIZE];
    size_t length;
};

/* Ticks of the log that have one aim, and fit one rhythm. */
struct span {
    struct command ticks[MAX_TICKS_PER_LINE][MAX_PLAYERS];
    int32_t count;
};

__attribute__((format(printf, 2, 3))) static void add(struct line *line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line->text + line->length, sizeof line->text - line->length, format, arguments);
    va_end(arguments);
    line->length += strlen(line->text + line->length);
}

static void put(struct replay_writer *writer, const struct line *line, FILE *out)
{
    writer->seal = seal_add(writer->seal, line->text);
    writer->size += line->length + 1;
    writer->checked = false;
    fprintf(out, "%s\n", line->text);
}

/* The seal covers its own line, as far as the blank before it. */
static void put_sealed(struct replay_writer *writer, struct line *line, FILE *out)
{
    add(line, " %08" PRIx32, seal_value(seal_add(writer->seal, line->text)));
    put(writer, line, out);
    writer->checked = true;
}

static void put_check(struct replay_writer *writer, uint32_t digest, FILE *out)
{
    struct line line = {.length = 0};
    add(&line, "check %08" PRIx32, digest);
    put_sealed(writer, &line, out);
}

static void add_button(struct line *line, const struct span *span, int32_t first, int32_t count,
                       size_t player, enum action button)
{
    uint64_t bits = 0;
    for (int32_t tick = first; tick < first + count; tick++)
        bits = bits << 1 | span->ticks[tick][player].held[button];
    if (bits == 0)
        return;
    add(line, " %s%s", player > 0 ? "p2." : "", action_name(button));
    const int32_t digits = (count + TICKS_PER_DIGIT - 1) / TICKS_PER_DIGIT;
    if (bits != ((uint64_t)1 << count) - 1)
        add(line, ":%0*" PRIx64, digits, bits << (TICKS_PER_DIGIT * digits - count));
}

static struct line format_ticks(const struct span *span, int32_t first, int32_t count)
{
    struct line line = {.length = 0};
    add(&line, "%d", count);
    for (size_t player = 0; player < MAX_PLAYERS; player++) {
        const struct command *command = &span->ticks[first][player];
        for (int32_t button = 0; button < BUTTON_COUNT; button++)
            add_button(&line, span, first, count, player, (enum action)button);
        if (command->aiming)
            add(&line, " %saim=%d,%d", player > 0 ? "p2." : "", fixed_round(command->aim.x),
                fixed_round(command->aim.y));
    }
    return line;
}

static bool same_aims(const struct command *a, const struct command *b)
{
    for (size_t i = 0; i < MAX_PLAYERS; i++)
        if (a[i].aiming != b[i].aiming || a[i].aim.x != b[i].aim.x || a[i].aim.y != b[i].aim.y)
            return false;
    return true;
}

/* How many ticks from `first` on hold the same buttons. */
static int32_t steady_ticks(const struct span *span, int32_t first)
{
    for (int32_t tick = first + 1; tick < span->count; tick++)
        for (size_t player = 0; player < MAX_PLAYERS; player++)
            if (memcmp(span->ticks[tick][player].held, span->ticks[first][player].held,
                       sizeof span->ticks[tick][player].held) != 0)
                return tick - first;
    return span->count - first;
}

/* Writes a line for each change, or one line of rhythms if that is shorter, as it is with fast tapping. */
static void put_span(struct replay_writer *writer, const struct span *span, FILE *out)
{
    const struct line whole = format_ticks(span, 0, span->count);
    size_t plain_size = 0;
    for (int32_t tick = 0; tick < span->count && plain_size <= whole.length; tick += steady_ticks(span, tick))
        plain_size += format_ticks(span, tick, steady_ticks(span, tick)).length + 1;
    if (plain_size > whole.length) {
        put(writer, &whole, out);
        return;
    }
    for (int32_t tick = 0; tick < span->count; tick += steady_ticks(span, tick)) {
        const struct line line = format_ticks(span, tick, steady_ticks(span, tick));
        put(writer, &line, out);
    }
}

static void put_ticks(struct replay_writer *writer, const struct log *log, uint32_t until, FILE *out)
{
    while (writer->at < until) {
        struct span span;
        for (span.count = 0; span.count < MAX_TICKS_PER_LINE && writer->at < until;
             span.count++, writer->at++) {
            log_commands(log, writer->at, span.ticks[span.count]);
            if (!same_aims(span.ticks[span.count], span.ticks[0]))
                break;
        }
        put_span(writer, &span, out);
    }
}

static void put_marker(struct replay_writer *writer, const struct marker *marker, FILE *out)
{
    if (marker->kind == MARKER_CHECK) {
        put_check(writer, (uint32_t)marker->value, out);
        return;
    }
    struct line line = {.length = 0};
    add(&line, "%s %" PRIu64, marker->kind == MARKER_CONTINUE ? "continue" : "autopilot", marker->value);
    put(writer, &line, out);
}

/* With `claims`, the result too, under a seal of its own. */
static void put_header(struct replay_writer *writer, const struct play *play, struct replay_writer *claims,
                       FILE *out)
{
    struct line line = {.length = 0};
    add(&line, REPLAY_SIGNATURE "%d", REPLAY_VERSION);
    put(writer, &line, out);
    for (enum header_key key = 0; key < HEADER_COUNT; key++) {
        const struct header_value value = header_format(&play->info, key);
        line.length = 0;
        add(&line, "%s %s", header_names[key], value.text);
        if (value.text[0] != '\0')
            put(writer, &line, out);
    }
    for (enum claim claim = 0; claims && claim < CLAIM_COUNT; claim++) {
        line.length = 0;
        add(&line, "%s %s", claim_names[claim], claim_of(play, claim).text);
        put(claims, &line, out);
    }
    line.length = 0;
    add(&line, "begin");
    put_sealed(writer, &line, out);
}

static void append_until(struct replay_writer *writer, const struct play *play, struct bookmark until,
                         FILE *out)
{
    const struct log *log = &play->log;
    if (writer->size == 0)
        put_header(writer, play, NULL, out);
    for (; writer->markers < until.markers; writer->markers++) {
        put_ticks(writer, log, log->markers[writer->markers].at, out);
        put_marker(writer, &log->markers[writer->markers], out);
    }
    if (log->overflowed || until.at > log->ticks)
        return;
    put_ticks(writer, log, until.at, out);
    if (!writer->checked)
        put_check(writer, until.digest, out);
}

void replay_append(struct replay_writer *writer, const struct play *play, FILE *out)
{
    append_until(writer, play, bookmark_here(play), out);
}

void replay_write_until(const struct play *play, struct bookmark until, FILE *out)
{
    append_until(&(struct replay_writer){.size = 0}, play, until, out);
}

bool replay_write(const struct play *play, FILE *out, struct problem *why)
{
    if (play->log.overflowed || play->progress.at > play->log.ticks) {
        problem_append(why, "a replay holds at most %d hours, and this run was not all logged",
                       MAX_LOG_HOURS);
        return false;
    }
    struct replay_writer writer = {.seal = 0};
    struct replay_writer claims = {.seal = 0};
    put_header(&writer, play, &claims, out);
    replay_append(&writer, play, out);
    writer.seal ^= claims.seal;
    struct line line = {.length = 0};
    add(&line, "end");
    put_sealed(&writer, &line, out);
    if (writer.size + claims.size > MAX_REPLAY_SIZE)
        problem_append(why, "a replay holds at most %d MiB", MAX_REPLAY_MIB);
    return writer.size + claims.size <= MAX_REPLAY_SIZE;
}
