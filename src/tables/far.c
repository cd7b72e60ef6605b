#include "tables/far.h"

#include "base/clock.h"
#include "profile/far_copy.h"
#include "profile/naming.h"
#include "profile/outbox.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { POLL_PERIOD = 5000000, ANSWER_TIMEOUT = 60000000 };

/* Tells this home from others, for a far end that has no key to go by. */
static uint64_t sender_of(const struct paths *paths)
{
    char machine[64] = "", text[sizeof machine + PATH_SIZE];
    gethostname(machine, sizeof machine - 1);
    snprintf(text, sizeof text, "%s%s", machine, paths->saves);
    return bytes_hash((struct bytes){text, strlen(text)});
}

/* False, changing nothing, if the text is not a scores file. */
static bool take_tables(struct far_tables *far, struct bytes text)
{
    struct scores *read = malloc(sizeof *read);
    if (!read)
        return false;
    scores_init(read, far->profile->far_paths.scores, far->profile->modes);
    const bool sound = scores_parse(read, text, &(struct problems){.count = 0});
    if (sound) {
        scores_copy(&far->scores, read);
        far->tables_hash = bytes_hash(text);
    }
    free(read);
    return sound;
}

struct far_tables *far_open(struct via *via, struct profile *profile)
{
    struct far_tables *far = calloc(1, sizeof *far);
    struct bytes text;
    if (!far)
        return NULL;
    far->via = via;
    far->profile = profile;
    far->sender = sender_of(profile->own);
    profile_set_destination(profile, via->destination);
    scores_init(&far->scores, far->profile->far_paths.scores, profile->modes);
    /* A copy that is damaged is simply fetched again. */
    if (file_read(far->profile->far_paths.scores, &text, &(struct problems){.count = 0}) == FILE_READ)
        take_tables(far, text);
    free(text.data);
    return far;
}

static void complain(const struct far_tables *far, const char *what, const char *cause)
{
    problems_add(far->profile->problems, NULL, 0, "'%.60s' %s: %s", far->via->destination, what, cause);
}

static const char *cause_in(const struct packet *answer)
{
    return answer->kind == PACKET_REFUSED || answer->kind == PACKET_LATER ? answer->text
                                                                          : "it sent data that is not valid";
}

static bool hear_tables(struct far_tables *far, const struct packet *answer)
{
    const bool has_news = answer->body.size > 0;
    if (answer->kind != PACKET_TABLES || (has_news && !take_tables(far, answer->body))) {
        complain(far, "gave no tables", cause_in(answer));
        return false;
    }
    const int32_t logged_in = answer->number < INT16_MAX ? (int32_t)answer->number : INT16_MAX;
    const bool changed =
        has_news || !far->is_fresh || logged_in != far->logged_in || strcmp(far->message, answer->text) != 0;
    if (has_news && far->profile->far_paths.scores[0] != '\0')
        far_copy_keep_tables(far->profile, answer->body);
    far->leader_is_stale |= has_news || !far->is_fresh;
    far->is_fresh = true;
    far->logged_in = logged_in;
    memcpy(far->message, answer->text, sizeof far->message);
    return changed;
}

static void hear_replay(struct far_tables *far, const struct packet *answer)
{
    const bool came = answer->kind == PACKET_REPLAY && answer->body.size > 0;
    if (came)
        far_copy_keep_replay(far->profile, &far->fetched, answer->body);
    if (far->wanted.entry.replay != far->fetched.entry.replay)
        return;
    if (came)
        profile_flush(far->profile);
    else
        complain(far, "gave no replay", cause_in(answer));
    far->wanted.entry.replay = 0;
    far->settled = far->fetched.entry.replay;
}

