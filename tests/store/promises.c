#include "store/promises.h"

#include "base/text.h"
#include "store/career.h"
#include "store/document.h"
#include "store/examples.h"
#include "store/moderation.h"
#include "store/public_key.h"
#include "store/receipts.h"
#include "store/roster.h"
#include "store/runs.h"

#include <stdlib.h>
#include <string.h>

static bool is_printable(const char *text)
{
    for (uint32_t character; (character = utf8_next(&text)) != 0;)
        if (!character_is_printable(character))
            return false;
    return true;
}

static bool all_printable(const struct problems *problems)
{
    for (size_t i = 0; i < problems->count; i++)
        if (!is_printable(problems->list[i].text))
            return false;
    return true;
}

static bool bytes_equal(struct bytes a, struct bytes b)
{
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

const char *broken_by_settings(struct bytes bytes)
{
    struct problems problems = {.count = 0};
    struct settings settings;
    settings_parse(&settings, bytes, "file", example_modes, &problems);
    if (!all_printable(&problems))
        return "problems are printable";
    struct sample printed = sample_of_settings(&settings);
    problems.count = 0;
    settings_parse(&settings, sample_bytes(&printed), "file", example_modes, &problems);
    if (problems.count > 0)
        return "the settings in force are valid, with no clash of keys";
    return samples_equal(printed, sample_of_settings(&settings)) ? NULL : "printed settings read back";
}

/* True if all that lies between the texts' common start and common end is on one line of `before`. */
static bool one_line_changed(struct bytes before, struct bytes after)
{
    size_t start = 0, end = before.size, after_end = after.size;
    while (start < end && start < after_end && before.data[start] == after.data[start])
        start++;
    while (end > start && after_end > start && before.data[end - 1] == after.data[after_end - 1])
        end--, after_end--;
    return !memchr(before.data + start, '\n', end - start) && !memchr(before.data + start, '\r', end - start);
}

static const char *broken_by_edit(struct bytes bytes, const struct document *original,
                                  struct document *edited)
{
    struct problems problems = {.count = 0};
    struct settings expected, got;
    struct bytes same = {NULL, 0}, changed = {NULL, 0};
    const bool done = document_encode(edited, &same) &&
                      document_edit(edited, &(struct ini_change){"display", "fps", .value = "7"}) &&
                      document_encode(edited, &changed);
    const bool round_trip = done && bytes_equal(same, bytes);
    settings_parse(&expected, bytes, "file", example_modes, &problems);
    expected.values[SETTING_FPS] = 7;
    settings_parse(&got, changed, "file", example_modes, &problems);
    free(same.data);
    free(changed.data);
    if (!round_trip)
        return "a document turns back into its bytes";
    if (!one_line_changed(original->text, edited->text))
        return "an edit keeps to one line";
    return samples_equal(sample_of_settings(&expected), sample_of_settings(&got))
               ? NULL
               : "an edit changes its own setting and no other";
}

const char *broken_by_editing(struct bytes bytes)
{
    struct problems problems = {.count = 0};
    struct document original, edited = {.text.data = NULL};
    const bool is_text = document_decode(&original, bytes, "file", &problems) &&
                         document_decode(&edited, bytes, "file", &problems);
    const char *broken = is_text ? broken_by_edit(bytes, &original, &edited) : NULL;
    free(original.text.data);
    free(edited.text.data);
    return broken;
}

static bool table_is_sound(const struct score_table *table, const struct score_table *reread)
{
    for (size_t i = 0; i < table->count; i++) {
        const struct score_entry *a = &table->entries[i], *b = &reread->entries[i];
        if (!is_printable(a->name.text) || strcmp(a->name.text, b->name.text) != 0 || a->run != b->run ||
            strcmp(a->partner.text, b->partner.text) != 0 || a->replay != b->replay || a->score != b->score ||
            (i > 0 && a->score > a[-1].score))
            return false;
    }
    return table->count == reread->count;
}

static bool format_scores(const struct scores *scores, struct bytes old, struct bytes *bytes)
{
    FILE *out = open_memstream(&bytes->data, &bytes->size);
    const bool printed = scores_format(scores, old, out);
    return fclose(out) == 0 && printed;
}

const char *broken_by_scores(struct bytes bytes)
{
    static struct scores scores, reread;
    struct problems problems = {.count = 0};
    scores_init(&scores, "file", example_modes);
    if (!scores_parse(&scores, bytes, &problems))
        return problems.count == 1 && all_printable(&problems) ? NULL : "a refusal has one printable problem";
    struct bytes first = {NULL, 0}, second = {NULL, 0};
    scores_init(&reread, "file", example_modes);
    const bool stable = format_scores(&scores, bytes, &first) && scores_parse(&reread, first, &problems) &&
                        format_scores(&reread, first, &second) && bytes_equal(first, second);
    free(first.data);
    free(second.data);
    if (!stable)
        return "written scores read back";
    for (size_t i = 0; i < scores.count; i++)
        if (!table_is_sound(&scores.tables[i], scores_table(&reread, scores.tables[i].id)))
            return "tables are printable, in order, and outlast a rewrite";
    return is_printable(scores.last_name.text) ? NULL : "the last name is printable";
}

static bool within(int32_t value, int32_t low, int32_t high)
{
    return value >= low && value <= high;
}

const char *broken_by_save(struct bytes bytes)
{
    struct problems problems = {.count = 0};
    struct save save;
    if (!save_parse(&save, bytes, "file", &trek, &problems))
        return problems.count == 1 && all_printable(&problems) ? NULL : "a refusal has one printable problem";
    const struct checkpoint *point = &save.checkpoint;
    const bool in_range = within(point->level, 1, 3) && within(point->score, -MAX_SCORE, MAX_SCORE) &&
                          within(point->values[0], 1, 100) && within(point->values[1], 0, 999) &&
                          save.difficulty <= DIFFICULTY_HARD;
    return in_range ? NULL : "a save's values are in range";
}

/* Reads, and prints what was read. */
typedef bool reprint(struct bytes bytes, FILE *out, struct problems *problems);

static const char *broken_by_reprinting(reprint *copy, struct bytes bytes)
{
    struct problems problems = {.count = 0};
    struct bytes copies[2] = {{NULL, 0}, {NULL, 0}};
    size_t made = 0;
    for (bool sound = true; sound && made < COUNT_OF(copies); made += sound) {
        FILE *out = open_memstream(&copies[made].data, &copies[made].size);
        sound = copy(made == 0 ? bytes : copies[0], out, &problems);
        fclose(out);
    }
    const bool stable = made == COUNT_OF(copies) && bytes_equal(copies[0], copies[1]);
    free(copies[0].data);
    free(copies[1].data);
    if (made == 0)
        return problems.count == 1 && all_printable(&problems) ? NULL : "a refusal has one printable problem";
    return stable ? NULL : "what is written reads back";
}

static bool reprint_runs(struct bytes bytes, FILE *out, struct problems *problems)
{
    static struct runs runs;
    return runs_parse(&runs, bytes, "file", example_modes, problems) &&
           runs_format(&runs, bytes, example_modes, out);
}

static bool reprint_career(struct bytes bytes, FILE *out, struct problems *problems)
{
    struct career career = {.count = 0};
    const bool sound = career_parse(&career, bytes, "file", problems);
    career_format(&career, out);
    return sound;
}

const char *broken_by_runs(struct bytes bytes)
{
    return broken_by_reprinting(reprint_runs, bytes);
}

const char *broken_by_career(struct bytes bytes)
{
    return broken_by_reprinting(reprint_career, bytes);
}

static bool reprint_roster(struct bytes bytes, FILE *out, struct problems *problems)
{
    static struct roster roster;
    const bool sound = roster_parse(&roster, bytes, "file", problems);
    roster_format(&roster, out);
    /* The last has no name, or one that is like itself. */
    const struct name *last = roster.count > 0 ? &roster.list[roster.count - 1].name : &(struct name){""};
    return sound && (last->text[0] == '\0' || roster_has_name(&roster, last, 0));
}

const char *broken_by_roster(struct bytes bytes)
{
    return broken_by_reprinting(reprint_roster, bytes);
}

static bool reprint_moderation(struct bytes bytes, FILE *out, struct problems *problems)
{
    static struct moderation moderation;
    const bool sound = moderation_parse(&moderation, bytes, "file", problems);
    moderation_format(&moderation, out);
    return sound;
}

const char *broken_by_moderation(struct bytes bytes)
{
    return broken_by_reprinting(reprint_moderation, bytes);
}

static bool reprint_receipts(struct bytes bytes, FILE *out, struct problems *problems)
{
    static struct receipts receipts;
    const bool sound = receipts_parse(&receipts, bytes, "file", problems);
    receipts_format(&receipts, out);
    return sound;
}

const char *broken_by_receipts(struct bytes bytes)
{
    return broken_by_reprinting(reprint_receipts, bytes);
}

const char *broken_by_public_key(struct bytes bytes)
{
    static struct public_key key;
    if (!public_key_parse(&key, bytes))
        return key.text[0] == '\0' ? NULL : "no key is left after a refusal";
    const char *gap = strchr(key.text, ' ');
    return is_printable(key.text) && gap && gap == strrchr(key.text, ' ') ? NULL
                                                                          : "a key is two printable words";
}

void promise_enforce(promise_check *check, const uint8_t *data, size_t size)
{
    const char *broken = check((struct bytes){(char *)data, size});
    if (broken) {
        fprintf(stderr, "Broken promise: %s\n", broken);
        abort();
    }
}
