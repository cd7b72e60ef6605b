#include "lobby/message.h"

#include <string.h>

enum { HEAD = 2, LAST_DAY = 99991231 };

/* One walk over a message's fields serves for writing and for reading, so that the two cannot differ. */
struct codec {
    uint8_t *out;      /* when writing */
    const uint8_t *in; /* when reading */
    size_t at, end;
    bool failed;
};

static void code_byte(struct codec *codec, uint8_t *byte)
{
    codec->failed |= codec->at == codec->end;
    if (codec->failed)
        *byte = 0;
    else if (codec->in)
        *byte = codec->in[codec->at++];
    else
        codec->out[codec->at++] = *byte;
}

static void code_uint64(struct codec *codec, uint64_t *value)
{
    uint64_t read = 0;
    uint8_t byte = 0x80;
    for (uint32_t shift = 0; shift < 64 && (byte & 0x80); shift += 7) {
        const uint64_t rest = *value >> shift;
        byte = (uint8_t)((rest & 0x7f) | (rest > 0x7f ? 0x80 : 0));
        code_byte(codec, &byte);
        read |= (uint64_t)(byte & 0x7f) << shift;
    }
    *value = read;
}

static void code_number(struct codec *codec, int32_t *value, int32_t low, int32_t high)
{
    uint64_t above = (uint64_t)((int64_t)clamp(*value, low, high) - low);
    code_uint64(codec, &above);
    codec->failed |= above > (uint64_t)((int64_t)high - low);
    *value = codec->failed ? low : (int32_t)(low + (int64_t)above);
}

static void code_flag(struct codec *codec, bool *flag)
{
    int32_t number = *flag;
    code_number(codec, &number, 0, 1);
    *flag = number != 0;
}

static void code_text(struct codec *codec, char *text, size_t size)
{
    int32_t length = (int32_t)strlen(text);
    code_number(codec, &length, 0, (int32_t)size - 1);
    for (int32_t i = 0; i < length; i++)
        code_byte(codec, (uint8_t *)&text[i]);
    text[length] = '\0';
}

static void code_name(struct codec *codec, struct name *name)
{
    code_text(codec, name->text, sizeof name->text);
    if (codec->in)
        *name = name_from_text(name->text);
}

/* Commands hold only whole units. */
static void code_aim(struct codec *codec, fixed *aim)
{
    int32_t units = fixed_round(*aim);
    code_number(codec, &units, -FARTHEST_AIM, FARTHEST_AIM);
    *aim = FIXED(units);
}

static void code_command(struct codec *codec, struct command *command)
{
    int32_t bits = command->aiming << BUTTON_COUNT;
    for (int32_t button = 0; button < BUTTON_COUNT; button++)
        bits |= command->held[button] << button;
    code_number(codec, &bits, 0, (2 << BUTTON_COUNT) - 1);
    for (int32_t button = 0; button < BUTTON_COUNT; button++)
        command->held[button] = bits >> button & 1;
    command->aiming = bits >> BUTTON_COUNT;
    if (command->aiming) {
        code_aim(codec, &command->aim.x);
        code_aim(codec, &command->aim.y);
    }
}

static void code_listing(struct codec *codec, struct listing *listing)
{
    code_number(codec, &listing->protocol, 0, INT32_MAX);
    if (codec->in && listing->protocol != LOBBY_PROTOCOL) {
        codec->at = codec->end;
        return;
    }
    code_text(codec, listing->mode, sizeof listing->mode);
    code_number(codec, &listing->rules, 1, INT16_MAX);
    code_number(codec, &listing->difficulty, 0, DIFFICULTY_COUNT - 1);
    code_number(codec, &listing->players, 1, MAX_PLAYERS);
    code_number(codec, &listing->level, 1, INT16_MAX);
    code_number(codec, &listing->score, -MAX_SCORE, MAX_SCORE);
    code_uint64(codec, &listing->id);
    for (size_t player = 0; player < MAX_PLAYERS; player++)
        code_name(codec, &listing->names[player]);
    code_number(codec, &listing->host_seat, 0, MAX_PLAYERS - 1);
    code_number(codec, &listing->open_seat, 0, NO_SEAT);
    code_number(codec, &listing->open_for_seconds, 0, INT32_MAX);
    code_number(codec, &listing->spectators, 0, MAX_SPECTATORS);
    code_number(codec, &listing->state, 0, LISTING_OVER);
    code_number(codec, &listing->paused_by, 0, NO_SEAT);
    code_number(codec, &listing->ticks, 0, MAX_LOG_TICKS);
    code_number(codec, &listing->countdown, 0, OPENING_TICKS);
    code_number(codec, &listing->countdowns, 0, INT8_MAX);
}

