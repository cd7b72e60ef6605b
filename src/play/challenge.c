#include "play/challenge.h"

#include "base/text.h"
#include "play/replay_parts.h"

#include <ctype.h>
#include <string.h>

/* Without I, L, O and U, which are easily misread. */
static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

enum { FORMAT_LETTER = 'M', DIGIT_BITS = 5, RADIX = 1 << DIGIT_BITS, CHECK_DIGITS = 4 };
enum { BODY_DIGITS = MAX_CODE_LENGTH - CHECK_DIGITS, GAME_BITS = 8, LENGTH_BITS = 5, LAST_DAY = 99991231 };
/* The largest prime that the check digits can hold. One wrong digit, or two swapped, changes the remainder.
 */
enum { CHECK_PRIME = 1048573 };

/* One function lists the fields, for both reading and writing. */
struct codec {
    bool reading, failed;
    uint8_t digits[MAX_CODE_LENGTH];
    size_t bits, bit_limit;
};

static uint64_t code_bits(struct codec *codec, uint64_t value, int32_t count)
{
    uint64_t result = 0;
    codec->failed |= codec->bits + (size_t)count > codec->bit_limit;
    for (; count > 0 && !codec->failed; count--, codec->bits++) {
        uint8_t *digit = &codec->digits[codec->bits / DIGIT_BITS];
        const size_t place = DIGIT_BITS - 1 - codec->bits % DIGIT_BITS;
        if (!codec->reading)
            *digit |= (uint8_t)((value >> (count - 1) & 1) << place);
        result = result << 1 | (*digit >> place & 1U);
    }
    return result;
}

static int32_t bits_for(uint32_t value)
{
    return value == 0 ? 0 : 32 - __builtin_clz(value);
}

static bool code_flag(struct codec *codec, bool flag)
{
    return code_bits(codec, flag, 1) != 0;
}

/* In as many bits as the range needs. */
static int32_t code_range(struct codec *codec, int32_t value, int32_t low, int32_t high)
{
    const uint32_t span = (uint32_t)(high - low);
    const uint64_t offset = code_bits(codec, (uint32_t)(value - low), bits_for(span));
    codec->failed |= offset > span;
    return codec->failed ? low : low + (int32_t)offset;
}

/* Its length, and then its bits but the highest. */
static int32_t code_count(struct codec *codec, int32_t value)
{
    const int32_t length = (int32_t)code_bits(codec, (uint32_t)bits_for((uint32_t)value), LENGTH_BITS);
    return length == 0 ? 0 : 1 << (length - 1) | (int32_t)code_bits(codec, (uint32_t)value, length - 1);
}

static int32_t code_score(struct codec *codec, int32_t score)
{
    const bool negative = code_flag(codec, score < 0);
    const int32_t size = code_count(codec, magnitude(score));
    codec->failed |= size > MAX_SCORE;
    return negative ? -size : size;
}

/* From its id, since its place among the games may change. */
static uint64_t game_number(const struct mode *mode)
{
    return seal_value(seal_add(0, mode->id)) % (1U << GAME_BITS);
}

static void code_save_point(struct codec *codec, const struct mode *mode, struct setup *setup)
{
    struct checkpoint *resume = &setup->resume;
    if (!mode_has_saves(mode) || !code_flag(codec, resume->level > 0))
        return;
    resume->level = setup->level;
    resume->score = code_score(codec, resume->score);
    resume->ticks_played = (uint32_t)code_count(codec, (int32_t)resume->ticks_played);
    for (size_t i = 0; i < MAX_SAVE_FIELDS && mode->save_fields[i].name; i++)
        resume->values[i] =
            code_range(codec, resume->values[i], mode->save_fields[i].low, mode->save_fields[i].high);
}

static void code_setup(struct codec *codec, const struct mode *mode, struct setup *setup)
{
    const struct variants variants = mode_variants(mode, setup->rules);
    setup->players = code_range(codec, setup->players, 1, MAX_PLAYERS);
    if (code_flag(codec, setup->daily != 0)) {
        setup->daily = code_range(codec, setup->daily, 1, LAST_DAY);
        setup->difficulty = DIFFICULTY_NORMAL;
        setup->level = 1;
        codec->failed |= !mode->daily;
        return;
    }
    setup->difficulty =
        (enum difficulty)code_range(codec, (int32_t)setup->difficulty, 0, DIFFICULTY_SURVIVAL);
    setup->level = code_count(codec, setup->level);
    setup->seed = code_bits(codec, setup->seed, 64);
    for (int32_t player = 0; player < setup->players && variants.ship_count > 0; player++)
        setup->ships[player] = code_range(codec, setup->ships[player], 0, variants.ship_count - 1);
    setup->heat = code_range(codec, setup->heat, 0, variants.most_heat);
    code_save_point(codec, mode, setup);
}

/* All that follows the game and its rules, on which the fields depend. */
static void code_run(struct codec *codec, struct challenge *challenge)
{
    code_setup(codec, challenge->mode, &challenge->setup);
    challenge->score = code_score(codec, challenge->score);
    if (mode_goes_by_time(challenge->mode))
        challenge->winning_ticks = (uint32_t)code_count(codec, (int32_t)challenge->winning_ticks);
    challenge->slowed = code_flag(codec, challenge->slowed);
}

