#include "profile/recording.h"

#include "profile/history.h"
#include "profile/naming.h"
#include "profile/outbox.h"
#include "profile/replay_store.h"
#include "profile/unlocks.h"

#include <stdlib.h>

enum {
    TICKS_BETWEEN_APPENDS = SECONDS(5),
    /* A shared run has no journal, as two processes would each claim it. It is kept whole this often. */
    TICKS_BETWEEN_SHARED_KEEPS = SECONDS(30)
};

void recording_begin(struct profile *profile, const struct play *play, bool shared, int32_t seat)
{
    const struct score_table *table = scores_table(&profile->scores, profile_table(profile, &play->info));
    const size_t rival = score_table_find(table, play->info.id) == 1;
    const struct run_record *record = history_find(&profile->runs, play->info.id);
    atomic_store(&profile->save_written, false);
    profile->recording =
        (struct recording){.shared = shared,
                           .seat = seat,
                           .open_before = unlocks_of(profile, play->info.mode),
                           .revision = record ? record->revision : 0,
                           .kept_at = play->progress.at,
                           .saved_level = play->run.state.game.checkpoint.level,
                           .level = 1,
                           .best_before = rival < table->count ? table->entries[rival].score : 0};
}

static bool can_be_continued(const struct profile *profile, const struct play *play)
{
    const struct recording *recording = &profile->recording;
    return play_counts(play) && profile_persists(profile) && !recording->shared && !recording->too_long;
}

/* Nothing has been played since the run was loaded, or last kept whole. */
static bool is_at_rest(const struct recording *recording, const struct play *play)
{
    return recording->journal == 0 && recording->kept_at == play->progress.at;
}

static bool has_gone_on_elsewhere(const struct profile *profile, const struct play *play)
{
    const uint32_t revision = profile->recording.revision;
    struct runs *runs = malloc(sizeof *runs);
    bool gone = false;
    if (runs && runs_load(runs, profile->own->runs, profile->modes, &(struct problems){.count = 0})) {
        const struct run_record *record = history_find(runs, play->info.id);
        /* A full list forgets only runs that have ended. */
        const bool forgotten = revision > 0 && play->info.setup.resume.level == 0 &&
                               runs->count >= RECENT_RUNS && !write_queue_has_work(&profile->writes);
        gone = record ? record->revision > revision : forgotten;
    }
    free(runs);
    return gone;
}

const char *recording_objection(const struct profile *profile, const struct play *play)
{
    if (!play_counts(play))
        return NULL;
    if (is_at_rest(&profile->recording, play) &&
        !profile_table_is_open(profile, profile_table(profile, &play->info)))
        return "That day's table has closed";
    if (can_be_continued(profile, play) && has_gone_on_elsewhere(profile, play))
        return "This run was continued somewhere else";
    return NULL;
}

/* A friend at a visitor's keyboard is a guest too. A partner's own process says whether they are one. */
static uint32_t guests_in(const struct profile *profile, const struct play *play)
{
    const uint32_t own = (uint32_t)!profile_persists(profile) << profile->recording.seat;
    const bool has_friend = !profile->recording.shared && play->info.names[1].text[0] != '\0';
    return profile_is_public(profile) ? own | (uint32_t)has_friend << 1 : 0;
}

/* The next revision of the run's record. */
static struct run_record revise(struct profile *profile, const struct play *play, enum outcome outcome)
{
    struct recording *recording = &profile->recording;
    const struct game *game = &play->run.state.game;
    const struct standing standing = play_standing(play);
    /* The two processes of a shared run cannot count together, so they go by its ticks. */
    recording->revision = recording->shared ? standing.ticks : recording->revision + 1;
    recording->kept_at = play->progress.at;
    /* A visitor may have taken another name since the run began. */
    const bool takes_own_name =
        !recording->shared && (profile_is_visitor(profile) || play->info.names[0].text[0] == '\0');
    return (struct run_record){
        .table = profile_table(profile, &play->info),
        .entry = {.name = takes_own_name ? naming_offered(profile, 0) : play->info.names[0],
                  .partner = play->info.names[1],
                  .score = standing.score,
                  .ticks_played = standing.ticks,
                  .date = profile->today,
                  .run = play->info.id,
                  .level = standing.level,
                  .outcome = outcome,
                  .ships = {game->ships[0], game->ships[1]},
                  .heat = game->heat,
                  .guests = guests_in(profile, play)},
        .revision = recording->revision};
}

/* Both are empty if they cannot be made. Free their data. */
static struct bytes print_whole(const struct play *play)
{
    struct bytes text;
    text.data = replay_print(play, &text.size, &(struct problem){""});
    return text;
}

static struct bytes print_more(const struct play *play, struct replay_writer *writer)
{
    struct bytes text = {NULL, 0};
    FILE *out = open_memstream(&text.data, &text.size);
    if (!out)
        return text;
    replay_append(writer, play, out);
    if (fclose(out) != 0)
        text.size = 0;
    return text;
}

/* Whether a replay of this size can be kept. Tells the player the first time that it cannot. */
static bool check_length(struct profile *profile, const struct play *play, size_t size)
{
    const size_t most = profile_is_public(profile) ? PUBLIC_REPLAY_BYTES : MAX_REPLAY_SIZE;
    const bool fits = size > 0 && size <= most && !play->log.overflowed && log_bytes(&play->log) <= most;
    if (!fits && !profile->recording.too_long)
        problems_add(profile->problems, NULL, 0, "this run is too long to keep: only its score counts");
    profile->recording.too_long = !fits;
    return fits;
}