static void hear_verdict(struct far_tables *far, const struct packet *answer)
{
    const bool for_good = answer->kind == PACKET_ENTERED || answer->kind == PACKET_REFUSED;
    /* The results ask a player who has no name for one, which is all that the far end can want of them. */
    const bool is_being_named = far->sent_name.text[0] == '\0' && far->latest.run != 0;
    /* One who uses an arcade only to meet others must not be told at every start that it takes no runs. */
    const bool is_old_news = answer->number == 1 && far->latest.run == 0 && !far->is_exchanging;
    if (for_good)
        outbox_remove(far->profile, far->sent, far->sent_hash);
    if (answer->kind == PACKET_REFUSED)
        complain(far, "refused a run", answer->text);
    else if (!for_good && !is_being_named && !is_old_news)
        complain(far, "cannot accept your runs yet, so they will be sent later", cause_in(answer));
    far->is_sending = for_good;
    far->tables_are_stale |= answer->kind == PACKET_ENTERED;
    /* An earlier run that must wait holds up the latest too. */
    if (far->sent != far->latest.run && (for_good || far->latest.delivery != DELIVERY_SENDING))
        return;
    far->latest.delivery = !for_good                        ? DELIVERY_WAITING
                           : answer->kind == PACKET_ENTERED ? DELIVERY_ENTERED
                                                            : DELIVERY_REFUSED;
    far->latest.place = answer->number <= TABLE_SIZE ? (int32_t)answer->number : 0;
}

bool far_hear(struct far_tables *far, enum packet_kind request, struct parcel parcel)
{
    struct packet answer;
    if (packet_decode(&answer, parcel))
        answer = (struct packet){.kind = PACKET_KINDS};
    if (request == PACKET_GET_TABLES)
        return hear_tables(far, &answer);
    (request == PACKET_GET_REPLAY ? hear_replay : hear_verdict)(far, &answer);
    return true;
}

/* A request that was lost is made again once the link is back. */
static bool take_answer(struct far_tables *far)
{
    struct parcel parcel;
    const enum via_answer result = via_take_answer(far->via, &parcel);
    far->is_asking = result == ANSWER_PENDING;
    far->was_up &= result != ANSWER_LOST;
    if (result != ANSWER_CAME)
        return false;
    const bool changed = far_hear(far, far->asked, parcel);
    free(parcel.data);
    return changed;
}

static void ask(struct far_tables *far, struct packet packet, int64_t now)
{
    far->asked = packet.kind;
    far->asked_at = now;
    far->is_asking = via_ask(far->via, packet_encode(&packet));
    via_flush(far->via, now);
}

static void ask_for_replay(struct far_tables *far, const struct run_record *row, int64_t now)
{
    far->fetched = *row;
    ask(far, (struct packet){.kind = PACKET_GET_REPLAY, .number = row->entry.replay}, now);
}

static void send_next(struct far_tables *far, int64_t now)
{
    while (!far->is_asking && (far->sent = outbox_next(far->profile, far->sent)) != 0) {
        struct packet packet = packet_make(PACKET_RUN, far->sender, "%s", far->sent_name.text);
        packet.body = outbox_read(far->profile, far->sent);
        far->sent_hash = bytes_hash(packet.body);
        if (packet.body.size > 0)
            ask(far, packet, now);
        free(packet.body.data);
    }
    far->is_sending = far->is_asking;
}

static bool is_here(const struct far_tables *far, const struct run_record *row)
{
    return access(far_copy_path(far->profile, row).text, F_OK) == 0;
}

static void fetch_leader(struct far_tables *far, int64_t now)
{
    const struct profile *profile = far->profile;
    struct run_record leader;
    far->leader_is_stale = false;
    for (size_t mode = 0; mode < profile->modes.count && !far->is_asking; mode++)
        if (far_leader(far, profile_daily_table(profile, mode, profile->world_day), &leader) &&
            far_copy_path(profile, &leader).text[0] != '\0' && !is_here(far, &leader))
            ask_for_replay(far, &leader, now);
}

static void ask_next(struct far_tables *far, bool is_playing, int64_t now)
{
    if (far->wanted.entry.replay != 0)
        ask_for_replay(far, &far->wanted, now);
    if (!far->is_asking && far->is_sending)
        send_next(far, now);
    if (!far->is_asking && (far->tables_are_stale || (!is_playing && now >= far->tables_due))) {
        far->tables_are_stale = false;
        far->tables_due = now + POLL_PERIOD;
        ask(far, packet_make(PACKET_GET_TABLES, far->tables_hash, "%s", far->activity), now);
    }
    if (!far->is_asking && far->leader_is_stale)
        fetch_leader(far, now);
}

