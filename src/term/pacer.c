#include "term/pacer.h"

enum {
    SECOND = 1000000,
    RATE_WINDOW = 500000,
    QUEUE_ALLOWED = 100000, /* how long a queue the link may hold */
    QUEUE_SEEN = 50000,     /* a reply this late shows that the link, not the game, set the rate */
    OLDEST_ALLOWED = 250000,
    NEARBY = 5000,
    NEARBY_QUESTION_GAP = 200000,
    GIVE_UP = 8 * SECOND,
    SILENT_FPS = 30,
    FRAME_SLACK = 4000, /* ticks jitter, and a frame that is a little early must not wait for the next */
    FIRST_PATIENCE = 4, /* good seconds before the full picture is tried again */
    LAST_PATIENCE = 128,
    FINER_PATIENCE = 4, /* times as long, since every drawing changes with them */
};

static int64_t later(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static bool has_flights(const struct pacer *pacer)
{
    return pacer->oldest != pacer->next;
}

static int64_t oldest_age(const struct pacer *pacer, int64_t now)
{
    return has_flights(pacer) ? now - pacer->flights[pacer->oldest % PACER_TAGS].sent : 0;
}

static int64_t frame_period(const struct pacer *pacer)
{
    return SECOND / (!pacer->answers && pacer->fps > SILENT_FPS ? SILENT_FPS : pacer->fps);
}

void pacer_init(struct pacer *pacer, int64_t now)
{
    *pacer = (struct pacer){
        .fps = 60, .started = now, .last_probe = now - SECOND, .throttled = true, .patience = FIRST_PATIENCE};
    pacer_forget(pacer, now);
}

void pacer_forget(struct pacer *pacer, int64_t now)
{
    pacer->oldest = pacer->next;
    pacer->bytes_in_flight = pacer->bytes_unasked = 0;
    pacer->waiting = false;
    pacer->window_start = now;
    pacer->drawn = pacer->skipped = 0;
}

static bool tries_finer(const struct pacer *pacer)
{
    return pacer->has_finer && pacer->detail == DETAIL_FULL;
}

/* If the detail drops soon after it rose, the next rise waits twice as long. So it does not flap. */
static void change_detail(struct pacer *pacer, int64_t now)
{
    const bool to_finer = pacer->has_finer && pacer->detail == DETAIL_HALF_BLOCKS;
    if (pacer->detail != DETAIL_LITE && pacer->bad_windows >= 2) {
        const bool relapse = pacer->detail_raised != 0 && now - pacer->detail_raised < (int64_t)30 * SECOND;
        if (relapse && pacer->patience < LAST_PATIENCE)
            pacer->patience *= 2;
        pacer->detail = tries_finer(pacer) ? DETAIL_HALF_BLOCKS : DETAIL_LITE;
        pacer->bad_windows = 0;
    } else if (pacer->detail != DETAIL_FULL &&
               pacer->good_windows >= pacer->patience * (to_finer ? FINER_PATIENCE : 1)) {
        pacer->detail = pacer->has_finer && !to_finer ? DETAIL_HALF_BLOCKS : DETAIL_FULL;
        pacer->detail_raised = now;
        pacer->good_windows = 0;
    }
}

static void judge_window(struct pacer *pacer, int64_t now)
{
    if (now - pacer->window_start < SECOND)
        return;
    /* Smooth half blocks play better than a finer picture that jerks, so that goes when a third of the frames
     * are skipped.
     */
    const bool behind =
        tries_finer(pacer) ? 2 * pacer->skipped >= pacer->drawn : pacer->skipped >= 2 * pacer->drawn;
    /* With no frame at all the terminal is stalled, which says nothing of the link's rate. */
    pacer->bad_windows = pacer->drawn > 0 && behind ? pacer->bad_windows + 1 : 0;
    pacer->good_windows = pacer->drawn > 10 * pacer->skipped ? pacer->good_windows + 1 : 0;
    change_detail(pacer, now);
    pacer->window_start = now;
    pacer->drawn = pacer->skipped = 0;
}

static bool link_has_room(const struct pacer *pacer, int64_t now)
{
    if (!pacer->answers)
        return pacer->bytes_in_flight == 0 || now - pacer->started >= SECOND;
    return pacer->bytes_in_flight == 0 ||
           ((int64_t)pacer->bytes_in_flight < pacer->rate * (pacer->base + QUEUE_ALLOWED) / SECOND &&
            oldest_age(pacer, now) < pacer->base + OLDEST_ALLOWED);
}

bool pacer_allows(struct pacer *pacer, bool writing, int64_t now)
{
    judge_window(pacer, now);
    if (now + FRAME_SLACK < pacer->next_frame)
        return false;
    /* A frame is skipped when it has waited until the next one is due. */
    if (!pacer->waiting)
        pacer->waiting_since = now;
    const int64_t missed = (now - pacer->waiting_since) / frame_period(pacer);
    pacer->skipped += (int32_t)missed;
    pacer->waiting_since += missed * frame_period(pacer);

    const bool room = link_has_room(pacer, now);
    pacer->throttled |= !room;
    pacer->waiting = !room || writing || now < pacer->next_by_cap;
    return !pacer->waiting;
}

int64_t pacer_retry_time(const struct pacer *pacer, int64_t now)
{
    const int64_t due = later(pacer->next_frame - FRAME_SLACK, pacer->next_by_cap);
    return due > now ? due : now + OLDEST_ALLOWED;
}

static bool probe_is_due(const struct pacer *pacer, int64_t now)
{
    return pacer->throttled && !has_flights(pacer) && now - pacer->last_probe >= SECOND;
}

bool pacer_wants_bare_question(const struct pacer *pacer, int64_t now)
{
    return probe_is_due(pacer, now) ||
           (pacer->answers && has_flights(pacer) && now - pacer->last_question >= SECOND);
}

bool pacer_wants_question(const struct pacer *pacer, int64_t now)
{
    const int64_t since = now - pacer->last_question;
    if (!pacer->answers)
        return pacer->bytes_in_flight == 0 || since >= SECOND;
    /* Each reply wakes the game and the terminal. One that is near, and up to date, is asked less often. */
    return pacer->last_round_trip >= NEARBY || has_flights(pacer) || pacer->throttled ||
           since >= NEARBY_QUESTION_GAP;
}

static bool is_near(const struct pacer *pacer)
{
    enum { NEAR_ROUND_TRIP = 15000 };
    return pacer->answers && pacer->base < NEAR_ROUND_TRIP && pacer->max_kbps == 0;
}

bool pacer_has_room_to_spare(const struct pacer *pacer)
{
    return is_near(pacer) && pacer->skipped == 0;
}

/*
 * A terminal that is near takes a whole scene at once. Elsewhere, a second's frames must fit in 1 Mbit when
 * compressed, and none may hold up the next for long.
 */
int32_t pacer_upload_bytes(const struct pacer *pacer)
{
    enum { NEAR_BYTES = 48000, FAR_BYTES_A_SECOND = 72000, MOST_FAR_BYTES = 4800 };
    if (is_near(pacer))
        return NEAR_BYTES;
    const int32_t bytes = (int32_t)(FAR_BYTES_A_SECOND * frame_period(pacer) / SECOND);
    return bytes < MOST_FAR_BYTES ? bytes : MOST_FAR_BYTES;
}

struct tag pacer_tag(const struct pacer *pacer)
{
    const int32_t number = (int32_t)(pacer->next % PACER_TAGS);
    return (struct tag){1 + number / TAG_COLUMNS, number % TAG_COLUMNS};
}

void pacer_asked(struct pacer *pacer, int64_t now)
{
    const size_t bytes = pacer->bytes_unasked;
    const bool probe = bytes == 0 && probe_is_due(pacer, now);
    pacer->bytes_unasked = 0;
    if (probe)
        pacer->last_probe = now;
    if (pacer->next - pacer->oldest == PACER_TAGS)
        pacer->bytes_in_flight -= pacer->flights[pacer->oldest++ % PACER_TAGS].bytes;
    pacer->flights[pacer->next++ % PACER_TAGS] = (struct flight){now, bytes, probe};
    pacer->bytes_in_flight += bytes;
    pacer->last_question = now;
}

void pacer_frame_sent(struct pacer *pacer, size_t bytes, int64_t now)
{
    /* At the full rate every tick is drawn, even one that a key has brought forward. */
    const int64_t period = frame_period(pacer);
    pacer->next_frame = period <= SECOND / 60 ? now + (int64_t)2 * FRAME_SLACK
                                              : later(pacer->next_frame, now - period / 2) + period;
    if (pacer->max_kbps > 0)
        pacer->next_by_cap =
            later(pacer->next_by_cap, now - SECOND / 30) + (int64_t)bytes * 8000 / pacer->max_kbps;
    pacer->bytes_unasked += bytes;
    pacer->throttled = false;
    pacer->drawn++;
}

static int64_t recent_rate(const struct pacer *pacer, int64_t now)
{
    int64_t bytes = 0;
    for (const struct receipt *receipt = pacer->receipts; receipt < pacer->receipts + PACER_RECEIPTS;
         receipt++)
        if (now - receipt->time < RATE_WINDOW)
            bytes += (int64_t)receipt->bytes;
    return bytes * SECOND / RATE_WINDOW;
}

void pacer_reply(struct pacer *pacer, struct tag tag, int64_t now)
{
    if (tag.row < 1 || tag.row > TAG_ROWS || tag.column < 0 || tag.column >= TAG_COLUMNS)
        return;
    const uint32_t number = (uint32_t)((tag.row - 1) * TAG_COLUMNS + tag.column);
    const uint32_t covered = (number - pacer->oldest) % PACER_TAGS + 1;
    if (covered > pacer->next - pacer->oldest)
        return;
    size_t bytes = 0;
    for (uint32_t i = 0; i < covered; i++)
        bytes += pacer->flights[pacer->oldest++ % PACER_TAGS].bytes;
    pacer->bytes_in_flight -= bytes;
    pacer->receipts[pacer->receipt_count++ % PACER_RECEIPTS] = (struct receipt){now, bytes};

    const struct flight *flight = &pacer->flights[number];
    const int64_t round_trip = now - flight->sent;
    if (!pacer->answers || round_trip < pacer->base || (flight->measures_base && round_trip < TERMINAL_STALL))
        pacer->base = round_trip;
    pacer->answers = true;
    pacer->last_round_trip = round_trip;
    /* A quiet picture says nothing against the link, so only a queue lowers the rate. With no queue and
       frames waiting, it doubles each round trip. */
    const int64_t rate = recent_rate(pacer, now);
    const int64_t growth = pacer->throttled ? (int64_t)bytes * SECOND / (pacer->base + QUEUE_ALLOWED) : 0;
    pacer->rate = round_trip > pacer->base + QUEUE_SEEN ? rate : later(pacer->rate + growth, rate);
}

void pacer_key_heard(struct pacer *pacer, int64_t now)
{
    if (pacer->answers && oldest_age(pacer, now) >= GIVE_UP) {
        pacer->answers = false;
        pacer_forget(pacer, now);
    }
}

bool pacer_is_stalled(const struct pacer *pacer, int64_t now)
{
    return pacer->answers && oldest_age(pacer, now) >= TERMINAL_STALL;
}