static uint32_t check_value(const uint8_t *digits, size_t count)
{
    uint32_t remainder = 1;
    for (size_t i = 0; i < count; i++)
        remainder = (remainder * RADIX + digits[i]) % CHECK_PRIME;
    return remainder;
}

static uint64_t format_digit(void)
{
    return (uint64_t)(strchr(alphabet, FORMAT_LETTER) - alphabet);
}

struct challenge challenge_of(const struct run_info *info, struct standing end)
{
    const bool timed = mode_goes_by_time(info->mode) && end.phase == PHASE_WON;
    return (struct challenge){info->mode, info->setup, end.score, timed ? end.ticks : 0,
                              info->slowed_to != 0};
}

struct challenge challenge_of_play(const struct play *play)
{
    return challenge_of(&play->info, standing_of(&play->run.state.game));
}

struct challenge_code challenge_format(const struct challenge *challenge)
{
    struct codec codec = {.bit_limit = (size_t)BODY_DIGITS * DIGIT_BITS};
    struct challenge copy = *challenge;
    struct challenge_code code = {""};
    code_bits(&codec, format_digit(), DIGIT_BITS);
    code_bits(&codec, game_number(copy.mode), GAME_BITS);
    code_count(&codec, copy.setup.rules);
    code_run(&codec, &copy);

    const size_t length = (codec.bits + DIGIT_BITS - 1) / DIGIT_BITS;
    codec.bits = length * DIGIT_BITS;
    codec.bit_limit = (size_t)MAX_CODE_LENGTH * DIGIT_BITS;
    code_bits(&codec, check_value(codec.digits, length), CHECK_DIGITS * DIGIT_BITS);
    for (size_t i = 0; i < length + CHECK_DIGITS && !codec.failed; i++)
        code.text[i] = alphabet[codec.digits[i]];
    return code;
}

struct word {
    const char *start, *end;
};

static struct word last_word(const char *text)
{
    struct word word = {text, text};
    for (const char *next = text; *next != '\0';) {
        const char *at = next;
        const uint32_t character = utf8_next(&next);
        if (character == NO_BREAK_SPACE || (character <= ' ' && isspace((int)character)))
            continue;
        word = (struct word){at == word.end ? word.start : at, next};
    }
    return word;
}

/* Every format has the same check digits, so that a typo is never taken for a newer version. */
static bool read_digits(struct codec *codec, struct word word, struct problem *why)
{
    const size_t length = (size_t)(word.end - word.start);
    if (length <= CHECK_DIGITS || length > MAX_CODE_LENGTH) {
        problem_append(why, "this is not a challenge code, which is one word of up to %d letters and digits",
                       MAX_CODE_LENGTH);
        return false;
    }
    for (size_t i = 0; i < length; i++) {
        const char letter = word.start[i];
        const char *place = strchr(alphabet, letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter);
        if (!place) {
            problem_append(why,
                           "character %zu of the code is wrong: codes have digits, and letters "
                           "other than I, L, O and U",
                           i + 1);
            return false;
        }
        codec->digits[i] = (uint8_t)(place - alphabet);
    }
    const size_t body = length - CHECK_DIGITS;
    uint32_t given = 0;
    for (size_t i = body; i < length; i++)
        given = given * RADIX + codec->digits[i];
    codec->bit_limit = body * DIGIT_BITS;
    if (given == check_value(codec->digits, body))
        return true;
    problem_append(why, "the code has a typo, or is cut short: copy it again");
    return false;
}

/* False if it is of a format, a game or rules that this version lacks. */
static bool read_game(struct codec *codec, struct challenge *out, struct mode_list modes)
{
    if (code_bits(codec, 0, DIGIT_BITS) != format_digit())
        return false;
    const uint64_t game = code_bits(codec, 0, GAME_BITS);
    for (size_t i = 0; i < modes.count; i++)
        if (game_number(modes.list[i]) == game)
            out->mode = modes.list[i];
    out->setup.rules = code_count(codec, 0);
    return out->mode && out->setup.rules <= out->mode->rules_version;
}

bool challenge_parse(struct challenge *out, const char *text, struct mode_list modes, struct problem *why)
{
    struct codec codec = {.reading = true};
    *out = (struct challenge){.mode = NULL};
    if (!read_digits(&codec, last_word(text), why))
        return false;
    if (!read_game(&codec, out, modes)) {
        problem_append(why, "the code is from a newer version of the game: upgrade to play it");
        return false;
    }
    code_run(&codec, out);
    const bool all_read = !codec.failed && codec.bit_limit - codec.bits < DIGIT_BITS;
    if (all_read && out->setup.daily != 0)
        out->setup.seed = out->mode->daily->seed(out->setup.daily);
    if (all_read && run_info_is_playable(&(struct run_info){.mode = out->mode, .setup = out->setup}))
        return true;
    problem_append(why, "the code holds a setup that %s does not have", out->mode->id);
    return false;
}
