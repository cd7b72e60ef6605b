/*
 * The admin's commands that change something. Each writes its ruling first, since every later write obeys
 * that, and then mends what is on the disk already.
 */
#include "arcade/admin_parts.h"

#include "arcade/login_slots.h"
#include "arcade/result.h"
#include "base/text.h"
#include "store/likeness.h"
#include "store/receipts.h"
#include "store/score_line.h"
#include "store/visitors.h"

#include <inttypes.h>
#include <string.h>

#define REFUSE(admin, ...) problems_add((admin)->problems, NULL, 0, __VA_ARGS__)

/* Reads the rulings under their lock. Call end_ruling regardless. */
static bool begin_ruling(struct admin *admin, struct update *update)
{
    return update_begin(update, admin->paths->moderation, admin->problems) &&
           moderation_parse(&admin->moderation, update->old, admin->paths->moderation, admin->problems);
}

static bool add_ruling(struct admin *admin, const struct update *update, struct ruling ruling)
{
    return moderation_add(&admin->moderation, ruling) ||
           update_fail(update, "it is full: delete some of its oldest lines");
}

static bool end_ruling(const struct admin *admin, struct update *update, bool made)
{
    if (made)
        moderation_format(&admin->moderation, update->out);
    return update_end(update, made ? UPDATE_REPLACE : UPDATE_FAILED);
}

static bool rule(struct admin *admin, struct ruling ruling)
{
    struct update update;
    return end_ruling(admin, &update, begin_ruling(admin, &update) && add_ruling(admin, &update, ruling));
}

static bool lift(struct admin *admin, struct ruling ruling)
{
    struct update update;
    const bool begun = begin_ruling(admin, &update);
    if (begun)
        moderation_lift(&admin->moderation, ruling);
    return end_ruling(admin, &update, begun);
}

/* Whether all of the word makes a name that can be told from others. */
static bool is_name(const char *word)
{
    const struct name name = name_from_text(word);
    return strcmp(name.text, word) == 0 && name_width(&name) <= NAME_COLUMNS &&
           name_likeness(&name).text[0] != '\0';
}

static bool is_called(const struct name *name, uint64_t number, const char *word)
{
    const struct name given = name_from_text(word);
    uint64_t given_number = 0;
    return is_name(word) ? names_are_alike(name, &given)
                         : text_to_unsigned(word, UINT64_MAX, &given_number) && given_number == number;
}

/* By name, or by number, which is longer than any name. The exact spelling comes first. */
static const struct visitor *find_visitor(const struct admin *admin, const char *word)
{
    const struct visitor *found = NULL;
    for (const struct visitor *one = admin->roster.list; one < admin->roster.list + admin->roster.count;
         one++)
        if (is_called(&one->name, one->number, word) && (!found || strcmp(one->name.text, word) == 0))
            found = one;
    return found;
}

/* Release 0.2.0 let visitors take some names that look alike. Only the exact spelling tells those apart. */
static bool has_look_alike(const struct admin *admin, const struct visitor *player)
{
    return player->number != 0 && player->name.text[0] != '\0' &&
           roster_has_name(&admin->roster, &player->name, player->number);
}

static bool bears(const struct score_entry *entry, const struct name *name)
{
    return name->text[0] != '\0' &&
           (names_are_alike(&entry->name, name) || names_are_alike(&entry->partner, name));
}

static const struct score_entry *row_bearing(const struct scores *scores, const struct name *name)
{
    for (const struct score_table *table = scores->tables; table < scores->tables + scores->count; table++)
        for (size_t i = 0; i < table->count; i++)
            if (bears(&table->entries[i], name))
                return &table->entries[i];
    return NULL;
}

static bool is_guest_on(const struct name *name)
{
    struct login login;
    for (int32_t slot = 0; login_slots_next(&slot, &login);)
        if (names_are_alike(&login.guest, name))
            return true;
    return false;
}

