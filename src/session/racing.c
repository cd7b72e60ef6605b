#include "session/racing.h"

#include "profile/own_best.h"
#include "profile/replay_store.h"
#include "session/parts.h"

#include <string.h>

void racing_set_rival(struct session *session, struct rival *rival)
{
    rival_move(&session->rival, rival);
    session->unread_best.entry.replay = 0;
}

void racing_start(struct session *session, struct rival *rival, int64_t now)
{
    racing_set_rival(session, rival);
    const struct run_info race = rival_run_info(&session->rival);
    session_set_up(session, race.mode, race.setup);
    struct run_info info = session->play.info;
    info.setup.seed = race.setup.seed;
    info.raced = race.raced;
    play_start(&session->play, &info, session->play.terms);
    session_adopt_solo(session, now);
}

void racing_rival_of_row(struct rival *out, const struct run_info *info, const struct score_entry *row)
{
    const struct standing end = {clamp(row->score, -MAX_SCORE, MAX_SCORE), row->level,
                                 row->ticks_played & INT32_MAX,
                                 row->outcome == OUTCOME_WON ? PHASE_WON : PHASE_LOST};
    const struct challenge result = challenge_of(info, end);
    rival_set(out, &result);
}

static void take_own_best(struct session *session)
{
    const struct run_info *info = &session->play.info;
    struct run_record *best = &session->unread_best;
    /* Practice from a later level starts with no points, so it cannot be compared. */
    const bool comparable = info->setup.level == 1 || info->setup.resume.level > 0;
    if (!comparable || !own_best_find(session->profile, session->table, info->id, best))
        return;
    racing_rival_of_row(&session->rival, info, &best->entry);
    session->rival.is_own_best = true;
}

void racing_begin(struct session *session)
{
    struct rival *rival = &session->rival;
    const char *code = session->play.info.raced.text;
    struct challenge raced;
    session->unread_best.entry.replay = 0;
    if (racing_is_race(session) && rival->exists && !rival->is_own_best &&
        strcmp(challenge_format(&rival->challenge).text, code) == 0)
        return;
    rival_free(rival);
    /* A race that is continued on another day knows only the result to beat. */
    if (challenge_parse(&raced, code, session->profile->modes, &(struct problem){""}))
        rival_set(rival, &raced);
    else if (!session_is_demo(session))
        take_own_best(session);
}

bool racing_work(struct session *session, int32_t ticks)
{
    struct profile *profile = session->profile;
    struct rival *rival = &session->rival;
    struct problem why = {""};
    /* The replay may be on its way to the disk, and play must not wait for that. */
    if (session->unread_best.entry.replay != 0 && !write_queue_has_work(&profile->writes)) {
        /* Without its replay, a best is still a score to beat. */
        (void)rival_attach(rival, replay_store_find(profile, &session->unread_best).text, profile->modes);
        session->unread_best.entry.replay = 0;
        return true;
    }
    if (!rival_has_work(rival))
        return false;
    if (!rival_work(rival, ticks, &why) && !rival->is_own_best)
        problems_add(profile->problems, NULL, 0, "the rival's replay is not valid: %s", why.text);
    return true;
}
