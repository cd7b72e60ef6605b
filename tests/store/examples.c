#include "store/examples.h"

#include "base/text.h"
#include "support/check.h"

#include <string.h>

static const struct control controls[] = {
    [DUEL_LEFT] = {ACTION_LEFT, "Move left", {K_LEFT, 'a'}, 0},
    [DUEL_RIGHT] = {ACTION_RIGHT, "Move right", {K_RIGHT, 'd'}, 0},
    [DUEL_FIRE] = {ACTION_FIRE, "Fire", {K_SPACE}, 0},
    [DUEL_P2_FIRE] = {ACTION_FIRE, "Fire", {'q'}, 1},
};

const struct mode duel = {.id = "duel",
                          .title = "Duel",
                          .rules_version = 1,
                          .max_players = 2,
                          .has_survival = true,
                          .controls = {.list = controls, .count = COUNT_OF(controls)}};

const struct mode trek = {.id = "trek",
                          .title = "Trek",
                          .level_name = "room",
                          .last_level = 3,
                          .rules_version = 1,
                          .max_players = 1,
                          .controls = {.list = controls, .count = DUEL_P2_FIRE},
                          .save_fields = {{"life", 1, 100}, {"ammo", 0, 999}}};

static const struct mode *const modes[] = {[DUEL] = &duel, [TREK] = &trek};
const struct mode_list example_modes = {modes, COUNT_OF(modes)};
const struct table_id duel_table = {DUEL, DIFFICULTY_NORMAL, 1, 0, 1};
const struct save example_save = {
    {.level = 2, .score = 300, .ticks_played = 5400, .values = {85, 12}}, DIFFICULTY_HARD, UINT64_MAX};

struct score_entry example_entry(const char *name, int32_t score, uint32_t ticks, uint64_t run)
{
    struct score_entry entry = {.score = score, .ticks_played = ticks, .date = {"2031-05-04"}, .run = run};
    snprintf(entry.name.text, sizeof entry.name.text, "%s", name);
    return entry;
}

static void add(struct sample *sample, const char *data, size_t size)
{
    assert_true(sample->size + size < sizeof sample->data);
    memcpy(sample->data + sample->size, data, size);
    sample->size += size;
}

struct sample sample_of(const char *text)
{
    struct sample sample = {.size = 0};
    add(&sample, text, strlen(text));
    return sample;
}

struct sample sample_read(const char *path)
{
    struct sample sample = {.size = 0};
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    sample.size = fread(sample.data, 1, sizeof sample.data - 1, file);
    assert_true(feof(file));
    fclose(file);
    return sample;
}

void sample_write(const struct sample *sample, const char *path)
{
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fwrite(sample->data, 1, sample->size, file);
    assert_int_equal(fclose(file), 0);
}

struct sample sample_replace(struct sample sample, const char *old, const char *with)
{
    struct sample out = {.size = 0};
    const char *at = sample.data;
    assert_non_null(strstr(at, old));
    for (const char *found; (found = strstr(at, old)) != NULL; at = found + strlen(old)) {
        add(&out, at, (size_t)(found - at));
        add(&out, with, strlen(with));
    }
    add(&out, at, strlen(at));
    return out;
}

struct sample sample_to_utf16(struct sample sample, bool big_endian)
{
    struct sample out = {.size = 0};
    const char *text = sample.data;
    for (uint32_t character = 0xfeff; character != 0; character = utf8_next(&text)) {
        const char halves[] = {(char)(character & 0xff), (char)(character >> 8)};
        add(&out, &halves[big_endian], 1);
        add(&out, &halves[!big_endian], 1);
    }
    return out;
}

struct sample sample_of_settings(const struct settings *settings)
{
    struct sample sample = {.size = 0};
    FILE *out = fmemopen(sample.data, sizeof sample.data - 1, "w");
    assert_non_null(out);
    settings_print(settings, example_modes, out);
    assert_int_equal(fclose(out), 0);
    sample.size = strlen(sample.data);
    return sample;
}

bool samples_equal(struct sample a, struct sample b)
{
    return a.size == b.size && memcmp(a.data, b.data, a.size) == 0;
}
