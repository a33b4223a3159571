// One game by the bot: what it turns to first, and when it gives up.
#include "engine/words.h"
#include "kits/zoo/bots/bot.h"

#include <inttypes.h>

enum { IDLE_TICKS = 3 * ZOO_TICKS, STALL_MINUTES = 25 };

zoo_bot_options zoo_bot_named(const char *name, uint64_t seed) {
    bool novice = pl_text_is(name, "novice");
    return (zoo_bot_options){seed, novice ? 16 : 6, novice ? 4 * ZOO_TICKS : ZOO_TICKS / 2,
                             ZOO_BOT_MINUTES * 60.0};
}

static bool answer_alarm(zoo_bot *bot) {
    const zoo_state *zoo = bot->zoo;
    const zoo_goo *worst = NULL;
    for (int i = 0; i < zoo->goos.count; i++) {
        const zoo_goo *goo = &zoo->goos.items[i];
        if (goo->id == bot->shunned || zoo_kind(zoo, goo)->frequency > zoo->stats[ZOO_FREQUENCY])
            continue;
        bool loose = goo->kept && goo->where == ZOO_LOOSE && !goo->pen.closed;
        if (goo->engulfing || (loose && !worst)) worst = goo;
    }
    return worst && zoo_bot_wrangle(bot, worst->id);
}

static bool feed_hungriest(zoo_bot *bot) {
    const zoo_goo *hungriest = NULL;
    for (int i = 0; i < bot->zoo->goos.count; i++) {
        const zoo_goo *goo = &bot->zoo->goos.items[i];
        if (goo->pen.closed && goo->fed < (hungriest ? hungriest->fed : 0.35)) hungriest = goo;
    }
    return hungriest && zoo_bot_feed(bot, hungriest);
}

static bool buy_gear(zoo_bot *bot) {
    for (int i = 0; i < bot->content->gear.count; i++) {
        const zoo_gear *gear = &bot->content->gear.items[i];
        if (gear->price * (int64_t)8 > bot->zoo->money ||
            zoo_why_not_buy(bot->zoo, i, &bot->scratch))
            continue;
        return zoo_bot_do(bot, "buy %s", pl_command_quote(&bot->scratch, gear->id));
    }
    return false;
}

// It lets a goo out by the gates, and stands ready.
static bool stage_rescue(zoo_bot *bot) {
    if (!bot->zoo->visitors.count || !zoo_bot_catch(bot, -1)) return false;
    zoo_bot_walk(bot, zoo_foot_of(bot->zoo->world.base), 1);
    if (!zoo_bot_do_at(bot, "release", -1, zoo_beside(bot->zoo->world.base, 0, 0, -3)))
        return false;
    for (int i = 0; i < 30; i++) {
        for (int k = 0; k < bot->zoo->goos.count; k++) {
            if (bot->zoo->goos.items[k].engulfing) return true;
        }
        zoo_bot_wait(bot, ZOO_TICKS);
    }
    return true;
}

static bool lacks(const zoo_bot *bot, const zoo_condition *condition, zoo_count count) {
    return condition->counts[count] && zoo_count_of(bot->zoo, count) < condition->counts[count];
}

// What collecting alone does not bring about.
static bool work_towards(zoo_bot *bot, const zoo_condition *condition) {
    if (lacks(bot, condition, ZOO_AMENITIES) && zoo_bot_add_amenity(bot, true)) return true;
    if (lacks(bot, condition, ZOO_RESCUED) && stage_rescue(bot)) return true;
    bool breeds = lacks(bot, condition, ZOO_BRED);
    if (breeds && zoo_bot_pair_any(bot)) return true;
    for (int i = 0; breeds && i < bot->zoo->goos.count; i++) breeds = !bot->zoo->goos.items[i].mate;
    return (breeds || lacks(bot, condition, ZOO_CAPTURED) || lacks(bot, condition, ZOO_PENNED)) &&
           zoo_bot_catch(bot, -1);
}

static bool unlocks_pen_or_gear(const zoo_content *content, int achievement) {
    for (int i = 0; i < content->blocks.count; i++) {
        if (content->blocks.items[i].unlocked_by == achievement) return true;
    }
    for (int i = 0; i < content->gear.count; i++) {
        if (content->gear.items[i].unlocked_by == achievement) return true;
    }
    return false;
}

static bool work_for_unlocks(zoo_bot *bot) {
    for (int i = 0; i < bot->content->achievements.count; i++) {
        if (ZOO_HAS(bot->zoo->achieved, i) || !unlocks_pen_or_gear(bot->content, i)) continue;
        if (work_towards(bot, &bot->content->achievements.items[i].when)) return true;
    }
    return false;
}

