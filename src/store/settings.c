#include "store/settings.h"

#include "base/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#define OFF_OR_ON .choices = {"off", "on"}
#define AUTO_SWITCH .choices = {[SWITCH_AUTO] = "auto", [SWITCH_ON] = "on", [SWITCH_OFF] = "off"}
#define VOLUME .low = 0, .high = 100, .step = 10

static const struct setting table[SETTING_COUNT] = {
    [SETTING_SOUND] = {"sound", "output", .label = "Sound", .help = "Auto plays sound, except over SSH",
                       AUTO_SWITCH},
    [SETTING_MUSIC] = {"sound", "music", .label = "Music", .help = "Music in menus and games", .initial = 1,
                       OFF_OR_ON},
    [SETTING_MUSIC_VOLUME] = {"sound", "music_volume", .label = "Music volume",
                              .help = "How loud the music is", .initial = 60, VOLUME},
    [SETTING_EFFECTS] = {"sound", "effects", .label = "Effects", .help = "Shots, explosions and menu sounds",
                         .initial = 1, OFF_OR_ON},
    [SETTING_EFFECTS_VOLUME] = {"sound", "effects_volume", .label = "Effects volume",
                                .help = "How loud effects are", .initial = 80, VOLUME},
    [SETTING_COLOR] = {"display", "color", "colour", .label = "Colours",
                       .help = "Auto uses all the colours that the terminal has",
                       .choices = {[CHOICE_COLOR_AUTO] = "auto",
                                   [CHOICE_COLOR_24BIT] = "24bit",
                                   [CHOICE_COLOR_256] = "256",
                                   [CHOICE_COLOR_16] = "16",
                                   [CHOICE_COLOR_8] = "8",
                                   [CHOICE_COLOR_MONO] = "mono"}},
    [SETTING_GLYPHS] = {"display", "glyphs", .label = "Glyphs",
                        .help = "Choose a sample that shows a bee, or keep auto",
                        .choices = {[CHOICE_GLYPHS_AUTO] = "auto",
                                    [CHOICE_GLYPHS_BLOCKS] = "blocks",
                                    [CHOICE_GLYPHS_ASCII] = "ascii",
                                    [CHOICE_GLYPHS_OCTANTS] = "octants",
                                    [CHOICE_GLYPHS_PIXELS] = "pixels"}},
    [SETTING_BACKGROUND] =
        {"display", "background", .label = "Background",
         .help = "The terminal's own may be transparent. Use it only if dark",
         .choices = {[CHOICE_BACKGROUND_BLACK] = "black", [CHOICE_BACKGROUND_TERMINAL] = "terminal"}},
    [SETTING_FPS] = {"display", "fps", .label = "Frames a second",
                     .help = "This does not change the game's speed", .initial = 60, .low = 1, .high = 60,
                     .step = 5},
    [SETTING_MAX_KBPS] = {"display", "max_kbps", .label = "Output cap",
                          .help = "Kilobits a second, for slow connections; 0 is no limit", .low = 8,
                          .high = 1000000, .zero_is_off = true},
    [SETTING_REDUCE_MOTION] = {"display", "reduce_motion", .label = "Reduce motion",
                               .help = "Turns off screen shake and flashes", OFF_OR_ON},
    [SETTING_MOVEMENT] = {"controls", "movement", .label = "Movement",
                          .help = "How far a key moves you, in a terminal without key releases",
                          .choices = {[CHOICE_MOVEMENT_NUDGE] = "nudge",
                                      [CHOICE_MOVEMENT_GLIDE] = "glide",
                                      [CHOICE_MOVEMENT_STEP] = "step"}},
    [SETTING_MOUSE] = {"controls", "mouse", .label = "Mouse", .help = "Point and click in menus and games",
                       .initial = 1, OFF_OR_ON},
    [SETTING_AUTOFIRE] = {"controls", "autofire", .label = "Autofire",
                          .help = "Auto: on, if the terminal reports no key releases", AUTO_SWITCH},
    [SETTING_KEYBOARD] = {"controls", "keyboard", .label = "Keyboard",
                          .help = "Auto asks for key releases. If keys go wrong, try plain",
                          .choices = {[CHOICE_KEYBOARD_AUTO] = "auto", [CHOICE_KEYBOARD_PLAIN] = "plain"}},
    [SETTING_SPEED] = {"play", "speed", .label = "Speed, %",
                       .help = "Below 100: not ranked, and no bronze, silver or gold medal", .initial = 100,
                       .low = 50, .high = 100, .step = 10},
    [SETTING_RIVAL] = {"play", "rival", .label = "Rival",
                       .help = "Show whether you are ahead of your best run", .initial = 1, OFF_OR_ON},
    [SETTING_VIA] = {"online", "via", .help = "The arcade or account to play through, as for --via",
                     .longest = 255},
    [SETTING_ADDRESS] = {"arcade", "address", .help = "What visitors give to ssh, as invitations show it",
                         .longest = 100},
    [SETTING_MESSAGE] = {"arcade", "message", .help = "A line for visitors, on the title screen",
                         .longest = 76},
    [SETTING_ACCEPT_RUNS] = {"arcade", "accept_runs", .help = "Take runs that were played on other machines",
                             OFF_OR_ON},
};

