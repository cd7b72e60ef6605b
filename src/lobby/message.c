#include "lobby/message.h"

#include <string.h>

enum { HEAD = 2, AIM_LIMIT = FIXED(FARTHEST_AIM), LAST_DAY = 99991231 };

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
        code_number(codec, &command->aim.x, -AIM_LIMIT, AIM_LIMIT);
        code_number(codec, &command->aim.y, -AIM_LIMIT, AIM_LIMIT);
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
    code_number(codec, &listing->open_seat, 0, NO_SEAT);
    code_number(codec, &listing->open_for_seconds, 0, INT32_MAX);
    code_number(codec, &listing->watchers, 0, MAX_WATCHERS);
    code_number(codec, &listing->state, 0, LISTING_OVER);
    code_number(codec, &listing->paused_by, 0, MAX_PLAYERS - 1);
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
    code_number(codec, &setup->resume.level, 0, INT16_MAX);
    code_number(codec, &setup->resume.score, -MAX_SCORE, MAX_SCORE);
    code_number(codec, &ticks_played, 0, INT32_MAX / 2);
    for (size_t i = 0; i < MAX_SAVE_FIELDS; i++)
        code_number(codec, &setup->resume.values[i], INT32_MIN, INT32_MAX);
    setup->difficulty = (enum difficulty)difficulty;
    setup->resume.ticks_played = (uint32_t)ticks_played;
}

/* Numbers that end a message. Those after the last that is not 0 are left out, as in a game with no ships. */
static void code_last_numbers(struct codec *codec, int32_t *const values[], size_t count)
{
    while (!codec->in && count > 0 && *values[count - 1] == 0)
        count--;
    for (size_t i = 0; i < count && (!codec->in || codec->at < codec->end); i++)
        code_number(codec, values[i], 0, INT8_MAX);
}

static void code_start(struct codec *codec, struct run_info *info, int32_t *seat)
{
    struct setup *setup = &info->setup;
    int32_t *const variant[] = {&setup->heat, &setup->ships[0], &setup->ships[1]};
    code_setup(codec, setup);
    code_flag(codec, &info->practice);
    code_uint64(codec, &info->id);
    code_number(codec, seat, 0, NO_SEAT);
    code_last_numbers(codec, variant, COUNT_OF(variant));
}

static void code_fields(struct codec *codec, struct message *message)
{
    switch (message->kind) {
    case MESSAGE_LISTING:
        code_listing(codec, &message->listing);
        break;
    case MESSAGE_JOIN:
        code_name(codec, &message->name);
        code_last_numbers(codec, (int32_t *const[]){&message->ship}, 1);
        break;
    case MESSAGE_START:
        code_start(codec, &message->start.info, &message->start.seat);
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
        code_command(codec, &message->command);
        break;
    case MESSAGE_CLOSE:
        code_number(codec, &message->reason, 0, CLOSE_INVALID);
        break;
    default:
        break;
    }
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