/* A visitor; or, with number 0, a name that is in a table or is a guest's. False comes with a problem. */
static bool find_player(struct admin *admin, const char *word, struct visitor *out)
{
    const struct visitor *visitor = find_visitor(admin, word);
    *out = visitor ? *visitor : (struct visitor){.name = name_from_text(word)};
    if (is_name(word) && has_look_alike(admin, out) && strcmp(out->name.text, word) != 0) {
        REFUSE(admin, "several visitors have a name like '%s': give the exact name, or the visitor's number",
               word);
        return false;
    }
    if (visitor || (is_name(word) && (row_bearing(&admin->scores, &out->name) || is_guest_on(&out->name))))
        return true;
    REFUSE(admin, "nobody is called '%.80s' in %s", word, admin->paths->saves);
    return false;
}

/* A name that a visitor has given up may be changed to the one that they have now. */
static uint64_t holder_of(const struct admin *admin, const struct visitor *player)
{
    const struct score_entry *row = row_bearing(&admin->scores, &player->name);
    return player->number != 0 ? player->number : row && row->partner.text[0] == '\0' ? row->owners[0] : 0;
}

static const char *objection_to(const struct admin *admin, const struct visitor *player, const char *word)
{
    const struct name name = name_from_text(word);
    const uint64_t holder = holder_of(admin, player);
    if (!is_name(word) || word[0] == ' ' || word[strlen(word) - 1] == ' ' || strchr(word, '&'))
        return "a name is at most 12 columns wide, has a letter or a digit, and has no &";
    if (moderation_blocks(&admin->moderation, &name))
        return "it is blocked";
    if (names_are_alike(&name, &player->name))
        return NULL;
    const bool taken = roster_has_name(&admin->roster, &name, holder) ||
                       scores_reserve_name(&admin->scores, &name, holder) ||
                       (holder != 0 && names_are_alike(&name, &(struct name){GUEST_NAME}));
    return taken ? "it, or a very similar name, is taken" : NULL;
}

/* Earlier renamings lead straight to the new name too. */
static void redirect(struct moderation *moderation, const struct name *from, const struct name *to)
{
    for (struct ruling *ruling = moderation->list; ruling < moderation->list + moderation->count; ruling++)
        if (ruling_renames(ruling) && names_are_alike(&ruling->new_name, from))
            ruling->new_name = *to;
}

static bool rule_renamed(struct admin *admin, const struct visitor *player, const struct name *to)
{
    const enum ruling_kind kind = has_look_alike(admin, player) ? RULING_RENAMED_EXACTLY : RULING_RENAMED;
    struct update update;
    if (!begin_ruling(admin, &update))
        return end_ruling(admin, &update, false);
    moderation_lift(&admin->moderation, (struct ruling){RULING_RENAMED, .name = *to});
    moderation_lift(&admin->moderation, (struct ruling){RULING_RENAMED_EXACTLY, .name = *to});
    redirect(&admin->moderation, &player->name, to);
    return end_ruling(
        admin, &update,
        add_ruling(admin, &update, (struct ruling){kind, .name = player->name, .new_name = *to}));
}

static bool claim(struct admin *admin, uint64_t visitor, const struct name *name)
{
    const enum claim_result result = visitors_claim_name(admin->paths, visitor, name, admin->problems);
    if (result == NAME_TAKEN)
        REFUSE(admin, "a visitor has just taken the name '%s'", name->text);
    return result == NAME_GRANTED;
}

void admin_rename(struct admin *admin, char *const *arguments)
{
    const struct name name = name_from_text(arguments[1]);
    struct visitor player;
    if (!find_player(admin, arguments[0], &player))
        return;
    const char *objection = objection_to(admin, &player, arguments[1]);
    if (player.name.text[0] == '\0' || names_are_alike(&player.name, &(struct name){GUEST_NAME}))
        REFUSE(admin, "'%.80s' has not chosen a name", arguments[0]);
    else if (objection)
        REFUSE(admin, "'%.80s' cannot be the new name: %s", arguments[1], objection);
    else if ((player.number == 0 || claim(admin, player.number, &name)) &&
             rule_renamed(admin, &player, &name) && admin_sweep(admin))
        fprintf(admin->sheet.out, "%s is now %s.\n", player.name.text, name.text);
}

static void mention_if_blocked(const struct admin *admin, const struct name *name)
{
    if (moderation_blocks(&admin->moderation, name))
        fprintf(admin->sheet.out, "This name is in use, and stays until you rename it: %s\n", name->text);
}

