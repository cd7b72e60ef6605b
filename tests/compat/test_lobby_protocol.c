/* What was said in protocol 2, which also seeds the lobby's fuzzer, still means the same. */
#include "lobby/message.h"
#include "support/check.h"

#include <stdio.h>

#define SAID(name) "tests/fuzz/seeds/lobby/" name "-2"

/* The last message of each kind. Every message must be written again as it was. */
static struct message last[MESSAGE_KINDS];

static uint32_t kinds_in(const char *path)
{
    uint8_t bytes[2048], again[MAX_MESSAGE_SIZE];
    uint32_t kinds = 0;
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    const size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    for (size_t at = 0, used = 0; at < size; at += used) {
        struct message message;
        assert_int_equal(message_decode(&message, bytes + at, size - at, &used), DECODED);
        assert_int_equal(message_encode(&message, again), used);
        assert_memory_equal(again, bytes + at, used);
        last[message.kind] = message;
        kinds |= 1U << message.kind;
    }
    return kinds;
}

TEST(a_joiner_and_a_spectator_are_understood)
{
    assert_int_equal(kinds_in(SAID("spectator")), 1U << MESSAGE_WATCH | 1U << MESSAGE_ALIVE);
    assert_int_equal(kinds_in(SAID("joiner")),
                     1U << MESSAGE_JOIN | 1U << MESSAGE_COMMAND | 1U << MESSAGE_PAUSE | 1U << MESSAGE_RESUME |
                         1U << MESSAGE_ALIVE | 1U << MESSAGE_PING | 1U << MESSAGE_VOUCH);
    assert_string_equal(last[MESSAGE_JOIN].name.text, "Zoë");
    const struct command *command = &last[MESSAGE_COMMAND].command.command;
    assert_true(last[MESSAGE_JOIN].ship == 1 && last[MESSAGE_COMMAND].command.tick == 2);
    assert_true(command->held[ACTION_FIRE] && command->held[ACTION_UP] && !command->held[ACTION_LEFT]);
}

TEST(a_host_is_understood)
{
    const uint32_t needed = 1U << MESSAGE_LISTING | 1U << MESSAGE_START | 1U << MESSAGE_TICKS;
    assert_int_equal(kinds_in(SAID("to-spectator")) & needed, needed);
    assert_int_equal(last[MESSAGE_START].start.seat, NO_SEAT);
    assert_int_equal(kinds_in(SAID("to-joiner")) & needed, needed);
    const struct listing *listing = &last[MESSAGE_LISTING].listing;
    assert_string_equal(listing->mode, "reef");
    assert_string_equal(listing->names[1].text, "Zoë");
    assert_true(listing->protocol == 2 && listing->id == 42 && listing->players == 2);
    assert_true(last[MESSAGE_START].start.seat == 1 && last[MESSAGE_START].start.info.setup.seed == 7);
    assert_true(last[MESSAGE_TICKS].ticks.commands[1].held[ACTION_FIRE]);
}

TEST(a_host_of_protocol_1_is_known_by_its_number)
{
    uint8_t bytes[MAX_MESSAGE_SIZE];
    struct message message;
    FILE *file = fopen("tests/fuzz/seeds/lobby/to-joiner-1", "rb");
    assert_non_null(file);
    const size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    assert_int_equal(message_decode(&message, bytes, size, &(size_t){0}), DECODED);
    assert_true(message.kind == MESSAGE_LISTING && message.listing.protocol == 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_joiner_and_a_spectator_are_understood),
        cmocka_unit_test(a_host_is_understood),
        cmocka_unit_test(a_host_of_protocol_1_is_known_by_its_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
