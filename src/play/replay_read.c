/* Checks a replay by playing it. */
#include "play/replay_parts.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

static void play_through(struct play *play)
{
    struct events events;
    while (play_advance(play, &events))
        continue;
}

/* Keeps the log as far as the last check among its first `markers` markers. */
static void cut_to_check(struct log *log, size_t markers)
{
    while (markers > 0 && log->markers[markers - 1].kind != MARKER_CHECK)
        markers--;
    log_cut(log, markers > 0 ? log->markers[markers - 1].at : 0, markers);
}

static void salvage(struct play *play)
{
    cut_to_check(&play->log, play->log.marker_count);
    play_through(play);
    if (!play->progress.fault)
        return;
    cut_to_check(&play->log, play->progress.markers);
    play_rewind(play);
    play_through(play);
}

static void describe_fault(const struct play *play, uint32_t end_line, struct problem *why)
{
    static const char *const causes[] = {
        [FAULT_CHECK] = "the commands do not give the game that was recorded",
        [FAULT_PAST_THE_END] = "the commands before it go on after the game is over",
        [FAULT_NO_SAVE_POINT] = "there is no save point to continue from"};
    const struct progress *progress = &play->progress;
    const uint32_t line =
        progress->markers < play->log.marker_count ? play->log.markers[progress->markers].line : end_line;
    problem_append(why, "line %" PRIu32 ": %s, at tick %" PRIu32, line, causes[progress->fault],
                   progress->at);
}

bool transcript_check(struct play *play, const struct transcript *transcript, struct problem *why)
{
    play_through(play);
    if (play->progress.fault) {
        describe_fault(play, transcript->end_line, why);
        return false;
    }
    for (enum claim claim = 0; claim < CLAIM_COUNT; claim++) {
        const struct claim_text truth = claim_of(play, claim);
        if (transcript->claim_lines[claim] == 0)
            problem_append(why, "line %" PRIu32 ": the header lacks '%s'", transcript->begin_line,
                           claim_names[claim]);
        else if (strcmp(truth.text, transcript->claims[claim].text) != 0)
            problem_append(why, "line %" PRIu32 ": the header says %s %s, but playing gives %s",
                           transcript->claim_lines[claim], claim_names[claim], transcript->claims[claim].text,
                           truth.text);
        else
            continue;
        return false;
    }
    if (!transcript->end_matches)
        problem_append(why, "line %" PRIu32 ": the result or the last lines were changed",
                       transcript->end_line);
    return transcript->end_matches;
}

static bool fail_with(int error)
{
    errno = error;
    return false;
}

bool replay_read(struct play *play, const char *text, size_t size, struct mode_list modes,
                 enum replay_reading reading, struct problem *why)
{
    struct transcript transcript;
    struct problem cause = {""};
    const bool parsed = transcript_parse(&transcript, text, size, modes, &cause);
    /* Salvaging what fitted in memory would silently shorten a good run. */
    const bool out_of_memory = transcript.log.overflowed;
    if (out_of_memory || (reading == REPLAY_WHOLE ? !parsed : transcript.begin_line == 0)) {
        log_free(&transcript.log);
        problem_append(why, "%s", cause.text);
        return fail_with(out_of_memory ? ENOMEM : 0);
    }
    play_follow(play, &transcript.info, &transcript.log);
    if (reading == REPLAY_WHOLE)
        return transcript_check(play, &transcript, why) || fail_with(0);
    salvage(play);
    return true;
}