static bool serve_offline(struct far_tables *far)
{
    const bool was_up = far->was_up || far->is_fresh,
               gives_up = far->via->state == VIA_DOWN && far->wanted.entry.replay != 0;
    far->was_up = far->is_fresh = false;
    far->logged_in = 0;
    if (gives_up) {
        complain(far, "gave no replay", "the link is down");
        far->settled = far->wanted.entry.replay;
        far->wanted.entry.replay = 0;
    }
    return was_up || gives_up;
}

/* A new run, a new name and a new link each start a pass, since any of them may let a waiting run through. */
bool far_serve(struct far_tables *far, bool is_playing, int64_t now)
{
    const struct name name = naming_chosen(far->profile, 0);
    const enum delivery delivery = far->latest.delivery;
    if (far->latest.run != far->profile->outbox_latest) {
        far->latest.run = far->profile->outbox_latest;
        far->latest.delivery = DELIVERY_SENDING;
    }
    bool changed = far->is_asking && take_answer(far);
    if (far->is_asking)
        return changed;
    const bool has_more = atomic_exchange(&far->profile->outbox_grew, false);
    if (has_more) {
        far->latest.delivery = DELIVERY_SENDING;
        via_want(far->via);
    }
    if (far->via->state != VIA_UP) {
        changed |= serve_offline(far);
        far->latest.delivery =
            far->latest.delivery == DELIVERY_SENDING ? DELIVERY_WAITING : far->latest.delivery;
        return changed || delivery != far->latest.delivery;
    }
    if (has_more || !far->was_up || strcmp(name.text, far->sent_name.text) != 0) {
        far->is_sending = true;
        far->sent = 0;
        far->sent_name = name;
    }
    far->tables_are_stale |= !far->was_up;
    far->was_up = true;
    ask_next(far, is_playing, now);
    return changed || delivery != far->latest.delivery;
}

int64_t far_deadline(const struct far_tables *far, bool is_playing)
{
    if (far->is_asking || far->via->state != VIA_UP)
        return far->wanted.entry.replay != 0 && far->via->state == VIA_DOWN ? 0 : INT64_MAX;
    return far->tables_are_stale || far->wanted.entry.replay != 0 ? 0
           : is_playing                                           ? INT64_MAX
                                                                  : far->tables_due;
}

bool far_exchange(struct far_tables *far)
{
    far->is_exchanging = true;
    while (far->via->state != VIA_DOWN) {
        far_serve(far, true, clock_now());
        if (far->via->state == VIA_UP && !far->is_asking)
            break;
        if (far->is_asking && clock_now() > far->asked_at + ANSWER_TIMEOUT) {
            complain(far, "gave no tables", "it does not answer");
            break;
        }
        via_wait(far->via);
    }
    return far->is_fresh;
}

void far_tell(struct far_tables *far, const char *doing, const char *game)
{
    char activity[sizeof far->activity];
    snprintf(activity, sizeof activity, "%s %s", doing, game);
    far->tables_are_stale |= strcmp(activity, far->activity) != 0;
    memcpy(far->activity, activity, sizeof activity);
}

void far_refresh(struct far_tables *far)
{
    far->tables_are_stale = true;
    via_want(far->via);
}

enum fetching far_fetch(struct far_tables *far, const struct run_record *row)
{
    const bool is_settled = far->settled == row->entry.replay;
    far->settled = 0;
    if (is_here(far, row))
        return FETCHING_DONE;
    if (is_settled || far_copy_path(far->profile, row).text[0] == '\0')
        return FETCHING_FAILED;
    far->wanted = *row;
    via_want(far->via);
    return FETCHING_ON_ITS_WAY;
}

bool far_leader(const struct far_tables *far, struct table_id table, struct run_record *out)
{
    const struct score_table *rows = scores_table(&far->scores, table);
    *out = (struct run_record){.table = table, .entry = rows->entries[0]};
    return rows->count > 0;
}
