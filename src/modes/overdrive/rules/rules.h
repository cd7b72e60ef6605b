/* What the files of the rules call of each other. */
#ifndef OVERDRIVE_RULES_H
#define OVERDRIVE_RULES_H

#include "modes/overdrive/queries.h"

/* A free member of an array of things that have a `body`, or NULL. */
#define VACANCY(pool) overdrive_vacancy((pool), COUNT_OF(pool), sizeof((pool)[0]))

/* The same among its first `count`. */
#define VACANCY_IN(pool, count) overdrive_vacancy((pool), (count), sizeof((pool)[0]))

static inline void *overdrive_vacancy(void *pool, size_t count, size_t size)
{
    for (size_t i = 0; i < count; i++) {
        struct actor *body = (void *)((char *)pool + i * size);
        if (body->id == 0)
            return body;
    }
    return NULL;
}

static inline int32_t percent_of(int32_t value, int32_t percent)
{
    return scale(value, percent, 100);
}

/* Within a tenth of the true length, without a square root. */
static inline fixed rough_length(struct vec v)
{
    const fixed x = magnitude(v.x), y = magnitude(v.y);
    return max_of(x, y) + min_of(x, y) * 3 / 8;
}

/* A step of at most `speed` from one point towards another. */
static inline struct vec step_towards(struct vec from, struct vec to, fixed speed)
{
    const struct vec gap = vec_sub(to, from);
    const fixed length = rough_length(gap);
    return length <= speed ? gap : vec_scale(gap, speed, length);
}

/* A velocity turned by a share of the way towards a gap: all of it in about `ticks`. */
static inline struct vec turn_towards(struct vec velocity, struct vec gap, fixed speed, int32_t ticks)
{
    const struct vec wanted = vec_scale(gap, speed, max_of(FIXED(1), rough_length(gap)));
    return vec_add(velocity, vec_scale(vec_sub(wanted, velocity), 1, ticks));
}

static inline void alien_enter(struct alien *alien, enum alien_state state)
{
    alien->state = state;
    alien->state_ticks = 0;
}

/* Whether shots and ships can touch it. */
static inline bool alien_is_solid(const struct alien *alien)
{
    return alien->state != ALIEN_FADED && alien->state != ALIEN_DOOMED && alien->body.at.y > 0 &&
           alien->body.at.x > 0 && alien->body.at.x < FIXED(FIELD_WIDTH);
}

static inline bool alien_is_diving(const struct alien *alien)
{
    return alien->state == ALIEN_DIVING || alien->state == ALIEN_SLAMMING || alien->state == ALIEN_SLIDING;
}

/* rules.c */
void overdrive_start(void *memory);
void overdrive_tick(void *memory, const struct command commands[MAX_PLAYERS], struct events *events);

/* course.c: sectors, and their stages */
/* Its gates come first, if it has any. */
void overdrive_begin_sector(struct overdrive *state);
void overdrive_enter_sector(struct overdrive *state, enum sector sector);
void overdrive_run_course(struct overdrive *state, struct events *events);
void overdrive_grade_stage(struct overdrive *state, enum grade grade);
/* A bonus stage's, halved for each alien that got away, in round tens. */
int32_t overdrive_prize(const struct overdrive *state, int32_t escapes);
/* Percentages, by difficulty, sector, lap and twist. */
int32_t overdrive_pace(const struct overdrive *state);
/* What this sector feels of a percentage that the heat sets. */
int32_t overdrive_felt(const struct overdrive *state, int32_t percent);
/* Hit points, by the heat. */
int32_t overdrive_heated(const struct overdrive *state, int32_t hp);
int32_t overdrive_boss_fury(const struct overdrive *state);
int32_t overdrive_fury(const struct overdrive *state);

/* gates.c */
/* False if there is no fork before this sector. */
bool overdrive_open_gates(struct overdrive *state);
/* True once the ships are through one, which is then `route.taken`. */
bool overdrive_run_gates(struct overdrive *state, struct events *events);
/* Whether one more boss follows this sector's. */
bool overdrive_finale_is_due(const struct overdrive *state);

