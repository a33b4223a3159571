// One game by the bot: what it turns to first, and when it gives up.
#include "engine/words.h"
#include "kits/zoo/bots/bot.h"
#include "kits/zoo/rules/building.h"
#include "kits/zoo/rules/progress.h"

#include <inttypes.h>

enum { IDLE_TICKS = 3 * ZOO_TICKS, STALL_MINUTES = 25 };

zoo_bot_options zoo_bot_named(const char *name, uint64_t seed) {
    bool quick = pl_text_is(name, "keeper");
    return (zoo_bot_options){.seed = seed,
                             .reaction = quick ? 6 : 16,
                             .dawdle = pl_text_is(name, "novice") ? 4 * ZOO_TICKS : ZOO_TICKS / 2,
                             .seconds = ZOO_BOT_MINUTES * 60.0,
                             .follows_guide = pl_text_is(name, "newcomer")};
}

static bool answer_alarm(zoo_bot *bot) {
    const zoo_state *zoo = bot->zoo;
    const zoo_goo *worst = NULL;
    for (int i = 0; i < zoo->goos.count; i++) {
        const zoo_goo *goo = &zoo->goos.items[i];
        if (goo->id == bot->skipped_goo ||
            zoo_kind(zoo, goo)->frequency > zoo->stats[ZOO_FREQUENCY])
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
            zoo_why_not_buy(bot->zoo, i, (pl_words){&bot->scratch}))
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

static bool lacks(const zoo_bot *bot, const pl_condition *condition, zoo_count count) {
    double asked = zoo_asked(condition, count);
    return asked > 0 && (double)zoo_count_of(bot->zoo, count) < asked;
}

// What collecting alone does not bring about.
static bool work_towards(zoo_bot *bot, const pl_condition *condition) {
    if (lacks(bot, condition, ZOO_AMENITIES) && zoo_bot_add_amenity(bot, true)) return true;
    if (lacks(bot, condition, ZOO_RESCUED) && stage_rescue(bot)) return true;
    bool breeds = lacks(bot, condition, ZOO_BRED);
    if (breeds && zoo_bot_pair_any(bot)) return true;
    for (int i = 0; breeds && i < bot->zoo->goos.count; i++) breeds = !bot->zoo->goos.items[i].mate;
    return (breeds || lacks(bot, condition, ZOO_CAPTURED) || lacks(bot, condition, ZOO_PENNED)) &&
           zoo_bot_catch(bot, -1);
}

static bool names_achievement(const pl_condition *condition, int achievement) {
    bool named = false;
    for (int i = 0; i < condition->achievements.count; i++)
        named |= condition->achievements.items[i] == achievement;
    for (int i = 0; i < condition->any.count; i++)
        named |= names_achievement(condition->any.items[i], achievement);
    return named;
}

static bool is_needed(const zoo_content *content, int achievement) {
    for (int i = 0; i < content->blocks.count; i++) {
        if (content->blocks.items[i].unlocked_by == achievement) return true;
    }
    for (int i = 0; i < content->gear.count; i++) {
        if (content->gear.items[i].unlocked_by == achievement) return true;
    }
    return names_achievement(&content->goal.base, achievement);
}

// Above 0 if the condition asks for that choice, and below 0 if it forbids it.
static int support_for(const pl_condition *condition, int choice) {
    int support = condition->negated ? -support_for(condition->negated, choice) : 0;
    for (int i = 0; i < condition->choices.count; i++)
        support += condition->choices.items[i] == choice;
    for (int i = 0; i < condition->any.count; i++)
        support += support_for(condition->any.items[i], choice);
    return support;
}

// In coins, where a lasting effect counts for a share of what has been earned so far.
static double worth_of(const zoo_bot *bot, const pl_choice *choice) {
    const zoo_content *content = bot->content;
    const zoo_effect *effect = choice->effect;
    double income = (double)zoo_count_of(bot->zoo, ZOO_EARNED) + content->start.money;
    int support = support_for(&content->goal.base, choice->first);
    for (int i = 0; i < content->story.achievements.count; i++) {
        if (is_needed(content, i))
            support += support_for(content->story.achievements.items[i].when, choice->first);
    }
    double worth = support * ZOO_MAX_COINS - choice->cost.number;
    return effect
               ? worth + effect->money + income * (effect->pay_multiplier - 1 + effect->appeal / 20)
               : worth;
}

// An event does not stop the clock, so the best answer is worth waiting for if the goal needs it.
static void answer_event(zoo_bot *bot) {
    const pl_story_state *story = &bot->zoo->story;
    if (story->waiting < 0) return;
    const pl_story_event *event = &bot->content->story.events.items[story->waiting];
    int best = 0;
    double highest = -HUGE_VAL;
    for (int i = 0; i < event->choices.count; i++) {
        double worth = worth_of(bot, &event->choices.items[i]);
        if (worth <= highest ||
            (!pl_story_can_choose(story, bot->zoo, i) && worth < ZOO_MAX_COINS / 2))
            continue;
        best = i;
        highest = worth;
    }
    zoo_bot_do(bot, "choose %d", best + 1);
}

static bool work_for_unlocks(zoo_bot *bot) {
    for (int i = 0; i < bot->content->story.achievements.count; i++) {
        if (bot->zoo->story.achieved[i] || !is_needed(bot->content, i)) continue;
        if (work_towards(bot, bot->content->story.achievements.items[i].when)) return true;
    }
    return false;
}

// With only a sum in hand left to reach, it stops spending once that is a few minutes' takings
// away.
static bool is_saving_up(zoo_bot *bot) {
    const pl_condition *goal = &bot->content->goal.base;
    const zoo_outcome *outcome = bot->outcome;
    pl_condition rest = zoo_asking(&bot->scratch, goal, ZOO_MONEY, 0);
    if (!lacks(bot, goal, ZOO_MONEY) || !pl_condition_holds(&rest, bot->zoo) || !outcome->minutes)
        return false;
    double lately = outcome->earned[outcome->minutes] - outcome->earned[outcome->minutes - 1];
    return zoo_asked(goal, ZOO_MONEY) - (double)bot->zoo->money < 4 * lately;
}

static bool work(zoo_bot *bot) {
    answer_event(bot);
    if (bot->options->follows_guide) return zoo_bot_follow_guide(bot);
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
    return buy_gear(bot) || zoo_bot_collect_kinds(bot) ||
           work_towards(bot, &bot->content->goal.base) || work_for_unlocks(bot) ||
           (!bot->plot_count && zoo_bot_catch(bot, -1));
}

// How many things the zoo has had that were new.
static int novelties(const zoo_state *zoo) {
    return __builtin_popcountll(zoo->known) + __builtin_popcountll(zoo->gear) +
           zoo->story.achieved_count;
}

// A number that rises as the goal comes nearer.
static double headway(const zoo_bot *bot) {
    return novelties(bot->zoo) + pl_condition_progress(&bot->content->goal.base, bot->zoo);
}

static const pl_term *unmet_term(const zoo_bot *bot) {
    const pl_condition *goal = &bot->content->goal.base;
    for (int i = 0; i < goal->terms.count; i++) {
        if (!pl_term_holds(goal->counters, &goal->terms.items[i], bot->zoo))
            return &goal->terms.items[i];
    }
    return NULL;
}

static const char *obstacle(const zoo_bot *bot, pl_arena *arena) {
    const zoo_state *zoo = bot->zoo;
    int max_lawsuits = bot->content->max_lawsuits;
    if (max_lawsuits && zoo->records.lawsuits >= max_lawsuits) return "it was sued too often";
    bool is_late = zoo->status == PL_LOST;
    if (!zoo->records.captured)
        return is_late ? "the deadline passed before it caught a goo" : "it caught no goo";
    if (!zoo->records.arrivals && !is_late) return "it could not afford to open the zoo";
    const char *cause = is_late ? "the deadline passed" : "it got no further";
    const pl_term *term = unmet_term(bot);
    if (!term || term->counter < 0)
        return pl_format(arena, "%s, without the goal's \"any\", \"not\", achievements or choices",
                         cause);
    if (term->counter == ZOO_KEPT)
        return pl_format(arena, "%s, without each goo in \"kept\"", cause);
    return pl_format(arena, "%s, with \"%s\" at %s of %s", cause, zoo_count_names[term->counter],
                     pl_words_whole(arena, zoo_count_of(zoo, term->counter)),
                     pl_words_whole(arena, (int64_t)term->value));
}

static bool has_only_sums_left(zoo_bot *bot) {
    pl_condition rest = zoo_asking(&bot->scratch, &bot->content->goal.base, ZOO_MONEY, 0);
    rest = zoo_asking(&bot->scratch, &rest, ZOO_EARNED, 0);
    return pl_condition_holds(&rest, bot->zoo);
}

static void play_until_done(zoo_bot *bot) {
    const zoo_state *zoo = bot->zoo;
    zoo_outcome *outcome = bot->outcome;
    double best = -1, news_at = 0;
    for (int gained_at = 0, news = 0; !zoo_bot_is_done(bot);) {
        pl_arena_reset(&bot->scratch);
        zoo_bot_wait(bot, work(bot) ? bot->options->dawdle : IDLE_TICKS);
        double now = zoo->tick * ZOO_DT, progress = headway(bot);
        if (now - news_at > outcome->lull) {
            outcome->lull = now - news_at;
            outcome->lull_began = news_at;
        }
        if (novelties(zoo) > news) news_at = now;
        news = novelties(zoo);
        if (outcome->all_but_money == 0 && has_only_sums_left(bot)) outcome->all_but_money = now;
        if (progress > best) gained_at = zoo->tick;
        best = PL_MAX(best, progress);
        if (!bot->options->plays_on && zoo->tick - gained_at > zoo_ticks(STALL_MINUTES * 60)) break;
    }
}

void zoo_bot_play(const pl_game *game, const zoo_bot_options *options, pl_buf *script,
                  zoo_outcome *outcome) {
    pl_session *session = pl_session_new(game, &(pl_start){.seed = options->seed});
    zoo_bot bot = {.session = session,
                   .zoo = session->state,
                   .content = game->content,
                   .options = options,
                   .outcome = outcome,
                   .script = script,
                   .random = pl_random_from(options->seed, 1)};
    *outcome = (zoo_outcome){0};
    if (script) pl_buf_format(script, "seed %" PRIu64 "\n", options->seed);
    play_until_done(&bot);
    outcome->won = bot.zoo->status == PL_WON;
    outcome->seconds = (outcome->won ? bot.zoo->ended : bot.zoo->tick) * ZOO_DT;
    outcome->records = bot.zoo->records;
    outcome->money = bot.zoo->money;
    outcome->ran_out_of_time =
        bot.zoo->status == PL_LOST || bot.zoo->tick >= zoo_ticks(options->seconds);
    const pl_term *unmet = outcome->won ? NULL : unmet_term(&bot);
    outcome->unmet = unmet ? (int)(unmet - bot.content->goal.base.terms.items) : -1;
    if (!outcome->won)
        pl_text_copy_into(outcome->obstacle, sizeof outcome->obstacle,
                          obstacle(&bot, &bot.scratch));
    pl_arena_free(&bot.scratch);
    pl_session_free(session);
}
