#include "store/score_table.h"

#include "sim/command.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

struct date date_from_time(time_t time)
{
    struct date date;
    struct tm local;
    tzset();
    if (!localtime_r(&time, &local) ||
        strftime(date.text, sizeof date.text, "%Y-%m-%d", &local) != sizeof date.text - 1)
        return (struct date){"0000-00-00"};
    return date;
}

bool date_is_well_formed(const char *text)
{
    static const char pattern[] = "0000-00-00";
    for (size_t i = 0; i < sizeof pattern; i++)
        if (pattern[i] == '0' ? !isdigit((uint8_t)text[i]) : text[i] != pattern[i])
            return false;
    return true;
}

struct duration_text duration_format(uint32_t ticks)
{
    struct duration_text out;
    const uint32_t seconds = ticks / TICKS_PER_SECOND, minutes = seconds / 60, hours = minutes / 60;
    if (hours > 0)
        snprintf(out.text, sizeof out.text, "%" PRIu32 ":%02" PRIu32 ":%02" PRIu32, hours, minutes % 60,
                 seconds % 60);
    else
        snprintf(out.text, sizeof out.text, "%" PRIu32 ":%02" PRIu32, minutes, seconds % 60);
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

int32_t score_table_rank(const struct score_table *table, const struct score_entry *entry)
{
    const int32_t own = score_table_find(table, entry->run);
    if (own > 0) {
        const struct score_entry *earlier = &table->entries[own - 1];
        if (entry->score < earlier->score)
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
    const struct score_entry copy = *entry; /* it may be one of the table's own */
    const int32_t rank = score_table_rank(table, &copy), own = score_table_find(table, copy.run);
    if (rank == 0)
        return 0;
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