/* choosing.c: between cards, or gates */
void overdrive_begin_choosing(struct overdrive *state);
/* What the ship takes at this tick, or NO_OFFER: the one `above` it, if any, or at last the `nearest`. */
int32_t overdrive_choose(struct overdrive *state, struct ship *ship, int32_t above, int32_t nearest,
                         struct events *events);

/* hazards.c */
void overdrive_run_hazard(struct overdrive *state, struct events *events);
/* `count` of them, round `x`. They drop one after another, starting on that `side`. */
void overdrive_hang_icicles(struct overdrive *state, fixed x, int32_t count, fixed apart, int32_t side,
                            struct events *events);
void overdrive_grow_bramble(struct overdrive *state, int32_t side, fixed width, struct events *events);
void overdrive_warn_of_flare(struct overdrive *state, struct events *events);

/* patches.c */
void overdrive_lay_patch(struct overdrive *state, enum patch_kind kind, struct vec from, fixed left,
                         fixed right);
/* One of its kind's own width, round `x`. */
void overdrive_lob(struct overdrive *state, enum patch_kind kind, struct vec from, fixed x);
void overdrive_run_patches(struct overdrive *state, struct events *events);

/* natives.c: the aliens of the Glacier, the Wild Garden and the Eclipse */
/* Whether it has an attack to make now. True of all other kinds. */
bool overdrive_native_is_ready(const struct overdrive *state, const struct alien *alien);
/* False for one that has no attack of its own, and only drops a bomb. */
bool overdrive_native_attacks(struct overdrive *state, struct alien *alien, struct events *events);
void overdrive_slide(struct overdrive *state, struct alien *alien, struct events *events);
void overdrive_leap(const struct overdrive *state, struct alien *alien);
void overdrive_startle_frog(struct overdrive *state, struct alien *frog, struct events *events);
void overdrive_grow_bud(const struct overdrive *state, struct alien *bud, struct events *events);
void overdrive_shed_light(struct overdrive *state, const struct alien *prism, int32_t player,
                          struct events *events);
void overdrive_widow_twin(struct overdrive *state, const struct alien *dead, struct events *events);

/* daily.c */
enum twist_kind overdrive_twist_of(const struct overdrive_tuning *tuning, int32_t day, int32_t which);

/* offers.c */
/* True once every player has chosen, and the cards have gone. */
bool overdrive_run_offers(struct overdrive *state, struct events *events);
/* True while a player could still ask for other cards. */
bool overdrive_can_reroll(const struct overdrive *state);

/* build.c */
int32_t overdrive_slots(const struct overdrive *state);
int32_t overdrive_slots_used(const struct ship *ship);
/* That of which it is a part, or NO_UPGRADE. */
enum upgrade overdrive_fusion_of(const struct overdrive *state, enum upgrade part);
enum upgrade overdrive_other_part(const struct overdrive *state, enum upgrade fusion, enum upgrade part);
/* The fusion that the ship would make by taking it, or NO_UPGRADE. */
enum upgrade overdrive_completes(const struct overdrive *state, const struct ship *ship,
                                 enum upgrade upgrade);
bool overdrive_can_take(const struct overdrive *state, const struct ship *ship, enum upgrade upgrade);
void overdrive_give(const struct overdrive *state, struct ship *ship, enum upgrade upgrade);
bool overdrive_holds_partner(const struct overdrive *state, const struct ship *ship, enum upgrade upgrade);
/* Whether a trade could bring it to this ship, which has no room for it. */
bool overdrive_can_trade_for(const struct overdrive *state, const struct ship *ship, enum upgrade upgrade);
/* Whether this ship would get the card at its top level, and lose `offer->replaces`. */
bool overdrive_trades(const struct overdrive *state, const struct ship *ship, const struct offer *offer);
/* In the usual way, or by a trade. */
bool overdrive_can_take_offer(const struct overdrive *state, const struct ship *ship,
                              const struct offer *offer);
void overdrive_trade(const struct overdrive *state, struct ship *ship, const struct offer *offer);
/* The percentage of their plain damage that its weapons do. */
int32_t overdrive_strength(const struct overdrive *state, const struct ship *ship, enum family family);
/* The sparks that mend its shield: fewer, the stronger its family is. */
int32_t overdrive_mending(const struct overdrive *state, const struct ship *ship);
/* What one hit of that family does. A fraction is kept for the next. */
int32_t overdrive_damage(const struct overdrive *state, struct ship *ship, enum family family,
                         int32_t damage);

