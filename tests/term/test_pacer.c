/* The pacer on a simulated link, in simulated time. */
#include "support/check.h"
#include "term/pacer.h"

enum { SECOND = 1000000, STEP = 1000, QUEUE = 4096 };

struct link {
    int64_t bytes_a_second, delay;
    size_t octant_frame, full_frame, lite_frame;
    bool answers;
    int32_t lose_every; /* of the replies */

    struct pacer pacer;
    int64_t now, free_at, ticks;
    bool dirty;
    struct {
        int64_t time;
        struct tag tag;
    } replies[QUEUE];
    uint32_t sent, delivered;
};

struct outcome {
    int32_t fps, changes;
    int64_t worst_age, bytes;
};

static void open_link(struct link *link, int64_t kbits, size_t full_frame)
{
    *link = (struct link){kbits * 125,        80000, full_frame * 2, full_frame,
                          full_frame * 2 / 5, true,  .now = SECOND,  .ticks = 60};
    pacer_init(&link->pacer, link->now);
}

/* Returns how old the bytes are when they arrive. */
static int64_t transmit(struct link *link, size_t bytes, bool asks)
{
    link->free_at = (link->free_at > link->now ? link->free_at : link->now) +
                    (int64_t)bytes * SECOND / link->bytes_a_second;
    if (asks && link->answers) {
        link->replies[link->sent % QUEUE].time = link->free_at + 2 * link->delay;
        link->replies[link->sent++ % QUEUE].tag = pacer_tag(&link->pacer);
    }
    if (bytes > 0)
        pacer_frame_sent(&link->pacer, bytes, link->now);
    if (asks)
        pacer_asked(&link->pacer, link->now);
    return link->free_at + link->delay - link->now;
}

static void deliver(struct link *link)
{
    for (; link->delivered != link->sent && link->replies[link->delivered % QUEUE].time <= link->now;
         link->delivered++)
        if (link->lose_every == 0 || link->delivered % (uint32_t)link->lose_every != 0)
            pacer_reply(&link->pacer, link->replies[link->delivered % QUEUE].tag, link->now);
}

static size_t frame_size(const struct link *link)
{
    if (link->pacer.detail == DETAIL_LITE)
        return link->lite_frame;
    return link->pacer.has_finer && link->pacer.detail == DETAIL_FULL ? link->octant_frame : link->full_frame;
}

static struct outcome play(struct link *link, int32_t seconds)
{
    struct outcome outcome = {0};
    for (const int64_t end = link->now + (int64_t)seconds * SECOND; link->now < end; link->now += STEP) {
        const enum detail detail = link->pacer.detail;
        deliver(link);
        if (link->now >= link->ticks * SECOND / 60) {
            link->ticks++;
            link->dirty = true;
        }
        if (link->dirty && pacer_wants_bare_question(&link->pacer, link->now))
            transmit(link, 0, true);
        if (link->dirty && pacer_allows(&link->pacer, false, link->now)) {
            const size_t bytes = frame_size(link);
            const int64_t age = transmit(link, bytes, pacer_wants_question(&link->pacer, link->now));
            link->dirty = false;
            outcome.fps++;
            outcome.bytes += (int64_t)bytes;
            outcome.worst_age = age > outcome.worst_age ? age : outcome.worst_age;
        }
        outcome.changes += detail != link->pacer.detail;
    }
    outcome.fps /= seconds;
    return outcome;
}

static struct link link;

TEST(a_fast_distant_link_gets_every_frame_and_the_full_picture)
{
    open_link(&link, 10000, 3000);
    assert_int_equal(play(&link, 3).changes, 0);
    assert_int_equal(play(&link, 10).fps, 60);
}

TEST(a_slow_link_is_kept_busy_but_never_falls_behind)
{
    open_link(&link, 256, 1000);
    play(&link, 3);
    const struct outcome outcome = play(&link, 20);
    assert_in_range(outcome.fps, 28, 32);
    assert_in_range(outcome.worst_age, link.delay, 300000);
    assert_int_equal(link.pacer.detail, DETAIL_FULL);
}

TEST(a_nearby_terminal_is_asked_less_often_but_a_slow_one_is_still_paced)
{
    open_link(&link, 100000, 1000);
    link.delay = 200;
    assert_int_equal(play(&link, 10).fps, 60);
    assert_in_range(link.sent, 40, 60);
    link.bytes_a_second = 32000;
    play(&link, 3);
    assert_in_range(play(&link, 10).worst_age, 0, 200000);
}

TEST(only_a_nearby_terminal_that_keeps_up_has_room_to_spare)
{
    open_link(&link, 100000, 1000);
    play(&link, 5);
    assert_false(pacer_has_room_to_spare(&link.pacer));

    open_link(&link, 100000, 1000);
    link.delay = 200;
    play(&link, 5);
    assert_true(pacer_has_room_to_spare(&link.pacer));
    link.bytes_a_second = 32000;
    play(&link, 3);
    assert_false(pacer_has_room_to_spare(&link.pacer));
}

