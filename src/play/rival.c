#include "play/rival.h"

#include "base/text.h"
#include "play/replay_parts.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* Parsing a tick takes a fraction of the time of playing it. */
enum { PARSED_PER_TICK = 4 };

struct rival_text {
    char *bytes; /* NULL once they have been parsed */
    struct replay_parser parser;
    struct transcript transcript;
};

static void free_text(struct rival *rival)
{
    if (rival->text) {
        free(rival->text->bytes);
        log_free(&rival->text->transcript.log);
    }
    free(rival->text);
    rival->text = NULL;
    /* Only its splits are still needed. */
    if (rival->play)
        play_free(rival->play);
}

static void drop_replay(struct rival *rival)
{
    free_text(rival);
    free(rival->play);
    rival->play = NULL;
}

void rival_free(struct rival *rival)
{
    drop_replay(rival);
    memset(rival, 0, sizeof *rival);
}

void rival_move(struct rival *to, struct rival *from)
{
    if (to == from)
        return;
    drop_replay(to);
    *to = *from;
    *from = (struct rival){.exists = false};
}

void rival_set(struct rival *rival, const struct challenge *challenge)
{
    rival_free(rival);
    rival->exists = true;
    rival->challenge = *challenge;
}

static struct name name_of(const struct run_info *info, bool aided)
{
    return aided ? name_from_text("Autopilot") : info->names[0];
}

void rival_copy_play(struct rival *rival, const struct play *play)
{
    const struct challenge result = challenge_of_play(play);
    rival_set(rival, &result);
    rival->name = name_of(&play->info, play->progress.aided);
    rival->play = malloc(sizeof *play);
    if (!rival->play)
        return;
    *rival->play = *play;
    rival->play->log = (struct log){.ticks = 0};
}

bool rival_attach(struct rival *rival, const char *path, struct mode_list modes)
{
    size_t size = 0;
    char *bytes = replay_file_read(path, &size);
    if (!bytes)
        return false;
    drop_replay(rival);
    rival->play = calloc(1, sizeof *rival->play);
    rival->text = calloc(1, sizeof *rival->text);
    if (!rival->play || !rival->text) {
        free(bytes);
        drop_replay(rival);
        errno = ENOMEM;
        return false;
    }
    rival->text->bytes = bytes;
    transcript_begin(&rival->text->parser, &rival->text->transcript, bytes, size, modes);
    return true;
}

static bool parse(struct rival *rival, uint32_t ticks, struct problem *why)
{
    struct rival_text *text = rival->text;
    const enum parsing parsing = transcript_parse_some(&text->parser, ticks, why);
    if (parsing == PARSING_DONE) {
        free(text->bytes);
        text->bytes = NULL;
        play_follow(rival->play, &text->transcript.info, &text->transcript.log);
    }
    return parsing != PARSING_FAILED;
}

static bool follow(struct rival *rival, int32_t ticks, struct problem *why)
{
    struct events events;
    for (; ticks > 0; ticks--) {
        if (play_advance(rival->play, &events))
            continue;
        const bool is_true = transcript_check(rival->play, &rival->text->transcript, why);
        free_text(rival);
        return is_true;
    }
    return true;
}

bool rival_work(struct rival *rival, int32_t ticks, struct problem *why)
{
    if (!rival_has_work(rival))
        return true;
    const bool good =
        rival->text->bytes ? parse(rival, (uint32_t)ticks * PARSED_PER_TICK, why) : follow(rival, ticks, why);
    if (!good)
        drop_replay(rival);
    return good;
}

bool rival_finish(struct rival *rival, struct problem *why)
{
    while (rival_has_work(rival))
        if (!rival_work(rival, MAX_LOG_TICKS, why))
            return false;
    return true;
}

/* The result that the header claims. False if that is not whole, or its seal shows a change. */
static bool read_claims(const struct transcript *transcript, struct standing *end)
{
    const struct claim_text *claims = transcript->claims;
    int32_t ticks = 0;
    const bool good = transcript->end_matches &&
                      text_to_integer(claims[CLAIM_SCORE].text, -MAX_SCORE, MAX_SCORE, &end->score) &&
                      text_to_integer(claims[CLAIM_TICKS].text, 0, INT32_MAX, &ticks);
    end->ticks = (uint32_t)ticks;
    end->phase = strcmp(claims[CLAIM_STATUS].text, phase_name(PHASE_WON)) == 0 ? PHASE_WON : PHASE_LOST;
    return good;
}

bool rival_load(struct rival *rival, const char *path, struct mode_list modes, struct problem *why)
{
    struct standing end = {.score = 0};
    rival_free(rival);
    if (!rival_attach(rival, path, modes)) {
        problem_append(why, "cannot be read: %s", strerror(errno));
        return false;
    }
    if (!parse(rival, UINT32_MAX, why)) {
        rival_free(rival);
        return false;
    }
    const struct transcript *transcript = &rival->text->transcript;
    if (!read_claims(transcript, &end)) {
        /* Playing it finds out exactly what is wrong. */
        rival_finish(rival, why);
        rival_free(rival);
        return false;
    }
    const bool aided = strcmp(transcript->claims[CLAIM_AIDED].text, "yes") == 0;
    rival->exists = true;
    rival->name = name_of(&rival->play->info, aided);
    rival->challenge = challenge_of(&rival->play->info, end);
    return true;
}

struct setup rival_setup(const struct rival *rival)
{
    struct setup setup = rival->challenge.setup;
    if (setup.level == 1 && setup.resume.level == 0)
        setup.level = 0;
    return setup;
}

struct run_info rival_run_info(const struct rival *rival)
{
    const struct mode *mode = rival->challenge.mode;
    const struct setup setup = rival_setup(rival);
    return (struct run_info){.mode = mode,
                             .setup = setup,
                             .practice = setup.level > 0 || setup.rules != mode->rules_version,
                             .raced = challenge_format(&rival->challenge)};
}
