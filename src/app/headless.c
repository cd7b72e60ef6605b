#include "app/headless.h"

#include "app/options.h"
#include "app/reply.h"
#include "app/signals.h"
#include "base/text.h"
#include "play/replay.h"
#include "play/script.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum reading { READ_LINE, READ_END, READ_BAD };

/* Stops at the limit, so that a line without end is refused and not swallowed. */
static enum reading read_line(FILE *in, char text[MAX_LINE_BYTES + 2], struct problem *why)
{
    size_t length = 0;
    int byte = 0;
    while ((byte = getc(in)) != EOF && byte != '\n') {
        if (byte == '\0') {
            problem_append(why, "holds a zero byte; the input must be ASCII or UTF-8, not UTF-16");
            return READ_BAD;
        }
        if (length >= MAX_LINE_BYTES + (size_t)(byte == '\r')) {
            problem_append(why, "is longer than %d bytes", MAX_LINE_BYTES);
            return READ_BAD;
        }
        text[length++] = (char)byte;
    }
    text[length] = '\0';
    return byte == EOF && (length == 0 || ferror(in)) ? READ_END : READ_LINE;
}

static bool play_tick(struct play *play, const struct script_line *line, int32_t tick, struct events *events)
{
    if (tick == 0 || !line->steady) {
        struct command commands[MAX_PLAYERS];
        script_commands(line, tick, commands);
        for (int32_t player = 0; player < MAX_PLAYERS; player++)
            play_command(play, player, commands[player]);
    }
    return play_advance(play, events);
}

static struct reply play_line(struct play *play, const struct rival *rival, const struct script_line *line)
{
    const int32_t level = play->run.state.game.level;
    struct reply reply = {.rival = rival, .racer = play};
    struct events events;
    play_seat_all(play, line->autopilot ? SEAT_AUTOPILOT : SEAT_PLAYER);
    for (int32_t tick = 0; tick < line->ticks && play_tick(play, line, tick, &events); tick++)
        for (size_t i = 0; i < events.count; i++)
            reply.event_counts[events.list[i].kind]++;
    reply.with_map = play->run.state.game.level != level;
    return reply;
}

static int fail_on(const char *what, FILE *errors)
{
    if (!signals_ending())
        fprintf(errors, "megamania: cannot %s: %s\n", what, strerror(errno));
    return EXIT_FAILURE;
}

static int answer_lines(struct play *play, const struct rival *rival, FILE *in, FILE *out, FILE *errors)
{
    reply_print(&(struct reply){.setup = &play->info.setup, .with_map = true, .rival = rival, .racer = play},
                &play->run, out);
    for (uint64_t number = 1; fflush(out) == 0; number++) {
        char text[MAX_LINE_BYTES + 2];
        struct script_line line;
        struct problem why = {""};
        const enum reading reading = read_line(in, text, &why);
        if (reading == READ_END)
            return ferror(in) ? fail_on("read standard input", errors) : EXIT_SUCCESS;
        if (reading == READ_BAD ||
            !script_parse(text + script_mark_length(text, strlen(text)), &line, &why)) {
            fprintf(errors, "line %" PRIu64 ": %s\n", number, why.text);
            return EXIT_USAGE;
        }
        if (!line.blank) {
            const struct reply reply = play_line(play, rival, &line);
            reply_print(&reply, &play->run, out);
        }
    }
    return fail_on("write to standard output", errors);
}

int headless_run(const struct run_info *info, const struct rival *rival, const char *record, FILE *in,
                 FILE *out, FILE *errors)
{
    static struct play play; /* too large for the stack of a small system */
    play_start(&play, info, (struct terms){.logged = record != NULL});
    int status = answer_lines(&play, rival, in, out, errors);
    struct problem why = {""};
    if (record && !replay_save(&play, record, &why)) {
        char shown[PROBLEM_SIZE];
        text_copy_printable(shown, sizeof shown, record);
        fprintf(errors, "megamania: %s: %s\n", shown, why.text);
        status = status == EXIT_SUCCESS ? EXIT_FAILURE : status;
    }
    play_free(&play);
    return status;
}
