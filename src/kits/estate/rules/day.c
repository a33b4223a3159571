// The end of a day: trade, bills, dirt and threat, the night, and progress on the works.
#include "kits/estate/rules/outlook.h"
#include "kits/estate/rules/story.h"
#include "kits/estate/rules/trade.h"
#include "kits/estate/rules/works.h"

#include <math.h>

#define LEARNING 0.1 // the share of the way to its best skill that a crew goes in a day
#define MAX_CLIENTS 1e9

typedef struct {
    estate_state *state;
    const estate_settings *settings;
    estate_holding *holding;
    const estate_building *building;
    int index;
    double load; // how busy the serving workers were, from 0 to 1
} site;

// Rounds up as often as the fraction says, so that small amounts still add up.
static int round_by_chance(estate_state *state, double amount) {
    double whole = floor(PL_MIN(amount, MAX_CLIENTS));
    return (int)whole + (amount > whole && pl_random_chance(&state->random, amount - whole));
}

static int within(double value, int most) {
    return (int)PL_CLAMP(value, 0, most);
}

static void lose_reputation(site *s, double share) {
    int most = s->building->max_rep;
    s->holding->rep = within(s->holding->rep - ceil(share * most - 1e-9), most);
}

static void pay(site *s, estate_line line, int64_t gold) {
    estate_book(s->state, &s->holding->today, line, -gold);
}

// Gives the clients that the adverts which go on are sure to bring.
static double pay_upkeep(site *s) {
    double clients = 0;
    for (estate_set set = s->holding->adverts; set; set &= set - 1) {
        int place = __builtin_ctzll(set);
        const estate_advert *advert = estate_advert_at(s->state->content, s->building, place);
        int64_t upkeep = estate_gold(advert->upkeep);
        if (upkeep > 0 && upkeep > s->state->gold) {
            s->holding->adverts &= ~ESTATE_BIT(place);
            lose_reputation(s, s->settings->unpaid_reputation);
            estate_add_news(s->state, ESTATE_NEWS_UNPAID, s->index)->advert =
                s->building->adverts.items[place];
            continue;
        }
        pay(s, ESTATE_ADVERTS, upkeep);
        clients += advert->client;
    }
    return clients;
}

static void let_steward_manage(site *s) {
    if (estate_wants_cleaning(s->state, s->holding)) {
        int dirt = estate_dirt_for(s->settings, s->holding, s->state->gold);
        pay(s, ESTATE_CLEANING, estate_cleaning_price(s->settings, s->building, dirt));
        s->holding->dirt -= dirt;
    }
    estate_outlook outlook;
    estate_look_at_today(s->state, s->holding, &outlook);
    for (int i = 0; i < s->building->offers.count; i++)
        if (s->holding->branches[i].open) s->holding->branches[i].staff = outlook.staff[i];
    pay(s, ESTATE_WAGES, estate_steward_wage(s->settings, s->building));
}

static void welcome_clients(site *s, double advertised, const estate_headline *headline) {
    estate_holding *holding = s->holding;
    double expected = s->state->client_factor *
                      estate_expected_clients(s->settings, holding, holding->fame, advertised);
    expected *= estate_pull(headline, s->building);
    int came = holding->places > 0 ? round_by_chance(s->state, expected) : 0;
    int stayed = round_by_chance(s->state, came * estate_share_staying(s->settings, holding));
    holding->visits = (estate_visits){.came = came, .put_off = came - PL_MIN(stayed, came)};
}

