#include "tables/server.h"

#include "arcade/login_slots.h"
#include "profile/naming.h"
#include "store/score_line.h"
#include "tables/intake.h"

#include <stdlib.h>
#include <string.h>

struct name table_server_introduce(const struct table_server *server, struct name offered)
{
    const bool is_nameless = offered.text[0] == '\0';
    return !naming_admit(server->profile, &offered) || is_nameless ? offered : (struct name){GUEST_NAME};
}

/* Renaming a player rewrites their replays. The number depends on the names, so that a cached copy is fetched
 * again. */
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
static struct packet give_tables(const struct table_server *server, uint64_t known)
{
    struct packet answer = packet_make(PACKET_TABLES, (uint64_t)server->logged_in, "%s", server->message);
    answer.body = print_for_others(&server->profile->scores);
    if (bytes_hash(answer.body) == known)
        answer.body.size = 0;
    return answer;
}

static struct packet give_replay(const struct profile *profile, uint64_t number)
{
    const struct scores *scores = &profile->scores;
    struct packet answer = packet_make(PACKET_REFUSED, 0, "it is no longer in the table");
    for (const struct score_table *table = scores->tables; table < scores->tables + scores->count; table++) {
        for (const struct score_entry *row = table->entries; row < table->entries + table->count; row++) {
            if (number == 0 || shown_number(row) != number)
                continue;
            const struct replay_path path =
                paths_replay(profile->common, profile->modes.list[table->id.mode]->id, row->replay);
            struct bytes text;
            answer = file_read(path.text, &text, profile->problems) == FILE_READ
                         ? (struct packet){.kind = PACKET_REPLAY}
                         : packet_make(PACKET_REFUSED, 0, "it is missing, or larger than 1 MiB");
            answer.body = text;
            return answer;
        }
    }
    return answer;
}

static void post_activity(const struct profile *profile, struct packet request)
{
    char *game = request.text;
    const char *doing = score_line_next_word(&game);
    login_slots_post(doing, game, &profile->chosen_names[0]);
}

static struct packet answer_to(const struct table_server *server, const struct packet *request)
{
    if (!profile_reopen_scores(server->profile))
        return packet_make(PACKET_LATER, 0, "its tables cannot be read now");
    switch (request->kind) {
    case PACKET_GET_TABLES:
        post_activity(server->profile, *request);
        return give_tables(server, request->number);
    case PACKET_GET_REPLAY:
        return give_replay(server->profile, request->number);
    case PACKET_RUN:
        return server->accepts_runs ? intake_take(server->profile, request)
                                    : packet_make(PACKET_LATER, 1, "its host has not set accept_runs = on");
    default:
        return packet_make(PACKET_REFUSED, 0, "it is not a request");
    }
}

struct parcel table_server_answer(const struct table_server *server, struct parcel request)
{
    struct packet packet;
    const char *fault = packet_decode(&packet, request);
    const struct packet answer =
        fault ? packet_make(PACKET_REFUSED, 0, "%s", fault) : answer_to(server, &packet);
    const struct parcel parcel = packet_encode(&answer);
    free(answer.body.data);
    return parcel;
}
