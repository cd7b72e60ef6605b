/* What is kept of the player's runs, between a play and the files: the score tables and the save point. */
#ifndef UI_RECORDS_H
#define UI_RECORDS_H

#include "play/play.h"
#include "store/paths.h"
#include "store/save.h"
#include "store/scores.h"

/* Starts zeroed. */
struct records {
    const struct paths *paths;
    struct problems *problems;
    bool shared_host;
    struct name login;
    struct name own_name; /* typed since the program started */
    struct date today;
    struct scores scores;
    bool has_save;
    struct save save;
};

/* Once the paths and problems are set. */
void records_open(struct records *records, struct mode_list modes);
struct table_id records_table(const struct records *records, const struct ticket *ticket);
/* The name to offer for the next entry. */
struct name records_name(const struct records *records);
/* The score to beat, which a run that counts may hold itself. */
int32_t records_best(const struct records *records, const struct play *play);

/* Enters the run's score under the name on offer, if it counts. Returns its place in the table, or 0. */
int32_t records_enter(struct records *records, const struct play *play, struct score_entry *entry);
/* Enters it again, under the name that `entry` now has. */
int32_t records_rename(struct records *records, const struct play *play, const struct score_entry *entry);

/* Looks for the mode's save. With no mode there is none. */
void records_find_save(struct records *records, const struct mode *mode);
/* Writes the run's last save point, if it may be kept. True if it was written. */
bool records_save(struct records *records, const struct play *play);
void records_discard_save(struct records *records, const struct mode *mode);

#endif