// With only a sum in hand left to reach, it stops spending once that is a few minutes' takings
// away.
static bool is_saving_up(const zoo_bot *bot) {
    zoo_condition rest = bot->content->goal;
    const zoo_outcome *outcome = bot->outcome;
    rest.counts[ZOO_MONEY] = 0;
    if (!lacks(bot, &bot->content->goal, ZOO_MONEY) || !zoo_is_met(bot->zoo, &rest) ||
        !outcome->minutes)
        return false;
    double lately = outcome->earned[outcome->minutes] - outcome->earned[outcome->minutes - 1];
    return (double)(bot->content->goal.counts[ZOO_MONEY] - bot->zoo->money) < 4 * lately;
}

static bool work(zoo_bot *bot) {
    if (answer_alarm(bot) || zoo_bot_mend(bot) || zoo_bot_house_carried(bot) ||
        zoo_bot_open_zoo(bot) || zoo_bot_add_amenity(bot, false) || feed_hungriest(bot)) {
        return true;
    }
    if (is_saving_up(bot)) return false;
    // Out of coins before there is anything to charge for, it sells wild goos.
    bool earning = bot->zoo->census.kinds_shown && zoo_count_portals(bot->zoo, ZOO_ENTRANCE);
    if (bot->zoo->census.penned && !earning) {
        return zoo_bot_catch(bot, -1) && zoo_bot_do(bot, "sell");
    }
    return buy_gear(bot) || zoo_bot_collect_kinds(bot) || work_towards(bot, &bot->content->goal) ||
           work_for_unlocks(bot) || (!bot->plot_count && zoo_bot_catch(bot, -1));
}

// A number that rises as the goal comes nearer.
static double headway(const zoo_bot *bot) {
    const zoo_condition *goal = &bot->content->goal;
    double sum = __builtin_popcountll(bot->zoo->known) + __builtin_popcountll(bot->zoo->achieved);
    for (int i = 0; i < ZOO_COUNTS; i++)
        sum += (double)PL_MIN(zoo_count_of(bot->zoo, i), goal->counts[i]);
    return sum;
}

static const char *obstacle(const zoo_bot *bot, pl_arena *arena) {
    const zoo_state *zoo = bot->zoo;
    const zoo_condition *goal = &bot->content->goal;
    if (goal->lawsuits && zoo->records.lawsuits >= goal->lawsuits) return "it was sued too often";
    if (!zoo->records.captured) return "it caught no goo";
    if (!zoo->records.arrivals && zoo->status != PL_LOST)
        return "it could not afford to open the zoo";
    const char *cause = zoo->status == PL_LOST ? "the deadline passed" : "it got no further";
    for (int i = 0; i < ZOO_COUNTS; i++) {
        if (!lacks(bot, goal, i)) continue;
        return pl_format(arena, "%s, with \"%s\" at %s of %s", cause, zoo_count_names[i],
                         pl_words_whole(arena, zoo_count_of(zoo, i)),
                         pl_words_whole(arena, goal->counts[i]));
    }
    return pl_format(arena, "%s, without each goo in \"kept\"", cause);
}

void zoo_bot_play(const pl_game *game, const zoo_bot_options *options, pl_arena *arena,
                  zoo_outcome *outcome) {
    pl_session *session = pl_session_new(game, &(pl_start){.seed = options->seed});
    zoo_bot bot = {session, session->state, game->content, options, outcome, .script.arena = arena};
    *outcome = (zoo_outcome){0};
    if (options->keeps_script) pl_buf_format(&bot.script, "seed %" PRIu64 "\n", options->seed);
    double best = -1;
    for (int gained_at = 0; !zoo_bot_is_done(&bot);) {
        pl_arena_reset(&bot.scratch);
        zoo_bot_wait(&bot, work(&bot) ? options->dawdle : IDLE_TICKS);
        if (headway(&bot) > best) gained_at = bot.zoo->tick;
        best = PL_MAX(best, headway(&bot));
        if (!options->plays_on && bot.zoo->tick - gained_at > zoo_ticks(STALL_MINUTES * 60)) break;
    }
    outcome->won = bot.zoo->status == PL_WON;
    outcome->seconds = (outcome->won ? bot.zoo->ended : bot.zoo->tick) * ZOO_DT;
    outcome->records = bot.zoo->records;
    outcome->script = options->keeps_script ? pl_buf_string(&bot.script) : NULL;
    outcome->obstacle = outcome->won ? NULL : obstacle(&bot, arena);
    pl_arena_free(&bot.scratch);
    pl_session_free(session);
}