// The clients spread over the serving businesses in line with their staff.
static void serve_clients(site *s) {
    estate_holding *holding = s->holding;
    int servers = 0;
    for (int i = 0; i < s->building->offers.count; i++) {
        estate_branch *branch = &holding->branches[i];
        branch->served = 0;
        branch->takings = 0;
        if (branch->open && s->building->offers.items[i].role == ESTATE_SERVE)
            servers += branch->staff;
    }
    double seats = servers * s->settings->clients_per_worker;
    int served = (int)PL_MIN(holding->visits.came - holding->visits.put_off, seats);
    holding->visits.served = served;
    s->load = estate_ratio(served, seats);
    double level =
        s->state->income_factor * estate_price_level(s->settings, s->building, holding->rep);
    for (int i = 0; i < s->building->offers.count && served > 0; i++) {
        const estate_business *offer = &s->building->offers.items[i];
        estate_branch *branch = &holding->branches[i];
        if (!branch->open || offer->role != ESTATE_SERVE || branch->staff == 0) continue;
        branch->served = (int)(((int64_t)served * branch->staff + servers / 2) / servers);
        served -= branch->served;
        servers -= branch->staff;
        branch->takings = estate_gold(branch->served * offer->income * level *
                                      estate_effectiveness_now(s->settings, branch) / 100);
        estate_book(s->state, &holding->today, ESTATE_TAKINGS, branch->takings);
    }
}

// The work of a role's crews, in workers at par.
static double crew_strength(const site *s, estate_role role) {
    double strength = 0;
    for (int i = 0; i < s->building->offers.count; i++) {
        const estate_branch *branch = &s->holding->branches[i];
        if (branch->open && s->building->offers.items[i].role == (int)role)
            strength += branch->staff * estate_effectiveness_now(s->settings, branch) / 100;
    }
    return strength;
}

// Sets a meter, and tells the gazette if it has just passed its limit.
static void move_meter(site *s, int *meter, double change, int most, double limit,
                       estate_news_kind kind) {
    bool was_past = estate_is_past(*meter, most, limit);
    *meter = within(*meter + ceil(change - 1e-9), most);
    if (!was_past && estate_is_past(*meter, most, limit)) estate_add_news(s->state, kind, s->index);
}

static void gather_dirt(site *s, int inhabitants) {
    double change = s->holding->visits.served * s->settings->dirt_per_client +
                    inhabitants * s->settings->dirt_per_inhabitant -
                    crew_strength(s, ESTATE_CLEAN) * s->settings->cleaner_removes;
    move_meter(s, &s->holding->dirt, change, s->building->max_dirt, s->settings->dirt_limit,
               ESTATE_NEWS_FILTHY);
}

static void gather_threat(site *s) {
    estate_holding *holding = s->holding;
    double change = estate_threat_growth(s->settings, s->building, holding->fame, holding->rep) -
                    crew_strength(s, ESTATE_GUARD) * s->settings->guard_removes;
    move_meter(s, &holding->threat, change, s->building->max_threat, s->settings->threat_limit,
               ESTATE_NEWS_UNSAFE);
    if (!estate_is_past(holding->threat, s->building->max_threat, s->settings->fine_limit)) return;
    pay(s, ESTATE_FINES, estate_gold(estate_fine(s->settings, holding)));
    lose_reputation(s, s->settings->fine_reputation);
    holding->threat = 0;
    estate_add_news(s->state, ESTATE_NEWS_FINED, s->index);
}

static int faded(site *s, int value, int base, double fade) {
    return value > base ? value - round_by_chance(s->state, (value - base) * fade) : value;
}

static void spread_the_word(site *s) {
    estate_holding *holding = s->holding;
    const estate_building *building = s->building;
    double fame = faded(s, holding->fame, PL_MAX(0, building->fame), s->settings->fame_fade);
    double rep = faded(s, holding->rep, PL_MAX(0, building->rep), s->settings->reputation_fade);
    pl_random *random = &s->state->random;
    for (estate_set set = holding->adverts; set; set &= set - 1) {
        int place = __builtin_ctzll(set);
        const estate_advert *advert = estate_advert_at(s->state->content, building, place);
        fame += pl_random_between(random, advert->fame.items[0], advert->fame.items[1]);
        rep += pl_random_between(random, advert->reputation.items[0], advert->reputation.items[1]);
        if (advert->unique) holding->adverts &= ~ESTATE_BIT(place);
    }
    bool was_famous = holding->fame == building->max_fame;
    holding->fame = within(fame, building->max_fame);
    holding->rep = within(rep, building->max_rep);
    if (!was_famous && holding->fame == building->max_fame)
        estate_add_news(s->state, ESTATE_NEWS_FAMOUS, s->index);
}