/* dealing.c */
/* In place of any that are out. False when nothing is left to offer. */
bool overdrive_deal_offers(struct overdrive *state);
/* False of a card that a twist makes useless. */
bool overdrive_suits_the_day(const struct overdrive *state, enum upgrade upgrade);
void overdrive_give_heirloom(struct overdrive *state);
/* What a run that starts in a later sector would have gathered. */
void overdrive_outfit(struct overdrive *state, int32_t count);

/* ship.c */
void overdrive_launch_ships(struct overdrive *state);
void overdrive_move_ships(struct overdrive *state, const struct command commands[MAX_PLAYERS],
                          struct events *events);
void overdrive_hit_ship(struct overdrive *state, struct ship *ship, enum harm harm, struct events *events);
/* The same, by something that the freeze can then show. */
void overdrive_hit_ship_with(struct overdrive *state, struct ship *ship, enum harm harm,
                             struct culprit culprit, struct events *events);
void overdrive_end_freeze(struct overdrive *state);
void overdrive_run_pod(struct overdrive *state, struct events *events);
const struct ship *overdrive_nearest_ship(const struct overdrive *state, fixed x);
struct box overdrive_ship_lane(const struct overdrive *state);

/* guns.c */
void overdrive_fire(struct overdrive *state, struct ship *ship, bool wanted, struct events *events);
/* A shard at the nearest alien or boss but `spared`, if there is one. */
void overdrive_throw_shard(struct overdrive *state, int32_t player, struct vec from, uint32_t spared,
                           int32_t ricochets);
/* Of all the ships against a boss, as a percentage of one plain gun. */
int32_t overdrive_firepower(const struct overdrive *state);

/* targets.c */
/* Gathered once for many shots, since most of each pool is empty. A boss's parts come before its core. */
struct targets {
    struct target {
        struct actor *body;
        struct alien *alien; /* NULL for a piece of the boss */
    } list[MAX_ALIENS + MAX_PARTS + 1];
    size_t count;
};

/* NOLINTBEGIN(bugprone-macro-parentheses): a declaration cannot be put in them */
#define EACH_TARGET(name, targets) \
    for (const struct target *name = (targets)->list; (name) < (targets)->list + (targets)->count; (name)++)
/* NOLINTEND(bugprone-macro-parentheses) */

void overdrive_gather(struct overdrive *state, struct targets *targets);
/* NULL when none is left but `spared`. */
const struct target *overdrive_nearest_target(const struct targets *targets, struct vec to, uint32_t spared);
/* Shields or no. */
void overdrive_hurt_target(struct overdrive *state, const struct target *target, int32_t damage,
                           int32_t player, struct events *events);

/* shots.c */
void overdrive_move_shots(struct overdrive *state, const struct targets *targets, struct events *events);

/* weapons.c */
/* By how much this tick advances what fires by the clock. */
static inline int32_t overdrive_weapon_ticks(const struct overdrive *state, const struct ship *ship)
{
    return 1 + (state->overdrive > 0) + (ship->haste > 0);
}

void overdrive_run_weapons(struct overdrive *state, struct ship *ship, struct events *events);
void overdrive_trigger(struct overdrive *state, struct ship *ship, enum trigger trigger, int32_t times,
                       struct vec at, struct events *events);
int32_t overdrive_weapon_damage(struct overdrive *state, int32_t player, enum upgrade upgrade);
/* A shot of that upgrade's weapon. NULL when there is no room. */
struct shot *overdrive_launch(struct overdrive *state, int32_t player, enum upgrade upgrade, struct vec from,
                              struct vec velocity);
/* Nothing, for a weapon that has no blast. */
void overdrive_weapon_blast(struct overdrive *state, int32_t player, enum upgrade upgrade, struct vec at,
                            struct events *events);

/* helpers.c */
/* False when it has all that it may. */
bool overdrive_send_helper(struct overdrive *state, int32_t player, enum upgrade upgrade);
void overdrive_move_helpers(struct overdrive *state, const struct targets *targets, struct events *events);