/* Whether this is the first place where the name is found. */
static bool is_first_mention(const struct admin *admin, const struct score_entry *row,
                             const struct name *name)
{
    return !roster_has_name(&admin->roster, name, 0) && row_bearing(&admin->scores, name) == row;
}

void admin_block(struct admin *admin, char *const *arguments)
{
    const struct scores *scores = &admin->scores;
    if (!is_name(arguments[0])) {
        REFUSE(admin, "'%.80s' cannot be part of a name: give at most 12 columns, with a letter or a digit",
               arguments[0]);
        return;
    }
    if (!rule(admin, (struct ruling){RULING_BLOCKED, .name = name_from_text(arguments[0])}))
        return;
    fprintf(admin->sheet.out, "New names may not contain '%s'.\n", arguments[0]);
    for (size_t i = 0; i < admin->roster.count; i++)
        mention_if_blocked(admin, &admin->roster.list[i].name);
    for (const struct score_table *table = scores->tables; table < scores->tables + scores->count; table++)
        for (const struct score_entry *row = table->entries; row < table->entries + table->count; row++)
            for (size_t seat = 0; seat < MAX_PLAYERS; seat++)
                if (moderation_blocks(&admin->moderation, entry_name(row, seat)) &&
                    is_first_mention(admin, row, entry_name(row, seat)))
                    mention_if_blocked(admin, entry_name(row, seat));
}

void admin_unblock(struct admin *admin, char *const *arguments)
{
    const struct ruling ruling = {RULING_BLOCKED, .name = name_from_text(arguments[0])};
    if (!is_name(arguments[0]) || !moderation_find(&admin->moderation, ruling))
        REFUSE(admin, "'%.80s' is not blocked", arguments[0]);
    else if (lift(admin, ruling))
        fprintf(admin->sheet.out, "Names may contain '%s' again.\n", arguments[0]);
}

void admin_remove(struct admin *admin, char *const *arguments)
{
    const struct scores *scores = &admin->scores;
    uint64_t run = 0;
    const bool is_number = text_to_unsigned(arguments[0], UINT64_MAX, &run);
    for (size_t i = 0; is_number && i < scores->count; i++) {
        const struct table_id id = scores->tables[i].id;
        const int32_t place = score_table_find(&scores->tables[i], run);
        if (place == 0)
            continue;
        const struct score_entry row = scores->tables[i].entries[place - 1];
        const uint64_t result = result_of_row(admin->paths, admin->modes.list[id.mode], &row);
        if (rule(admin, (struct ruling){RULING_REMOVED, .number = run, .result = result}) &&
            admin_sweep(admin))
            fprintf(admin->sheet.out, "Removed %" PRId32 " points by %s from %s.\n", row.score,
                    entry_names(&row).text, table_name(id, admin->modes).text);
        return;
    }
    REFUSE(admin, "no row has the run '%.80s': `megamania --admin rows` lists them", arguments[0]);
}

static bool dismiss(struct admin *admin, uint64_t visitor)
{
    const int32_t ended = login_slots_dismiss(visitor);
    if (ended < 0)
        REFUSE(admin, "one of that visitor's processes will not end: `megamania --admin who` gives its pid");
    if (ended > 0)
        fprintf(admin->sheet.out, "Ended %" PRId32 " session%s.\n", ended, ended == 1 ? "" : "s");
    return ended >= 0;
}

static const char *shown_name(const struct name *name)
{
    return name->text[0] != '\0' ? name->text : "That visitor";
}

void admin_ban(struct admin *admin, char *const *arguments)
{
    struct visitor player;
    if (!find_player(admin, arguments[0], &player))
        return;
    if (player.number == 0)
        REFUSE(admin, "no key has the name '%s', so there is none to ban: try forget and block",
               player.name.text);
    else if (rule(admin, (struct ruling){RULING_BANNED, .number = player.number, .name = player.name}) &&
             dismiss(admin, player.number))
        fprintf(admin->sheet.out, "%s is banned.\n", shown_name(&player.name));
}

