#include "tables/desk.h"

#include "arcade/login_slots.h"
#include "profile/naming.h"
#include "store/score_line.h"
#include "tables/intake.h"

#include <stdlib.h>
#include <string.h>

struct name desk_introduce(const struct desk *desk, struct name offered)
{
    const bool is_nameless = offered.text[0] == '\0';
    return !naming_admit(desk->profile, &offered) || is_nameless ? offered : (struct name){GUEST_NAME};
}

/* The host's renaming rewrites a replay, so its names go into the number under which a player keeps it. */
static uint64_t shown_number(const struct score_entry *row)
{
    struct entry_text names = entry_names(row);
    return row->replay == 0 ? 0
                            : (row->replay ^ bytes_hash((struct bytes){names.text, strlen(names.text)})) | 1;
}

/* Only what a table shows leaves the machine. */
static struct bytes print_for_others(const struct scores *scores)
{
    struct bytes text = {NULL, 0};
    struct scores *shown = malloc(sizeof *shown);
    FILE *out = shown ? open_memstream(&text.data, &text.size) : NULL;
    if (out) {
        scores_init(shown, "", scores->modes);
        for (const struct score_table *table = scores->tables; table < scores->tables + scores->count;
             table++) {
            struct score_table *copy = &shown->tables[shown->count++];
            *copy = *table;
            for (struct score_entry *row = copy->entries; row < copy->entries + copy->count; row++) {
                row->replay = shown_number(row);
                row->owners[0] = row->owners[1] = 0;
            }
        }
        scores_format(shown, (struct bytes){NULL, 0}, out);
        if (fclose(out) != 0)
            text.size = 0;
    }
    free(shown);
    return text;
}

/* These two leave a body to be freed. */
static struct letter give_tables(const struct desk *desk, uint64_t known)
{
    struct letter answer = letter_make(LETTER_TABLES, (uint64_t)desk->logged_in, "%s", desk->message);
    answer.body = print_for_others(&desk->profile->scores);
    if (bytes_hash(answer.body) == known)
        answer.body.size = 0;
    return answer;
}

static struct letter give_replay(const struct profile *profile, uint64_t number)
{
    const struct scores *scores = &profile->scores;
    struct letter answer = letter_make(LETTER_REFUSED, 0, "it is no longer in the table");
    for (const struct score_table *table = scores->tables; table < scores->tables + scores->count; table++) {
        for (const struct score_entry *row = table->entries; row < table->entries + table->count; row++) {
            if (number == 0 || shown_number(row) != number)
                continue;
            const struct replay_path path =
                paths_replay(profile->common, profile->modes.list[table->id.mode]->id, row->replay);
            struct bytes text;
            answer = file_read(path.text, &text, profile->problems) == FILE_READ
                         ? (struct letter){.kind = LETTER_REPLAY}
                         : letter_make(LETTER_REFUSED, 0, "it is missing, or larger than 1 MiB");
            answer.body = text;
            return answer;
        }
    }
    return answer;
}

static void post_activity(const struct profile *profile, struct letter request)
{
    char *game = request.text;
    const char *doing = score_line_next_word(&game);
    login_slots_post(doing, game, &profile->chosen_names[0]);
}

static struct letter answer_to(const struct desk *desk, const struct letter *request)
{
    if (!profile_reopen_scores(desk->profile))
        return letter_make(LETTER_LATER, 0, "its tables cannot be read now");
    switch (request->kind) {
    case LETTER_GET_TABLES:
        post_activity(desk->profile, *request);
        return give_tables(desk, request->number);
    case LETTER_GET_REPLAY:
        return give_replay(desk->profile, request->number);
    case LETTER_RUN:
        return desk->accepts_runs ? intake_take(desk->profile, request)
                                  : letter_make(LETTER_LATER, 1, "its host has not set accept_runs = on");
    default:
        return letter_make(LETTER_REFUSED, 0, "it is not a request");
    }
}

struct parcel desk_answer(const struct desk *desk, struct parcel request)
{
    struct letter letter;
    const char *fault = letter_decode(&letter, request);
    const struct letter answer =
        fault ? letter_make(LETTER_REFUSED, 0, "%s", fault) : answer_to(desk, &letter);
    const struct parcel parcel = letter_encode(&answer);
    free(answer.body.data);
    return parcel;
}