/* grazes.c */
/* A tick in which time is stopped for the enemy. */
void overdrive_run_stasis(struct overdrive *state, struct events *events);
/* True if a ship's shell has thrown it back. */
bool overdrive_throw_back(struct overdrive *state, struct bomb *bomb, struct events *events);
/* Returns whether it has now been grazed. */
bool overdrive_meet_ships(struct overdrive *state, struct culprit fire, bool grazed, enum harm harm,
                          struct events *events);

/* heat.c */
/* The first of a squadron of that size. */
void overdrive_promote(const struct overdrive *state, struct alien *leader, int32_t squadron);
void overdrive_part_with(struct overdrive *state, const struct alien *dead);
/* As it is dropped. */
void overdrive_heat_bomb(struct overdrive *state, struct bomb *bomb);
void overdrive_seek(const struct overdrive *state, struct bomb *bomb);
void overdrive_run_heat(struct overdrive *state, struct events *events);

/* kills.c */
void overdrive_hurt_alien(struct overdrive *state, struct alien *alien, int32_t damage, int32_t player,
                          struct events *events);
void overdrive_kill_alien(struct overdrive *state, struct alien *alien, int32_t player,
                          struct events *events);
/* Hurts every alien and every piece of a boss in the box, shields or no. */
void overdrive_hurt_all(struct overdrive *state, struct box box, int32_t damage, int32_t player,
                        struct events *events);
void overdrive_set_off(struct overdrive *state, struct blast blast, struct events *events);
void overdrive_run_blasts(struct overdrive *state, struct events *events);

/* energy.c */
void overdrive_gain(struct overdrive *state, int32_t energy);
/* What a hit does to a bar that is ready. */
void overdrive_lose_charge(struct overdrive *state);
/* What the bombs in the sky would pay, before any multiplier. */
int32_t overdrive_haul_points(const struct overdrive *state);
void overdrive_ignite(struct overdrive *state, struct events *events);
/* Under the twist Wildfire, kills lengthen the burn. */
void overdrive_stoke(struct overdrive *state, int32_t kills);
void overdrive_run_energy(struct overdrive *state, struct events *events);

/* chain.c */
/* Scores the points, multiplied, and returns what they came to. */
int32_t overdrive_earn(struct overdrive *state, int32_t points);
/* The same, from another source than the stage. */
int32_t overdrive_earn_from(struct overdrive *state, enum source source, int32_t points);
/* What overdrive_earn would make of them, with overdrive burning or not. */
int32_t overdrive_worth(const struct overdrive *state, int32_t points, bool burning);
/* Points that no chain multiplies. */
int32_t overdrive_award(struct overdrive *state, int32_t points);
void overdrive_extend_chain(struct overdrive *state, int32_t kills, struct vec at, struct events *events);
void overdrive_break_chain(struct overdrive *state, struct vec at, struct events *events);
void overdrive_run_chain(struct overdrive *state);

/* sparks.c */
void overdrive_drop_sparks(struct overdrive *state, struct vec at, int32_t worth);
/* The same, each sideways at up to `scatter`. */
void overdrive_throw_sparks(struct overdrive *state, struct vec at, int32_t worth, fixed scatter);
void overdrive_move_sparks(struct overdrive *state, struct events *events);

/* bombs.c */
/* It heads for `x` on the ships' row. NULL when there is no room. */
struct bomb *overdrive_drop_bomb(struct overdrive *state, enum bomb_kind kind, struct vec from, fixed x);
/* Balls that land a fan's gap apart, round `x`. */
void overdrive_drop_fan(struct overdrive *state, struct vec from, fixed x, int32_t count);
/* The same with another gap. */
void overdrive_drop_spread(struct overdrive *state, struct vec from, fixed x, int32_t count, fixed gap);
struct ray *overdrive_cast_ray(struct overdrive *state, const struct actor *source, fixed x,
                               struct events *events);
struct ray *overdrive_show_lane(struct overdrive *state, const struct actor *source, fixed x, int32_t ticks,
                                struct events *events);
