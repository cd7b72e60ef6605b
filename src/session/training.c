#include "session/training.h"

#include "session/parts.h"

#include <stdlib.h>
#include <string.h>

enum { RETRY_TICKS = SECONDS(10) };

struct training_start {
    struct run run;
    struct progress progress;
};

void training_begin(struct session *session)
{
    const struct play *play = &session->play;
    free(session->training.start);
    session->training =
        (struct training){.boss = run_status(&play->run).boss_name, .last_hit = play->progress.at};
}

void training_note_start(struct session *session)
{
    struct training_start *start = malloc(sizeof *start);
    if (start)
        *start = (struct training_start){session->play.run, session->play.progress};
    session->training.start = start;
}

static void note_meeting(struct training *training, const struct play *play)
{
    size_t place = 0;
    while (place < training->meeting_count && strcmp(training->meetings[place].name, training->boss) != 0)
        place++;
    if (place == MAX_BOSSES)
        return;
    training->meeting_count += place == training->meeting_count;
    training->meetings[place] =
        (struct meeting){training->boss, play->run.state.game.level, bookmark_here(play)};
}

void training_follow(struct session *session)
{
    struct training *training = &session->training;
    const struct play *play = &session->play;
    const char *boss_before = training->boss;
    const bool playing = play->run.state.game.phase == PHASE_PLAYING;
    if (playing)
        training->last_hit = play->progress.at + 1;
    if (!play_counts(play) || play->progress.aided || !playing)
        return;
    training->boss = run_status(&play->run).boss_name;
    if (training->boss && (!boss_before || strcmp(training->boss, boss_before) != 0))
        note_meeting(training, play);
}

void training_keep(struct session *session)
{
    struct training *training = &session->training;
    for (size_t i = 0; i < training->meeting_count; i++)
        bosses_keep(session->profile, &session->play, &training->meetings[i]);
    training->meeting_count = 0;
}

bool training_start(struct session *session, const struct mode *mode, int32_t players, const char *boss_id,
                    int64_t now)
{
    struct play *met = calloc(1, sizeof *met);
    /* A paused run may have met this very boss. */
    training_keep(session);
    const bool loaded = met && bosses_load(session->profile, mode, players, boss_id, met);
    if (loaded) {
        session_take_over(session, met, now);
        session->training.is_of_boss = training_can_restart(session);
        rival_free(&session->rival);
        session->unread_best.entry.replay = 0;
    }
    play_destroy(met);
    return loaded;
}

bool training_can_retry(const struct session *session)
{
    const struct play *play = &session->play;
    return play->run.state.game.phase == PHASE_LOST && !session->shared && !play->log.overflowed &&
           play->log.ticks == play->progress.at;
}

/* Leaves the play following its own log, from where it was taken over. */
static void go_to_start(struct play *play, const struct training_start *start)
{
    play->run = start->run;
    play->progress = start->progress;
    play->following = true;
}

/* Goes on from where the play has been followed to, with the same rival. */
static void take_over_again(struct session *session, int64_t now)
{
    const struct training before = session->training;
    const struct run_record unread_best = session->unread_best;
    struct rival rival = {.exists = false};
    session->training.start = NULL;
    rival_move(&rival, &session->rival);
    session_practise_on(session, now);
    rival_move(&session->rival, &rival);
    session->unread_best = unread_best;
    session->training.is_of_boss = before.is_of_boss;
    session->training.retries_real_run = before.retries_real_run;
    /* Training always restarts at the boss. */
    struct training_start *unneeded = before.is_of_boss ? session->training.start : before.start;
    if (before.is_of_boss)
        session->training.start = before.start;
    free(unneeded);
}

void training_retry(struct session *session, int64_t now)
{
    struct play *play = &session->play;
    struct training *training = &session->training;
    const struct training_start *start = training->start;
    training->retries_real_run |= play_counts(play);
    const uint32_t goal = training->last_hit > RETRY_TICKS ? training->last_hit - RETRY_TICKS : 0;
    const int32_t continues = play->progress.continues;
    session_put_aside(session);
    if (start && (training->is_of_boss || start->progress.at <= goal))
        go_to_start(play, start);
    else
        play_rewind(play);
    /* Never back into the life before a save point was taken up. */
    struct events events;
    while ((play->progress.at < goal || play->progress.continues < continues) && play_advance(play, &events))
        continue;
    take_over_again(session, now);
}

void training_restart(struct session *session, int64_t now)
{
    session_put_aside(session);
    go_to_start(&session->play, session->training.start);
    take_over_again(session, now);
}
