/* --rules, --ship and --heat. */
#include "app/options_words.h"

#include <ctype.h>
#include <string.h>

static bool read_rules(struct options *options, const char *word, struct problem *why)
{
    const struct mode *mode = options->mode;
    if (!mode)
        problem_append(why, "--rules needs a mode, since each game has its own versions");
    else if (!text_to_integer(word, 1, mode->rules_version, &options->setup.rules))
        problem_append(why, "--rules: '%s' is not a version of %s, whose newest is %d", shown(word).text,
                       mode->id, mode->rules_version);
    return options->setup.rules > 0 && why->text[0] == '\0';
}

static bool read_ship(struct variants variants, const char *word, size_t length, int32_t *out,
                      struct problem *why)
{
    struct shown id = shown(word);
    id.text[length < sizeof id.text ? length : sizeof id.text - 1] = '\0';
    for (char *letter = id.text; *letter != '\0'; letter++)
        *letter = (char)tolower((uint8_t)*letter);
    *out = variants_find_ship(variants, id.text);
    if (*out >= 0)
        return true;
    problem_append(why, "--ship: '%s' is not ", id.text);
    for (int32_t i = 0; i < variants.ship_count; i++)
        problem_append_choice(why, variants.ships[i].id, (size_t)i, (size_t)variants.ship_count);
    return false;
}

/* One name serves both players. */
static bool read_ships(struct options *options, struct variants variants, const char *word,
                       struct problem *why)
{
    const char *comma = strchr(word, ','), *second = comma ? comma + 1 : word;
    if (comma && (options->setup.players == 1 || options->lobby_request != LOBBY_REQUEST_NONE)) {
        problem_append(why, "--ship: two ships need --players 2, at one keyboard");
        return false;
    }
    return read_ship(variants, word, strcspn(word, ","), &options->setup.ships[0], why) &&
           read_ship(variants, second, strlen(second), &options->setup.ships[1], why);
}

static bool read_heat(struct options *options, struct variants variants, const struct words *words,
                      struct problem *why)
{
    struct setup *setup = &options->setup;
    if (!text_to_integer(words->of[FLAG_HEAT], 0, variants.most_heat, &setup->heat)) {
        problem_append(why, "--heat: '%s' is not a number from 0 to %d", shown(words->of[FLAG_HEAT]).text,
                       variants.most_heat);
        return false;
    }
    const enum difficulty difficulty = difficulty_of_heat(variants, setup->heat);
    if (words->of[FLAG_DIFFICULTY] && setup->difficulty != difficulty) {
        problem_append(why, "--heat %d is %s, so it cannot go with --difficulty %s", setup->heat,
                       difficulty_name(difficulty), difficulty_name(setup->difficulty));
        return false;
    }
    setup->difficulty = difficulty;
    return true;
}

bool read_variant_flags(struct options *options, const struct words *words, struct problem *why)
{
    const enum flag_id flag = words->of[FLAG_SHIP] ? FLAG_SHIP : FLAG_HEAT;
    options->has_ship = words->of[FLAG_SHIP] != NULL;
    options->has_heat = words->of[FLAG_HEAT] || words->of[FLAG_DIFFICULTY];
    if (words->of[FLAG_RULES] && !read_rules(options, words->of[FLAG_RULES], why))
        return false;
    if (!words->of[flag])
        return true;
    const struct variants variants = mode_variants(options->mode, options->setup.rules);
    if (!variants_exist(variants)) {
        problem_append(why, "--%s: %s has no choice of ship or heat%s", all_flags[flag].name,
                       options->mode->id, options->mode->variants ? " under those rules" : "");
        return false;
    }
    return (!words->of[FLAG_SHIP] || read_ships(options, variants, words->of[FLAG_SHIP], why)) &&
           (!words->of[FLAG_HEAT] || read_heat(options, variants, words, why));
}