void overdrive_move_bombs(struct overdrive *state, struct events *events);
void overdrive_move_rays(struct overdrive *state, struct events *events);
int32_t overdrive_bomb_count(const struct overdrive *state);
void overdrive_clear_fire(struct overdrive *state);
/* Into sparks. */
void overdrive_turn_bomb(struct overdrive *state, struct bomb *bomb);
void overdrive_turn_bombs(struct overdrive *state, struct events *events);

/* waves.c */

const struct path *overdrive_path(const struct overdrive *state, const struct alien *alien);
const struct squad_plan *overdrive_squad_plan(const struct overdrive *state, int32_t squad);
/* Where a member of a squadron is after so far along its path, and where its place in the formation is. */
struct vec overdrive_path_place(const struct overdrive *state, const struct alien *alien);
struct vec overdrive_home(const struct overdrive *state, const struct alien *alien);
void overdrive_draw_waves(struct overdrive *state);
void overdrive_begin_wave(struct overdrive *state);
/* True once it is over. */
bool overdrive_run_wave(struct overdrive *state, struct events *events);

/* An alien that a pattern or another alien has let out has no place to go back to. */
static inline bool alien_has_home(const struct alien *alien)
{
    return alien->squad != NO_SQUAD;
}

/* aliens.c */
/* NULL when there is no room. */
struct alien *overdrive_spawn(struct overdrive *state, enum species species, struct vec at);
/* Thrown up and to one side, and then sinking. */
struct alien *overdrive_toss(struct overdrive *state, enum species species, struct vec at, int32_t side);
int32_t overdrive_alien_count(const struct overdrive *state);
/* Whether there is anything to shoot. */
bool overdrive_has_prey(const struct overdrive *state);
bool overdrive_must_leave(const struct overdrive *state, const struct alien *alien);
void overdrive_move_aliens(struct overdrive *state, struct events *events);

/* attacks.c */
void overdrive_direct_attacks(struct overdrive *state, struct events *events);
void overdrive_attack(struct overdrive *state, struct alien *alien, struct events *events);
void overdrive_begin_dive(const struct overdrive *state, struct alien *alien);
/* Back to its path or its place. */
void overdrive_stand_down(const struct overdrive *state, struct alien *alien);

/* salvos.c */
/* While it is false, no wave begins another attack. */
bool overdrive_has_room_for_bombs(const struct overdrive *state);
/* Of one alien, if it is able. */
void overdrive_order_salvo(const struct overdrive *state, struct alien *alien, enum salvo kind);
void overdrive_run_salvos(struct overdrive *state, struct events *events);

/* tricks.c: what single species do, tick by tick */
void overdrive_stalk(struct overdrive *state, struct alien *alien, struct events *events);
void overdrive_slam(const struct overdrive *state, struct alien *alien, struct events *events);
void overdrive_haunt(const struct overdrive *state, struct alien *alien, struct events *events);
void overdrive_thieve(struct overdrive *state, struct alien *alien, struct events *events);
void overdrive_mend(struct overdrive *state, struct alien *alien, struct events *events);

/* boss.c */
void overdrive_summon_boss(struct overdrive *state);
void overdrive_move_boss(struct overdrive *state);
void overdrive_run_boss(struct overdrive *state, struct events *events);
/* `piece` is the core, or a part's body. */
void overdrive_hurt_boss(struct overdrive *state, struct actor *piece, int32_t damage, struct vec at,
                         struct events *events);
void overdrive_run_boss_death(struct overdrive *state, struct events *events);

/* patterns.c */
static inline const struct pattern_figures *overdrive_pattern_figures(const struct overdrive *state)
{
    return &overdrive_tuning(state)->patterns[state->boss.pattern];
}

struct pattern_kind {
    const char *name;
    bool needs_parts; /* of this kind: it is left out once they are all shot off */
    enum part_kind part;
    /* One tick of it, counted by the boss's `stance_ticks`. True when it is over. */
    bool (*run)(struct overdrive *state, struct events *events);
};

extern const struct pattern_kind overdrive_patterns[PATTERN_COUNT];
/* One tick of the boss's own. True when it is over. */
bool overdrive_run_pattern(struct overdrive *state, struct events *events);

#endif
