#include "store/score_table.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

_Static_assert(MAX_PLAYERS == 2, "an entry has two owners at most");

const char *outcome_name(enum outcome outcome)
{
    static const char *const names[OUTCOME_COUNT] = {[OUTCOME_UNKNOWN] = "unknown",
                                                     [OUTCOME_PLAYING] = "playing",
                                                     [OUTCOME_UNFINISHED] = "unfinished",
                                                     [OUTCOME_CONTINUED] = "continued",
                                                     [OUTCOME_LEFT] = "left",
                                                     [OUTCOME_LOST] = "lost",
                                                     [OUTCOME_WON] = "won"};
    return names[outcome];
}

const char *entry_caveat(const struct score_entry *entry)
{
    if (entry->guests != 0)
        return entry->sent ? "(guest, sent)" : "(guest)";
    return entry->sent ? "(sent)" : "";
}

struct entry_text entry_names(const struct score_entry *entry)
{
    struct entry_text out;
    snprintf(out.text, sizeof out.text, "%s%s%s", entry->name.text,
             entry->partner.text[0] != '\0' ? NAMES_JOINED_BY : "", entry->partner.text);
    return out;
}

struct entry_text entry_reached(const struct score_entry *entry, const struct mode *mode)
{
    struct entry_text out = {""};
    if (entry->outcome == OUTCOME_WON)
        return (struct entry_text){"won"};
    if (entry->outcome == OUTCOME_LOST && !mode->level_name)
        return (struct entry_text){"lost"};
    if (entry->level > 0 && mode->level_name)
        snprintf(out.text, sizeof out.text, "%s %" PRId32, mode->level_name, entry->level);
    return out;
}

struct entry_text entry_ships(const struct score_entry *entry, struct table_id id, const struct mode *mode,
                              int32_t each)
{
    const struct variants variants = mode_variants(mode, id.rules);
    const char *names[MAX_PLAYERS];
    struct entry_text out;
    for (int32_t player = 0; player < MAX_PLAYERS; player++)
        names[player] = variants.ships && entry->ships[player] < variants.ship_count
                            ? variants.ships[entry->ships[player]].name
                            : "";
    if (id.players > 1 && variants_exist(variants))
        snprintf(out.text, sizeof out.text, "%.*s+%.*s", each, names[0], each, names[1]);
    else
        snprintf(out.text, sizeof out.text, "%s", names[0]);
    return out;
}

struct entry_text table_label(struct table_id id, const struct mode *mode)
{
    struct entry_text out;
    const char *difficulty = id.day != 0 ? "daily" : difficulty_name(id.difficulty);
    if (id.rules == mode->rules_version)
        snprintf(out.text, sizeof out.text, "%s", difficulty);
    else
        snprintf(out.text, sizeof out.text, "%s, rules %" PRId32, difficulty, id.rules);
    return out;
}

static bool beats(const struct score_entry *a, const struct score_entry *b)
{
    return a->score != b->score ? a->score > b->score : a->ticks_played < b->ticks_played;
}

int32_t score_table_find(const struct score_table *table, uint64_t run)
{
    for (size_t i = 0; i < table->count; i++)
        if (table->entries[i].run == run)
            return (int32_t)i + 1;
    return 0;
}

bool entry_is_owned_by(const struct score_entry *entry, uint64_t visitor)
{
    return visitor != 0 && (entry->owners[0] == visitor || entry->owners[1] == visitor);
}

/* Whether the visitor has no other run in the table that is as good. */
static bool is_best_of(const struct score_table *table, const struct score_entry *entry, uint64_t visitor)
{
    for (const struct score_entry *other = table->entries; other < table->entries + table->count; other++)
        if (other->run != entry->run && entry_is_owned_by(other, visitor) && !beats(entry, other))
            return false;
    return visitor != 0;
}

/* Takes the visitor from their other entry, which goes if that leaves it to nobody. */
static void disown_others(struct score_table *table, uint64_t run, uint64_t visitor)
{
    for (size_t i = table->count; i-- > 0;) {
        struct score_entry *other = &table->entries[i];
        if (other->run == run || !entry_is_owned_by(other, visitor))
            continue;
        other->owners[0] = other->owners[other->owners[0] == visitor];
        other->owners[1] = 0;
        if (other->owners[0] == 0)
            memmove(other, other + 1, (--table->count - i) * sizeof *other);
    }
}

/* Each of a pair enters the run, knowing only their own number. */
static void settle_owners(struct score_table *table, struct score_entry *entry)
{
    const int32_t own = score_table_find(table, entry->run);
    const uint64_t *earlier = own > 0 ? table->entries[own - 1].owners : entry->owners;
    const uint64_t claims[] = {earlier[0], earlier[1], entry->owners[0], entry->owners[1]};
    entry->owners[0] = entry->owners[1] = 0;
    for (size_t i = 0, count = 0; i < COUNT_OF(claims) && count < MAX_PLAYERS; i++) {
        if (entry_is_owned_by(entry, claims[i]) || !is_best_of(table, entry, claims[i]))
            continue;
        entry->owners[count++] = claims[i];
        disown_others(table, entry->run, claims[i]);
    }
}

static bool stopped_early(const struct score_entry *entry)
{
    return entry->outcome == OUTCOME_UNFINISHED || entry->outcome == OUTCOME_LEFT;
}

/* Of two entries of one run. A score can fall, so one taken at a pause gives way to any from later on. */
static bool replaces(const struct score_entry *entry, const struct score_entry *old)
{
    if (stopped_early(old) && entry->ticks_played > old->ticks_played)
        return true;
    if (entry->score != old->score)
        return entry->score > old->score;
    return !stopped_early(entry) || entry->ticks_played >= old->ticks_played;
}

int32_t score_table_rank(const struct score_table *table, const struct score_entry *entry)
{
    const int32_t own = score_table_find(table, entry->run);
    if (own == 0 && entry->owners[0] != 0 && !is_best_of(table, entry, entry->owners[0]) &&
        !is_best_of(table, entry, entry->owners[1]))
        return 0;
    if (own > 0) {
        const struct score_entry *earlier = &table->entries[own - 1];
        if (!replaces(entry, earlier))
            return 0;
        /* Renaming must not send it behind its equals. */
        if (entry->score == earlier->score && entry->ticks_played == earlier->ticks_played)
            return own;
    }
    int32_t rank = 1;
    for (size_t i = 0; i < table->count; i++)
        rank += table->entries[i].run != entry->run && !beats(entry, &table->entries[i]);
    return rank <= TABLE_SIZE ? rank : 0;
}

int32_t score_table_put(struct score_table *table, const struct score_entry *entry)
{
    struct score_entry copy = *entry; /* it may be one of the table's own */
    const int32_t rank = score_table_rank(table, &copy);
    if (rank == 0)
        return 0;
    /* Only entries below that rank can go. */
    settle_owners(table, &copy);
    const int32_t own = score_table_find(table, copy.run);
    /* Each of a pair knows only whether they are a guest themselves. */
    copy.guests |= own > 0 ? table->entries[own - 1].guests : 0;
    if (own == 0 && table->count < TABLE_SIZE)
        table->count++;
    /* The entries between the new place and the one that is given up each move by one. */
    const size_t to = (size_t)rank - 1, from = own > 0 ? (size_t)own - 1 : table->count - 1;
    if (to < from)
        memmove(&table->entries[to + 1], &table->entries[to], (from - to) * sizeof copy);
    else
        memmove(&table->entries[from], &table->entries[from + 1], (to - from) * sizeof copy);
    table->entries[to] = copy;
    return rank;
}
