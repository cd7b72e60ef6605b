#include "profile/bosses.h"

#include "profile/achievements.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* In a public arcade. That is half an hour of play by keys. */
enum { PUBLIC_MEETING_BYTES = 256 * 1024 };

static const char *kind_for(int32_t players)
{
    return players > 1 ? "pair-boss" : "boss";
}

/* "the-dynamo" and "The Dynamo", from either or from "THE DYNAMO". */
static struct met_boss boss_called(const char *name, int32_t level)
{
    struct met_boss boss = {.level = level};
    for (size_t i = 0; name[i] != '\0' && i + 1 < BOSS_ID_SIZE; i++) {
        const bool in_word = isalnum((uint8_t)name[i]), first = i == 0 || boss.id[i - 1] == '-';
        boss.id[i] = (char)(in_word ? tolower((uint8_t)name[i]) : '-');
        boss.name[i] = (char)(!in_word ? ' ' : first ? toupper((uint8_t)name[i]) : boss.id[i]);
    }
    return boss;
}

struct boss_list bosses_met(const struct profile *profile, const struct mode *mode, int32_t players)
{
    const struct career *career = &profile->career;
    struct boss_list met = {.count = 0};
    char prefix[MILESTONE_NAME_SIZE];
    const size_t length = (size_t)snprintf(prefix, sizeof prefix, "%s.%s.", mode->id, kind_for(players));
    for (size_t i = 0; i < career->count && met.count < MAX_BOSSES; i++) {
        const struct milestone *line = &career->milestones[i];
        if (strncmp(line->name, prefix, length) != 0)
            continue;
        int32_t place = met.count++;
        for (; place > 0 && met.list[place - 1].level > line->value; place--)
            met.list[place] = met.list[place - 1];
        met.list[place] = boss_called(line->name + length, line->value);
    }
    return met;
}

static struct meeting_name name_of(const struct mode *mode, int32_t players, const char *id)
{
    struct meeting_name name;
    snprintf(name.text, sizeof name.text, "%s-%s-%d.replay", mode->id, id, players);
    return name;
}

static struct replay_path path_of(const struct profile *profile, const struct meeting_name *name)
{
    struct replay_path path = {""};
    if (profile->own->saves[0] != '\0')
        snprintf(path.text, sizeof path.text, "%s/bosses/%s", profile->own->saves, name->text);
    return path;
}

/* The place of that name, or else a free one, or NULL. */
static struct guests_meeting *in_memory(struct profile *profile, const struct meeting_name *name)
{
    struct guests_meeting *list = profile->guests_meetings;
    for (struct guests_meeting *kept = list; kept < list + MAX_BOSSES; kept++)
        if (!kept->text.data || strcmp(kept->name.text, name->text) == 0)
            return kept;
    return NULL;
}

static bool keep_in_memory(struct profile *profile, const struct meeting_name *name, struct bytes *text)
{
    struct guests_meeting *kept = in_memory(profile, name);
    if (!kept)
        return false;
    free(kept->text.data);
    *kept = (struct guests_meeting){*name, *text};
    text->data = NULL;
    return true;
}

static bool write_meeting(const char *path, void *payload, struct problems *problems)
{
    return file_replace(path, *(struct bytes *)payload, problems);
}

static bool keep_in_file(struct profile *profile, const struct meeting_name *name, struct bytes text)
{
    return write_queue_add_text(&profile->writes, write_meeting, path_of(profile, name).text, 0, sizeof text,
                                text, profile->problems) != NULL;
}

static bool has_folder(const struct profile *profile)
{
    return profile_persists(profile) && profile->own->saves[0] != '\0';
}

void bosses_keep(struct profile *profile, const struct play *play, const struct meeting *meeting)
{
    const struct mode *mode = play->info.mode;
    const int32_t players = play->info.setup.players;
    const struct met_boss boss = boss_called(meeting->name, min_of(meeting->level, mode->last_level));
    const struct meeting_name name = name_of(mode, players, boss.id);
    struct bytes text = {NULL, 0};
    FILE *out = play->log.overflowed ? NULL : open_memstream(&text.data, &text.size);
    if (!out)
        return;
    replay_write_until(play, meeting->place, out);
    const bool fits = fclose(out) == 0 &&
                      text.size <= (profile_is_public(profile) ? PUBLIC_MEETING_BYTES : MAX_REPLAY_SIZE);
    const bool kept = fits && (has_folder(profile) ? keep_in_file(profile, &name, text)
                                                   : keep_in_memory(profile, &name, &text));
    free(text.data);
    if (kept && career_raise(&profile->career, mode, kind_for(players), boss.id, boss.level))
        achievements_keep_career(profile);
}

bool bosses_load(struct profile *profile, const struct mode *mode, int32_t players, const char *id,
                 struct play *play)
{
    const struct meeting_name name = name_of(mode, players, id);
    const struct replay_path path = path_of(profile, &name);
    const struct guests_meeting *kept = in_memory(profile, &name);
    const struct mode_list modes = {&mode, 1};
    struct problem why = {""};
    profile_flush(profile);
    const bool read = kept && kept->text.data
                          ? replay_read(play, kept->text.data, kept->text.size, modes, REPLAY_SALVAGE, &why)
                          : replay_load(play, path.text, modes, REPLAY_SALVAGE, &why);
    if (read && run_status(&play->run).boss_name)
        return true;
    problems_add(profile->problems, path.text, 0, "%s; meet this boss again to train on it",
                 read ? "it is damaged" : why.text);
    return false;
}

void bosses_forget(struct profile *profile)
{
    for (size_t i = 0; i < MAX_BOSSES; i++) {
        free(profile->guests_meetings[i].text.data);
        profile->guests_meetings[i].text.data = NULL;
    }
}