static void code_setup(struct codec *codec, struct setup *setup)
{
    int32_t difficulty = (int32_t)setup->difficulty;
    int32_t ticks_played = (int32_t)setup->resume.ticks_played;
    code_uint64(codec, &setup->seed);
    code_number(codec, &difficulty, 0, DIFFICULTY_COUNT - 1);
    code_number(codec, &setup->players, 1, MAX_PLAYERS);
    code_number(codec, &setup->level, 1, INT16_MAX);
    code_number(codec, &setup->rules, 1, INT16_MAX);
    code_number(codec, &setup->daily, 0, LAST_DAY);
    code_number(codec, &setup->heat, 0, INT8_MAX);
    for (size_t player = 0; player < MAX_PLAYERS; player++)
        code_number(codec, &setup->ships[player], 0, INT8_MAX);
    code_number(codec, &setup->resume.level, 0, INT16_MAX);
    code_number(codec, &setup->resume.score, -MAX_SCORE, MAX_SCORE);
    code_number(codec, &ticks_played, 0, INT32_MAX / 2);
    for (size_t i = 0; i < MAX_SAVE_FIELDS; i++)
        code_number(codec, &setup->resume.values[i], INT32_MIN, INT32_MAX);
    setup->difficulty = (enum difficulty)difficulty;
    setup->resume.ticks_played = (uint32_t)ticks_played;
}

static void code_fields(struct codec *codec, struct message *message)
{
    switch (message->kind) {
    case MESSAGE_LISTING:
        code_listing(codec, &message->listing);
        break;
    case MESSAGE_JOIN:
    case MESSAGE_VOUCH:
        code_name(codec, &message->name);
        code_number(codec, &message->ship, 0, INT8_MAX);
        break;
    case MESSAGE_START:
        code_setup(codec, &message->start.info.setup);
        code_flag(codec, &message->start.info.practice);
        code_uint64(codec, &message->start.info.id);
        code_number(codec, &message->start.seat, 0, NO_SEAT);
        break;
    case MESSAGE_MARKER:
        code_number(codec, &message->marker.kind, 0, MARKER_AUTOPILOT);
        code_uint64(codec, &message->marker.value);
        break;
    case MESSAGE_TICKS:
        code_number(codec, &message->ticks.count, 1, MAX_TICKS_PER_MESSAGE);
        for (size_t player = 0; player < MAX_PLAYERS; player++)
            code_command(codec, &message->ticks.commands[player]);
        break;
    case MESSAGE_COMMAND:
        code_number(codec, &message->command.tick, 0, MAX_LOG_TICKS);
        code_command(codec, &message->command.command);
        break;
    case MESSAGE_PING:
        code_number(codec, &message->ping.beat, 0, INT32_MAX / 2);
        code_number(codec, &message->ping.clock, -OPENING_TICKS, MAX_LOG_TICKS);
        break;
    case MESSAGE_CHECK:
        code_number(codec, &message->check.at, 0, MAX_LOG_TICKS);
        code_uint64(codec, &message->check.value);
        break;
    case MESSAGE_CLOSE:
        code_number(codec, &message->reason, 0, CLOSE_INVALID);
        break;
    default:
        break;
    }
}

bool listing_holds_seat_for(const struct listing *listing, const struct name *name)
{
    return listing->state == LISTING_HOLDING &&
           strcmp(listing->names[other_seat(listing->host_seat)].text, name->text) == 0;
}

size_t message_encode(const struct message *message, uint8_t bytes[MAX_MESSAGE_SIZE])
{
    struct message copy = *message;
    struct codec codec = {.out = bytes, .at = HEAD, .end = MAX_MESSAGE_SIZE};
    code_fields(&codec, &copy);
    bytes[0] = (uint8_t)message->kind;
    bytes[1] = (uint8_t)(codec.at - HEAD);
    return codec.at;
}

enum decoding message_decode(struct message *message, const uint8_t *bytes, size_t length, size_t *used)
{
    if (length > 0 && bytes[0] >= MESSAGE_KINDS)
        return DECODING_FAILED;
    if (length < HEAD || length < (size_t)HEAD + bytes[1])
        return DECODING_NEEDS_MORE;
    struct codec codec = {.in = bytes, .at = HEAD, .end = (size_t)HEAD + bytes[1]};
    memset(message, 0, sizeof *message);
    message->kind = (enum message_kind)bytes[0];
    code_fields(&codec, message);
    *used = codec.end;
    return codec.failed || codec.at != codec.end ? DECODING_FAILED : DECODED;
}