static double after_the_night(const estate_settings *settings, double energy, double load,
                              double rest) {
    return PL_CLAMP(energy * (1 - settings->fatigue * load) + rest, 0, 1);
}

static void pay_and_rest_crews(site *s, double rest) {
    double best_skill = s->settings->skill + s->settings->coaching * s->state->energy;
    for (int i = 0; i < s->building->offers.count; i++) {
        const estate_business *offer = &s->building->offers.items[i];
        estate_branch *branch = &s->holding->branches[i];
        if (!branch->open) continue;
        double load = offer->role == ESTATE_SERVE ? s->load : 1;
        branch->energy =
            after_the_night(s->settings, branch->energy, branch->staff ? load : 0, rest);
        if (branch->staff == 0) continue;
        branch->skill += LEARNING * (best_skill - branch->skill);
        pay(s, ESTATE_WAGES, estate_gold(branch->staff * (double)estate_wage(s->building, offer)));
    }
}

static void advance_works(site *s) {
    estate_holding *holding = s->holding;
    int kept = 0;
    for (int i = 0; i < holding->works.count; i++) {
        estate_work work = holding->works.items[i];
        if (--work.days_left > 0) {
            holding->works.items[kept++] = work;
            continue;
        }
        estate_finish_work(s->state->content, holding, work);
        estate_announce_work(s->state, s->index, work);
    }
    if (kept == holding->works.count) return;
    holding->works.count = kept;
    estate_refresh(s->state->content, holding);
}

static void run_site(site *s, const estate_headline *headline) {
    estate_holding *holding = s->holding;
    double advertised = pay_upkeep(s);
    if (holding->steward) let_steward_manage(s);
    welcome_clients(s, advertised, headline);
    serve_clients(s);
    int hero = s->index == s->state->home;
    int workers = estate_workers(holding);
    int beds = PL_MAX(0, holding->beds - hero);
    gather_dirt(s, hero + PL_MIN(workers, beds));
    gather_threat(s);
    spread_the_word(s);
    double rest = estate_rest(s->settings, holding);
    pay_and_rest_crews(s, estate_crew_rest(s->settings, rest, beds, workers));
    advance_works(s);
}

static void judge(estate_state *state, int64_t worth) {
    const estate_settings *settings = &state->content->settings;
    state->days_in_debt = state->gold < 0 ? state->days_in_debt + 1 : 0;
    bool out_of_time = !state->won_on && settings->deadline > 0 && state->day >= settings->deadline;
    if (!state->won_on && estate_goal_is_met(state, worth)) {
        state->status = PL_WON;
        state->won_on = state->day;
    } else if (state->days_in_debt >= settings->debt_days || out_of_time) {
        state->status = PL_LOST;
    }
}

void estate_end_day(estate_state *state) {
    const estate_settings *settings = &state->content->settings;
    const estate_headline *headline = estate_headline_of(state, state->day);
    int64_t profit = 0;
    for (int i = 0; i < state->content->buildings.count; i++) {
        estate_holding *holding = &state->holdings[i];
        if (holding->owned)
            run_site(&(site){state, settings, holding, holding->building, i}, headline);
        profit = estate_gold_sum(profit, estate_profit(&holding->today));
        holding->yesterday = holding->today;
        holding->today = (estate_ledger){0};
    }
    state->yesterday = state->today;
    state->today = (estate_ledger){0};
    state->last_dawn_gold = state->dawn_gold;
    state->dawn_gold = state->gold;

    const estate_holding *home = state->home >= 0 ? &state->holdings[state->home] : NULL;
    double rest = home ? estate_rest(settings, home) : settings->rough_rest;
    state->energy = after_the_night(settings, state->energy, 1, rest);
    state->section = home ? home->building->bedroom : -1;

    int64_t worth = estate_net_worth(state);
    state->records[state->day % ESTATE_DAYS_KEPT] = (estate_record){worth, profit};
    judge(state, worth);
    if (state->status == PL_WON) {
        estate_review_story(state);
        pl_story_end(&state->story, state);
    }
    state->day++;
    if (state->status == PL_PLAYING) estate_review_story(state);
}
