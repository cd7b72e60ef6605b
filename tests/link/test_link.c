/* Two ends of a link in one process. */
#include "base/numbers.h"
#include "link/link.h"
#include "support/check.h"
#include "util/sockets.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static struct link near, far;
static int wire[2];

static int connect_ends(void **state)
{
    (void)state;
    assert_true(socket_pair(wire));
    link_open(&near, wire[0], wire[0], 0);
    link_open(&far, wire[1], wire[1], 0);
    return 0;
}

static int close_ends(void **state)
{
    (void)state;
    link_close(&near);
    link_close(&far);
    return close(wire[0]) | close(wire[1]);
}

static void pump(int32_t turns)
{
    struct link_frame frame;
    for (int32_t turn = 0; turn < 2 * turns; turn++) {
        struct link *link = turn % 2 == 0 ? &near : &far;
        link_read(link, 0);
        assert_false(link_next_frame(link, &frame));
        link_flush(link, 0);
    }
}

/* The sockets that the two owners' programs would hold. */
struct joined {
    int near, far;
};

static struct joined join(void)
{
    int here[2] = {-1, -1}, there[2] = {-1, -1};
    const uint8_t stream = link_free_stream(&near, true);
    assert_true(socket_pair(here) && socket_pair(there) && link_may_accept(&far, stream, false));
    link_attach(&near, stream, here[1]);
    link_attach(&far, stream, there[1]);
    return (struct joined){here[0], there[0]};
}

TEST(a_reader_that_is_stuck_holds_up_no_other_stream_and_loses_nothing)
{
    const struct joined stuck = join(), lively = join();
    uint32_t written = 0, word = 0;
    for (int32_t turn = 0; turn < 400; turn++, pump(1))
        while (write(stuck.near, &written, sizeof written) > 0)
            written++;
    assert_true(write(stuck.near, &written, sizeof written) < 0);
    assert_int_equal(write(lively.near, "ping", 4), 4);
    pump(2);
    assert_int_equal(read(lively.far, &word, 4), 4);
    assert_memory_equal(&word, "ping", 4);

    close(stuck.near);
    uint32_t *words = malloc(4 * (size_t)written + 1);
    size_t size = 0;
    for (ssize_t count; (count = read(stuck.far, (char *)words + size, 4 * (size_t)written + 1 - size)) != 0;
         pump(1))
        size += count > 0 ? (size_t)count : 0;
    assert_int_equal(size, 4 * (size_t)written);
    for (uint32_t i = 0; i < written; i++)
        assert_int_equal(words[i], i);
    free(words);
    assert_int_equal(close(stuck.far) | close(lively.near) | close(lively.far), 0);
}

TEST(a_stream_is_free_again_whichever_end_closes_it)
{
    for (int32_t round = 0; round < 3 * LINK_STREAMS; round++) {
        const struct joined joined = join();
        if (round % 3 != 0)
            close(joined.near);
        if (round % 3 != 1)
            close(joined.far);
        pump(3);
        assert_int_equal(link_free_stream(&near, true), 1);
        if (round % 3 != 2)
            close(round % 3 == 0 ? joined.near : joined.far);
    }
    assert_true(near.status == LINK_OPEN && far.status == LINK_OPEN);
}

TEST(parcels_of_every_size_up_to_the_limit_arrive_whole)
{
    static const size_t sizes[] = {0, 1, MAX_PAYLOAD, MAX_PAYLOAD + 1, MAX_PARCEL};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        struct parcel parcel = {malloc(sizes[i] + 1), sizes[i]};
        for (size_t at = 0; at < parcel.size; at++)
            parcel.data[at] = (char)(at % 101);
        assert_true(link_send_parcel(&near, parcel));
        for (int32_t turn = 0; !link_take_parcel(&far, &parcel); turn++, pump(1))
            assert_true(turn < 10000);
        assert_int_equal(parcel.size, sizes[i]);
        for (size_t at = 0; at < parcel.size; at++)
            assert_int_equal(parcel.data[at], at % 101);
        free(parcel.data);
    }
    assert_false(link_send_parcel(&near, (struct parcel){NULL, MAX_PARCEL + 1}));
}

TEST(an_end_that_sends_past_a_limit_is_refused)
{
    for (int32_t of_parcel = 0; of_parcel < 2; of_parcel++) {
        const struct joined joined = join();
        const uint8_t frame[3 + MAX_PAYLOAD] = {FRAME_DATA, of_parcel ? 0 : 1, MAX_PAYLOAD};
        pump(1);
        for (size_t sent = 0; far.status == LINK_OPEN; sent += MAX_PAYLOAD) {
            assert_true(sent <= MAX_PARCEL);
            assert_int_equal(write(wire[0], frame, sizeof frame), sizeof frame);
            link_read(&far, 0);
            link_next_frame(&far, &(struct link_frame){.stream = 0});
        }
        assert_int_equal(far.status, LINK_INVALID);
        assert_int_equal(close(joined.near) | close(joined.far) | close_ends(NULL) | connect_ends(NULL), 0);
    }
}

#define LINK_TEST(test) cmocka_unit_test_setup_teardown(test, connect_ends, close_ends)

int main(void)
{
    const struct CMUnitTest tests[] = {
        LINK_TEST(a_reader_that_is_stuck_holds_up_no_other_stream_and_loses_nothing),
        LINK_TEST(a_stream_is_free_again_whichever_end_closes_it),
        LINK_TEST(parcels_of_every_size_up_to_the_limit_arrive_whole),
        LINK_TEST(an_end_that_sends_past_a_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
