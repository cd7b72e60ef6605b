#include "tables/intake.h"

#include "arcade/result.h"
#include "profile/history.h"
#include "profile/naming.h"
#include "profile/outbox.h"
#include "profile/recording.h"
#include "store/receipts.h"

#include <stdlib.h>

#define REFUSED(...) packet_make(PACKET_REFUSED, 0, __VA_ARGS__)

static const char anothers[] = "another player has sent it already";
static const char not_written[] = "its tables cannot be written now";

static bool was_removed(const struct moderation *moderation, struct receipt receipt)
{
    for (const struct ruling *ruling = moderation->list; ruling < moderation->list + moderation->count;
         ruling++)
        if (ruling->kind == RULING_REMOVED &&
            (ruling->number == receipt.run || ruling->result == receipt.result))
            return true;
    return false;
}

/* Runs that were played here have no receipts, but anyone can fetch their replays. */
static bool was_played_here(const struct profile *profile, const struct play *play, struct receipt receipt)
{
    const struct scores *scores = &profile->scores;
    for (const struct score_table *table = scores->tables; table < scores->tables + scores->count; table++) {
        for (const struct score_entry *row = table->entries; row < table->entries + table->count; row++) {
            const bool looks_alike =
                row->score == play_standing(play).score && row->ticks_played == play_standing(play).ticks;
            if (!row->sent &&
                (row->run == receipt.run ||
                 (looks_alike && result_of_row(profile->common, play->info.mode, row) == receipt.result)))
                return true;
        }
    }
    return history_find(&profile->runs, receipt.run) != NULL;
}

/* A visitor is known by their key. Anyone else says who they are, but cannot claim a visitor's number. */
static uint64_t sender_of(const struct profile *profile, const struct packet *request)
{
    return profile_is_visitor(profile) ? profile->identity.visitor.number
                                       : request->number | UINT64_C(3) << 62;
}

/* Several people may share the sender's machine, so the name in the replay is tried first. A visitor has one
 * name. */
static const char *settle_name(struct profile *profile, struct name *name, const struct packet *request)
{
    if (request->text[0] != '\0' && (profile_is_visitor(profile) || naming_admit(profile, name)))
        *name = name_from_text(request->text);
    return naming_admit(profile, name);
}

static struct packet enter(struct profile *profile, struct play *play, struct receipt receipt)
{
    switch (receipts_add(profile->common->receipts, receipt, profile->problems)) {
    case RECEIPT_ANOTHERS:
        return REFUSED("%s", anothers);
    case RECEIPT_RENUMBERED:
        return REFUSED("you have sent it already");
    case RECEIPT_NOT_WRITTEN:
        return packet_make(PACKET_LATER, 0, "%s", not_written);
    default:
        break;
    }
    /* One that comes again may have been cut off before its answer. A run has one row, so this is safe. */
    const int32_t place = recording_keep_sent(profile, play);
    return place < 0 ? packet_make(PACKET_LATER, 0, "%s", not_written)
                     : (struct packet){.kind = PACKET_ENTERED, .number = (uint64_t)place};
}

static struct packet judge(struct profile *profile, struct play *play, const struct packet *request)
{
    struct problem why = {""};
    if (!replay_read(play, request->body.data, request->body.size, profile->modes, REPLAY_WHOLE, &why))
        return REFUSED("it does not verify: %s", why.text);
    const struct table_id table = profile_table(profile, &play->info);
    const struct receipt receipt = {play->info.id, result_of_play(play), sender_of(profile, request)};
    const char *objection = outbox_objection(play);
    if (objection)
        return REFUSED("%s", objection);
    if (!profile_table_is_open(profile, table))
        return REFUSED("the table of %s %s", date_from_day(table.day).text,
                       table.day < profile->world_day ? "has closed" : "is not open yet");
    naming_follow_rulings(profile);
    profile_refresh(profile);
    if (was_removed(&profile->moderation, receipt))
        return REFUSED("the host has removed it");
    if (was_played_here(profile, play, receipt))
        return REFUSED("it is a copy of a run that was played there");
    objection = settle_name(profile, &play->info.names[0], request);
    if (objection)
        return packet_make(PACKET_LATER, 0, "it needs another name from you, in Settings. %s", objection);
    play->info.names[1] = (struct name){""};
    play->info.date = profile->today;
    return enter(profile, play, receipt);
}

struct packet intake_take(struct profile *profile, const struct packet *request)
{
    struct play *play = calloc(1, sizeof *play);
    if (!play)
        return packet_make(PACKET_LATER, 0, "it does not have enough memory");
    const struct packet answer = judge(profile, play, request);
    play_destroy(play);
    return answer;
}