void recording_resume(struct profile *profile, const struct play *play)
{
    struct recording *recording = &profile->recording;
    if (!can_be_continued(profile, play) || play->progress.at == 0)
        return;
    atomic_store(&profile->journal_failed, false);
    recording->writer = (struct replay_writer){.size = 0};
    const struct bytes text = print_more(play, &recording->writer);
    if (check_length(profile, play, text.size)) {
        struct run_record record = revise(profile, play, OUTCOME_PLAYING);
        record.entry.replay = recording->journal = replay_number(text);
        replay_store_add(profile, &record, text);
    }
    free(text.data);
}

static void append(struct profile *profile, const struct play *play)
{
    struct recording *recording = &profile->recording;
    const struct bytes text = print_more(play, &recording->writer);
    recording->kept_at = play->progress.at;
    if (check_length(profile, play, recording->writer.size) && text.size > 0)
        replay_store_append(profile, play->info.mode, text);
    free(text.data);
}

bool recording_follow(struct profile *profile, const struct play *play)
{
    const struct recording *recording = &profile->recording;
    const struct progress *progress = &play->progress;
    if (recording->shared && !progress->aided && progress->at % TICKS_BETWEEN_SHARED_KEEPS == 0)
        recording_keep(profile, play, false);
    if (!can_be_continued(profile, play))
        return true;
    /* While the queue is stuck, another journal would only add to it. */
    if (atomic_load(&profile->journal_failed) && recording->journal != 0 &&
        !write_queue_has_work(&profile->writes))
        return false;
    const bool at_save_point = play->run.state.game.checkpoint.level > recording->saved_level;
    if (!at_save_point && progress->at - recording->kept_at < TICKS_BETWEEN_APPENDS)
        return true;
    if (recording->journal == 0)
        recording_resume(profile, play);
    else
        append(profile, play);
    return true;
}

/* Gives the record its replay and its row. Returns its place, or 0. */
static int32_t store(struct profile *profile, const struct play *play, struct run_record record,
                     struct bytes text)
{
    record.entry.replay = replay_number(text);
    const int32_t rank = profile_gives_row(profile, &play->info) ? profile_enter(profile, &record) : 0;
    if (rank > 0 || profile_persists(profile))
        replay_store_add(profile, &record, text);
    if (rank > 0 && profile_is_visitor(profile) && text.size > 0)
        replay_store_publish(profile, record, text);
    if (!history_is_unfinished(&record))
        outbox_add(profile, play, text);
    return rank;
}

/* A score that the autopilot has added to is proved by the replay up to where it took its seat. */
static struct bytes print_proof(const struct play *play)
{
    if (!play->progress.aided || play_standing(play).ticks == 0)
        return print_whole(play);
    struct bytes text = {NULL, 0};
    struct play *unaided = calloc(1, sizeof *unaided);
    if (unaided) {
        play_copy_unaided(unaided, play);
        text = print_whole(unaided);
    }
    play_destroy(unaided);
    return text;
}

static enum outcome outcome_of(const struct profile *profile, const struct play *play, bool for_good)
{
    const enum phase phase = play_standing(play).phase;
    if (phase == PHASE_WON || phase == PHASE_LOST)
        return phase == PHASE_WON ? OUTCOME_WON : OUTCOME_LOST;
    return !for_good && can_be_continued(profile, play) ? OUTCOME_UNFINISHED : OUTCOME_LEFT;
}

int32_t recording_keep(struct profile *profile, const struct play *play, bool for_good)
{
    struct recording *recording = &profile->recording;
    const bool unplayed = play->progress.at == 0 && play_standing(play).score == 0;
    const bool kept_already =
        outcome_of(profile, play, for_good) == OUTCOME_UNFINISHED && is_at_rest(recording, play);
    if (!play_counts(play) || unplayed || kept_already)
        return 0;
    struct bytes text = print_proof(play);
    if (!check_length(profile, play, text.size))
        text.size = 0;
    recording->journal = 0;
    const int32_t rank =
        store(profile, play, revise(profile, play, outcome_of(profile, play, for_good)), text);
    free(text.data);
    return rank;
}

void recording_keep_loaded(struct profile *profile, const struct play *play, struct run_record record)
{
    const struct standing standing = play_standing(play);
    const struct bytes text = print_whole(play);
    record.entry.score = standing.score;
    record.entry.ticks_played = standing.ticks;
    record.entry.level = standing.level;
    record.ranked_in = 0;
    if (game_is_over(&play->run.state.game))
        record.entry.outcome = outcome_of(profile, play, true);
    if (profile_is_visitor(profile))
        record.entry.name = naming_offered(profile, 0);
    if (text.size > 0)
        store(profile, play, record, text);
    free(text.data);
}

int32_t recording_keep_sent(struct profile *profile, const struct play *play)
{
    const struct bytes text = print_whole(play);
    struct run_record record = revise(profile, play, outcome_of(profile, play, true));
    record.entry.replay = replay_number(text);
    record.entry.sent = true;
    record.revision = record.entry.ticks_played;
    const int32_t rank = text.size > 0 ? profile_enter(profile, &record) : -1;
    if (rank > 0)
        replay_store_publish(profile, record, text);
    free(text.data);
    profile_flush(profile);
    const bool written = !write_queue_has_work(&profile->writes);
    /* The sender still has the run, so nothing is kept here to be tried again. */
    profile_close(profile);
    return written ? rank : -1;
}
