#include "profile/naming.h"

#include "store/likeness.h"
#include "store/visitors.h"

#include <string.h>

/* A row keeps its name when its owner takes another, or leaves the roster. */
static bool is_on_anothers_row(const struct profile *profile, const struct name *name)
{
    const struct scores *scores = &profile->scores;
    for (const struct score_table *table = scores->tables; table < scores->tables + scores->count; table++) {
        for (const struct score_entry *entry = table->entries; entry < table->entries + table->count; entry++)
            if (table->id.players == 1 && entry->owners[0] != 0 &&
                !entry_is_owned_by(entry, profile->visitor.number) && names_are_alike(&entry->name, name))
                return true;
    }
    return false;
}

bool naming_is_taken(const struct profile *profile, const struct name *name)
{
    return profile->arcade_paths &&
           (is_on_anothers_row(profile, name) ||
            visitors_have_name(profile->arcade_paths, name, profile->visitor.number));
}

static bool is_for_guests(const struct profile *profile, const struct name *name)
{
    return names_are_alike(name, &(struct name){GUEST_NAME}) || names_are_alike(name, &profile->login);
}

const char *naming_choose(struct profile *profile, struct name name)
{
    static const char taken[] = "That name is taken, or too like one that is.";
    struct visitor *visitor = &profile->visitor;
    while (name.text[0] != '\0' && name.text[strlen(name.text) - 1] == ' ')
        name_delete(&name);
    if (name_likeness(&name).text[0] == '\0')
        return "A name needs a letter or a digit.";
    if (strchr(name.text, '&'))
        return "An & would read as two players.";
    scores_load(&profile->scores, profile->problems);
    if (naming_is_taken(profile, &name) || (visitor->number != 0 && is_for_guests(profile, &name)))
        return taken;
    /* The write queue never writes the roster. A name that cannot be written serves for this visit. */
    if (visitor->number != 0 &&
        visitors_claim_name(profile->arcade_paths, visitor->number, &name, profile->problems) == NAME_TAKEN)
        return taken;
    *(visitor->number != 0 ? &visitor->name : &profile->own_names[0]) = name;
    return NULL;
}