TEST(a_very_slow_link_goes_lite_and_comes_back_when_it_recovers)
{
    open_link(&link, 56, 1000);
    assert_int_equal(play(&link, 30).changes, 1);
    link.bytes_a_second *= 100;
    assert_int_equal(play(&link, 15).changes, 1);
    assert_int_equal(link.pacer.detail, DETAIL_FULL);
}

TEST(a_link_that_carries_only_the_lite_picture_does_not_flap)
{
    open_link(&link, 200, 2000);
    link.lite_frame = 300;
    play(&link, 120);
    assert_in_range(play(&link, 240).changes, 0, 6);
}

TEST(octants_give_way_to_half_blocks_before_the_picture_goes_lite_and_come_back_last)
{
    open_link(&link, 512, 1000);
    link.pacer.has_finer = true;
    assert_int_equal(play(&link, 6).changes, 1);
    assert_int_equal(link.pacer.detail, DETAIL_HALF_BLOCKS);
    assert_in_range(play(&link, 8).fps, 58, 60);
    play(&link, 300);
    assert_in_range(play(&link, 600).changes, 0, 4);

    open_link(&link, 56, 1000);
    link.pacer.has_finer = true;
    assert_int_equal(play(&link, 30).changes, 2);
    assert_int_equal(link.pacer.detail, DETAIL_LITE);
    link.bytes_a_second *= 100;
    assert_int_equal(play(&link, 30).changes, 2);
    assert_int_equal(link.pacer.detail, DETAIL_FULL);
}

TEST(lost_replies_do_not_freeze_the_picture)
{
    open_link(&link, 10000, 1000);
    link.lose_every = 3;
    play(&link, 5);
    assert_in_range(play(&link, 10).fps, 55, 60);
}

TEST(a_longer_route_is_learned)
{
    open_link(&link, 10000, 1000);
    play(&link, 3);
    link.delay = 400000;
    play(&link, 20);
    assert_in_range(play(&link, 10).fps, 55, 60);
}

TEST(a_terminal_that_never_answers_gets_thirty_frames_and_never_stalls)
{
    open_link(&link, 10000, 1000);
    link.answers = false;
    play(&link, 2);
    assert_in_range(play(&link, 10).fps, 29, 30);
    assert_false(pacer_is_stalled(&link.pacer, link.now) || link.pacer.detail != DETAIL_FULL);
}

TEST(a_terminal_that_stops_answering_stalls_until_it_answers_or_a_key_comes)
{
    for (int32_t by_key = 0; by_key <= 1; by_key++) {
        open_link(&link, 10000, 1000);
        play(&link, 3);
        link.answers = false;
        play(&link, 1);
        assert_false(pacer_is_stalled(&link.pacer, link.now));
        assert_int_equal(play(&link, 9).bytes, 0);
        assert_true(pacer_is_stalled(&link.pacer, link.now));
        if (by_key)
            pacer_key_heard(&link.pacer, link.now);
        link.answers = !by_key;
        assert_true(play(&link, 5).fps >= 29);
        assert_false(pacer_is_stalled(&link.pacer, link.now) || link.pacer.detail != DETAIL_FULL);
    }
}

TEST(the_frame_rate_and_the_cap_are_kept)
{
    static const int32_t rates[] = {1, 7, 24, 30, 45, 59};
    for (size_t i = 0; i < sizeof rates / sizeof *rates; i++) {
        open_link(&link, 10000, 1000);
        link.pacer.fps = rates[i];
        play(&link, 4);
        assert_in_range(play(&link, 10).fps, rates[i] - (rates[i] > 1), rates[i]);
        assert_int_equal(link.pacer.detail, DETAIL_FULL);
    }
    open_link(&link, 10000, 1000);
    link.pacer.max_kbps = 200;
    play(&link, 3);
    assert_in_range(play(&link, 20).bytes * 8 / 20, 190000, 200500);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fast_distant_link_gets_every_frame_and_the_full_picture),
        cmocka_unit_test(a_slow_link_is_kept_busy_but_never_falls_behind),
        cmocka_unit_test(a_nearby_terminal_is_asked_less_often_but_a_slow_one_is_still_paced),
        cmocka_unit_test(only_a_nearby_terminal_that_keeps_up_has_room_to_spare),
        cmocka_unit_test(a_very_slow_link_goes_lite_and_comes_back_when_it_recovers),
        cmocka_unit_test(a_link_that_carries_only_the_lite_picture_does_not_flap),
        cmocka_unit_test(octants_give_way_to_half_blocks_before_the_picture_goes_lite_and_come_back_last),
        cmocka_unit_test(lost_replies_do_not_freeze_the_picture),
        cmocka_unit_test(a_longer_route_is_learned),
        cmocka_unit_test(a_terminal_that_never_answers_gets_thirty_frames_and_never_stalls),
        cmocka_unit_test(a_terminal_that_stops_answering_stalls_until_it_answers_or_a_key_comes),
        cmocka_unit_test(the_frame_rate_and_the_cap_are_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
