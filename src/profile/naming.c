#include "profile/naming.h"

#include "store/likeness.h"
#include "store/visitors.h"

#include <string.h>

struct name naming_offered(const struct profile *profile, int32_t player)
{
    const struct name chosen = naming_chosen(profile, player);
    return player > 0 || chosen.text[0] != '\0' ? chosen : profile->identity.login;
}

struct name naming_chosen(const struct profile *profile, int32_t player)
{
    const struct name *last = &profile->scores.last_name;
    if (player == 0 && profile_is_visitor(profile))
        return profile->identity.visitor.name;
    /* In a public arcade the file's last name is a stranger's. The login name gets there unasked. */
    const bool takes_last = player == 0 && profile->chosen_names[0].text[0] == '\0' &&
                            !profile_is_public(profile) &&
                            strcmp(last->text, profile->identity.login.text) != 0;
    return takes_last ? *last : profile->chosen_names[player];
}

bool naming_was_asked(const struct profile *profile, uint64_t run)
{
    const struct runs *runs = &profile->runs;
    if (naming_chosen(profile, 0).text[0] != '\0')
        return true;
    if (profile_is_public(profile))
        return false;
    for (const struct run_record *record = runs->list; record < runs->list + runs->count; record++)
        if (record->entry.run != run && record->entry.score > 0 && record->entry.outcome >= OUTCOME_LOST)
            return true;
    return false;
}

bool naming_follow_rulings(struct profile *profile)
{
    const struct moderation *moderation = &profile->moderation;
    if (!moderation_load(&profile->moderation, profile->common->moderation, profile->problems))
        return false;
    moderation_rename(moderation, &profile->identity.visitor.name);
    for (size_t player = 0; player < MAX_PLAYERS; player++)
        moderation_rename(moderation, &profile->chosen_names[player]);
    return true;
}

static bool is_refused(struct profile *profile, const struct name *name)
{
    naming_follow_rulings(profile);
    return moderation_refuses(&profile->moderation, name);
}

/* A row keeps its name when its owner takes another, or leaves the roster. */
static bool is_taken(const struct profile *profile, const struct name *name)
{
    const struct visitor *visitor = &profile->identity.visitor;
    if (!profile_is_public(profile) || name->text[0] == '\0' ||
        (visitor->name.text[0] != '\0' && names_are_alike(name, &visitor->name)))
        return false;
    return scores_reserve_name(&profile->scores, name, visitor->number) ||
           visitors_have_name(profile->common, name, visitor->number);
}

bool naming_sign(struct profile *profile, int32_t player, struct name name)
{
    if (is_refused(profile, &name) || is_taken(profile, &name))
        return false;
    profile->chosen_names[player] = name;
    return true;
}

static bool is_for_guests(const struct profile *profile, const struct name *name)
{
    return names_are_alike(name, &(struct name){GUEST_NAME}) ||
           names_are_alike(name, &profile->identity.login);
}

const char *naming_choose(struct profile *profile, struct name name)
{
    static const char taken[] = "That name, or a very similar one, is taken.";
    struct visitor *visitor = &profile->identity.visitor;
    while (name.text[0] != '\0' && name.text[strlen(name.text) - 1] == ' ')
        name_delete(&name);
    if (name_likeness(&name).text[0] == '\0')
        return "A name needs a letter or a digit.";
    if (strchr(name.text, '&'))
        return "A name cannot contain &.";
    if (is_refused(profile, &name))
        return "That name is not allowed here.";
    scores_load(&profile->scores, profile->problems);
    if (is_taken(profile, &name) || (profile_is_visitor(profile) && is_for_guests(profile, &name)))
        return taken;
    /* The write queue never writes the roster. A name that cannot be written serves for this visit. */
    if (profile_is_visitor(profile) &&
        visitors_claim_name(profile->common, visitor->number, &name, profile->problems) == NAME_TAKEN)
        return taken;
    *(profile_is_visitor(profile) ? &visitor->name : &profile->chosen_names[0]) = name;
    return NULL;
}

const char *naming_admit(struct profile *profile, struct name *name)
{
    naming_follow_rulings(profile);
    const bool is_for_good = profile_is_visitor(profile) && profile->identity.visitor.name.text[0] != '\0';
    const char *objection = is_for_good ? NULL : naming_choose(profile, *name);
    if (!objection)
        *name = naming_chosen(profile, 0);
    return objection;
}