/* By the name that they have now, or else the one that they had when they were banned. */
static const struct ruling *find_ban(const struct admin *admin, const char *word)
{
    const struct moderation *moderation = &admin->moderation;
    const struct visitor *visitor = find_visitor(admin, word);
    const struct ruling *ban =
        visitor ? moderation_find(moderation, (struct ruling){RULING_BANNED, .number = visitor->number})
                : NULL;
    if (visitor && has_look_alike(admin, visitor))
        return ban;
    for (const struct ruling *one = moderation->list; !ban && one < moderation->list + moderation->count;
         one++)
        if (one->kind == RULING_BANNED && is_called(&one->name, one->number, word))
            ban = one;
    return ban;
}

void admin_unban(struct admin *admin, char *const *arguments)
{
    const struct ruling *ban = find_ban(admin, arguments[0]);
    if (!ban)
        REFUSE(admin, "nobody called '%.80s' is banned", arguments[0]);
    else if (lift(admin, *ban))
        fprintf(admin->sheet.out, "%s may log in again.\n", arguments[0]);
}

/* A guest may have had a visitor's name first. */
static bool is_of(const struct admin *admin, const struct score_entry *entry, const struct visitor *player)
{
    const bool is_guests = player->number != 0 && entry->partner.text[0] == '\0' && entry->guests != 0;
    const bool is_exact = strcmp(entry->name.text, player->name.text) == 0 ||
                          strcmp(entry->partner.text, player->name.text) == 0;
    return entry_is_owned_by(entry, player->number) ||
           (bears(entry, &player->name) && !is_guests && (is_exact || !has_look_alike(admin, player)));
}

static bool add_removal(struct admin *admin, const struct update *update, const struct score_entry *entry)
{
    const struct ruling removal = {RULING_REMOVED, .number = entry->run};
    return moderation_find(&admin->moderation, removal) || add_ruling(admin, update, removal);
}

static bool has_run(const struct runs *runs, uint64_t run)
{
    for (size_t i = 0; i < runs->count; i++)
        if (runs->list[i].entry.run == run)
            return true;
    return false;
}

/* The visitor's own list has runs under earlier names, and a pair's run that the partner has yet to enter. */
static bool add_removals(struct admin *admin, const struct update *update, const struct visitor *player)
{
    const struct scores *scores = &admin->scores;
    struct runs *runs = &admin->runs, *own = &admin->visitors_runs;
    runs_load(own, paths_visitor(admin->paths, player->number, "runs.ini").text, admin->modes,
              &(struct problems){.count = 0});
    bool added = runs_load(runs, admin->paths->runs, admin->modes, admin->problems);
    for (const struct run_record *one = own->list; added && one < own->list + own->count; one++)
        added = one->table.players == 1 || add_removal(admin, update, &one->entry);
    for (const struct run_record *one = runs->list; added && one < runs->list + runs->count; one++)
        if (is_of(admin, &one->entry, player) || has_run(own, one->entry.run))
            added = add_removal(admin, update, &one->entry);
    for (const struct score_table *table = scores->tables; table < scores->tables + scores->count; table++)
        for (size_t i = 0; added && i < table->count; i++)
            added =
                !is_of(admin, &table->entries[i], player) || add_removal(admin, update, &table->entries[i]);
    return added;
}

static bool rule_forgotten(struct admin *admin, const struct visitor *player)
{
    struct update update;
    const bool made = begin_ruling(admin, &update) && add_removals(admin, &update, player);
    redirect(&admin->moderation, &player->name, &(struct name){GUEST_NAME});
    return end_ruling(admin, &update, made);
}

/* Sessions keep their runs as they end, so the tables are read again after that. */
void admin_forget(struct admin *admin, char *const *arguments)
{
    struct visitor player;
    if (!find_player(admin, arguments[0], &player) ||
        (player.number != 0 && !dismiss(admin, player.number)) ||
        scores_load(&admin->scores, admin->problems) == FILE_REFUSED || !rule_forgotten(admin, &player))
        return;
    if (player.number != 0) {
        receipts_forget(admin->paths->receipts, player.number, admin->problems);
        visitors_forget(admin->paths, player.number, admin->problems);
    }
    if (admin_sweep(admin))
        fprintf(admin->sheet.out, "%s is forgotten.\n", shown_name(&player.name));
}
