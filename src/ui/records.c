#include "ui/records.h"

void records_open(struct records *records, struct mode_list modes)
{
    scores_init(&records->scores, records->paths->scores, modes);
    scores_load(&records->scores, records->problems);
}

struct table_id records_table(const struct records *records, const struct ticket *ticket)
{
    const struct mode_list modes = records->scores.modes;
    size_t mode = 0;
    while (mode + 1 < modes.count && modes.list[mode] != ticket->mode)
        mode++;
    return (struct table_id){mode, ticket->setup.difficulty, ticket->setup.players};
}

/* On a shared host the last name in the file is a stranger's. */
struct name records_name(const struct records *records)
{
    const struct name *last = records->shared_host ? &records->own_name : &records->scores.last_name;
    return last->text[0] != '\0' ? *last : records->login;
}

int32_t records_best(const struct records *records, const struct play *play)
{
    const struct score_table *table = scores_table(&records->scores, records_table(records, &play->ticket));
    const int32_t best = table->count > 0 ? table->entries[0].score : 0;
    return play_keeps(play, KEEP_SCORE) ? max_of(best, play_standing(play).score) : best;
}

int32_t records_rename(struct records *records, const struct play *play, const struct score_entry *entry)
{
    const struct table_id table = records_table(records, &play->ticket);
    scores_record(&records->scores, table, entry, records->problems);
    return score_table_find(scores_table(&records->scores, table), entry->run);
}

int32_t records_enter(struct records *records, const struct play *play, struct score_entry *entry)
{
    const struct standing standing = play_standing(play);
    if (!play_keeps(play, KEEP_SCORE) || standing.score <= 0)
        return 0;
    scores_load(&records->scores, records->problems);
    *entry = (struct score_entry){.name = records_name(records),
                                  .score = standing.score,
                                  .ticks_played = standing.ticks,
                                  .date = records->today,
                                  .run = play->ticket.id};
    const struct score_table *table = scores_table(&records->scores, records_table(records, &play->ticket));
    return score_table_rank(table, entry) > 0 ? records_rename(records, play, entry) : 0;
}

void records_find_save(struct records *records, const struct mode *mode)
{
    records->has_save =
        mode && save_load(&records->save, records->paths->saves, mode, records->problems) == FILE_READ;
}

bool records_save(struct records *records, const struct play *play)
{
    const struct game *game = &play->run.state.game;
    const struct save save = {game->checkpoint, game->difficulty, play->ticket.id};
    return play_keeps(play, KEEP_SAVE) &&
           save_write(&save, records->paths->saves, play->run.mode, records->problems);
}

void records_discard_save(struct records *records, const struct mode *mode)
{
    records->has_save = !save_discard(records->paths->saves, mode, records->problems);
}