void settings_defaults(struct settings *out, struct mode_list modes)
{
    memset(out, 0, sizeof *out);
    for (size_t id = 0; id < SETTING_COUNT; id++)
        out->values[id] = table[id].initial;
    for (size_t i = 0; i < modes.count; i++)
        out->keymaps[i] = keymap_defaults(modes.list[i]);
}

const struct setting *setting_describe(enum setting_id id)
{
    return &table[id];
}

static size_t choice_count(const struct setting *setting)
{
    size_t count = 0;
    while (setting->choices[count])
        count++;
    return count;
}

struct setting_text setting_format(enum setting_id id, int32_t value)
{
    struct setting_text out;
    if (table[id].choices[0])
        snprintf(out.text, sizeof out.text, "%s", table[id].choices[value]);
    else
        snprintf(out.text, sizeof out.text, "%" PRId32, value);
    return out;
}

int32_t setting_step(enum setting_id id, int32_t value, int32_t direction)
{
    const struct setting *setting = &table[id];
    const int32_t choices = (int32_t)choice_count(setting), step = setting->step;
    if (choices > 0)
        return wrap(value + direction, choices);
    if (setting->zero_is_off && direction < 0 && value <= setting->low)
        return 0;
    if (step == 0)
        return clamp(direction > 0 ? value * 2 : value / 2, setting->low, setting->high);
    /* A value from the file may lie between steps. */
    const int32_t next = direction > 0 ? value / step + 1 : floor_div(value - 1, step);
    return clamp(next * step, setting->low, setting->high);
}

static bool means(const char *word, const char *choice)
{
    static const char *const synonyms[][2] = {{"yes", "on"}, {"true", "on"},   {"1", "on"},
                                              {"no", "off"}, {"false", "off"}, {"0", "off"}};
    for (size_t i = 0; i < COUNT_OF(synonyms); i++)
        if (strcasecmp(word, synonyms[i][0]) == 0 && strcmp(choice, synonyms[i][1]) == 0)
            return true;
    return strcasecmp(word, choice) == 0;
}

bool setting_parse(enum setting_id id, const char *word, int32_t *out, struct problem *why)
{
    const struct setting *setting = &table[id];
    const size_t choices = choice_count(setting);
    for (size_t i = 0; i < choices; i++) {
        if (means(word, setting->choices[i])) {
            *out = (int32_t)i;
            return true;
        }
    }
    if (setting->zero_is_off && means(word, "off")) {
        *out = 0;
        return true;
    }
    if (choices == 0 && text_to_integer(word, setting->low, setting->high, out))
        return true;

    why->text[0] = '\0';
    problem_append(why, "'%.60s' is not ", word);
    for (size_t i = 0; i < choices; i++)
        problem_append_choice(why, setting->choices[i], i, choices);
    if (choices == 0)
        problem_append(why, "%sa whole number from %" PRId32 " to %" PRId32,
                       setting->zero_is_off ? "0 or " : "", setting->low, setting->high);
    return false;
}

bool settings_take(struct settings *settings, enum setting_id id, const char *word, struct problem *why)
{
    if (table[id].longest == 0)
        return setting_parse(id, word, &settings->values[id], why);
    int32_t length = 0;
    bool printable = true;
    const char *rest = word;
    for (uint32_t character; (character = utf8_next(&rest)) != 0; length++)
        printable &= character_is_printable(character) && character != REPLACEMENT_CHARACTER;
    why->text[0] = '\0';
    if (!printable)
        problem_append(why, "%s must be printable text, saved as UTF-8", table[id].name);
    else if (length > table[id].longest || strlen(word) >= SETTING_TEXT_SIZE)
        problem_append(why, "%s is too long: it may have %" PRId32 " characters", table[id].name,
                       table[id].longest);
    else
        memcpy(settings->texts[id], word, strlen(word) + 1);
    return why->text[0] == '\0';
}
