#include "kits/estate/rules/outlook.h"

#include "kits/estate/rules/trade.h"
#include "kits/estate/rules/works.h"

#include <math.h>
#include <string.h>

#define TYPICAL_LOAD 0.85
#define DAYS_TO_REGAIN_REPUTATION 10
#define PRICE_SPREAD 2 // an advert's price is spread over this many outlooks

void estate_sketch_from(const estate_content *content, const estate_holding *holding,
                        estate_sketch *sketch) {
    sketch->holding = *holding;
    sketch->holding.branches = sketch->branches;
    sketch->holding.works.count = 0;
    if (!holding->owned) {
        sketch->holding.gift = false;
        estate_reset_holding(content, &sketch->holding);
        return;
    }
    memcpy(sketch->branches, holding->branches,
           (size_t)holding->building->offers.count * sizeof(estate_branch));
    for (int i = 0; i < holding->works.count; i++)
        estate_finish_work(content, &sketch->holding, holding->works.items[i]);
    if (holding->works.count > 0) estate_refresh(content, &sketch->holding);
}

void estate_sketch_work(const estate_content *content, estate_sketch *sketch, estate_work work) {
    estate_finish_work(content, &sketch->holding, work);
    estate_refresh(content, &sketch->holding);
}

typedef struct {
    int offer, most;
    double output, wage; // of one worker: income for each client, or dirt or threat removed
} crew;

// What stays the same whichever adverts run.
typedef struct {
    const estate_content *content;
    const estate_holding *holding;
    double days;
    double fame_factor, rep_factor; // see lasting_days
    double crowd;                   // multiplies the clients
    int hero, beds;
    crew crews[ESTATE_LODGE][ESTATE_MAX_LISTED]; // by role, the best first
    int counts[ESTATE_LODGE];
} basis;

static double settled_energy(const estate_settings *settings, double rest, double load) {
    return settings->fatigue > 0 ? PL_CLAMP(rest / (settings->fatigue * load), 0, 1) : 1;
}

// How many nights' worth of a steady gain is there on the average day, after fading.
static double lasting_days(double days, double fade) {
    return days / (2 + fade * days);
}

static void add_crew(basis *b, estate_role role, crew added) {
    crew *crews = b->crews[role];
    int i = b->counts[role]++;
    double seats = role == ESTATE_SERVE ? b->content->settings.clients_per_worker : 1;
    for (; i > 0; i--) {
        const crew *other = &crews[i - 1];
        bool better = role == ESTATE_SERVE
                          ? added.output * seats - added.wage > other->output * seats - other->wage
                          : added.output * other->wage > other->output * added.wage;
        if (!better) break;
        crews[i] = *other;
    }
    crews[i] = added;
}

// Each morning's headline is as likely as any other.
static double mean_pull(const estate_settings *settings, const estate_building *building) {
    double sum = 0;
    for (int i = 0; i < settings->gazette.count; i++)
        sum += estate_pull(&settings->gazette.items[i], building);
    return settings->gazette.count ? sum / settings->gazette.count : 1;
}

// With 0 days, the crews are taken as they are now, and the headline is left to the caller.
static void lay_basis(const estate_state *state, const estate_holding *holding, double days,
                      basis *b) {
    const estate_settings *settings = &state->content->settings;
    const estate_building *building = holding->building;
    b->content = state->content;
    b->holding = holding;
    b->days = days;
    b->crowd = state->client_factor * (days > 0 ? mean_pull(settings, building) : 1);
    b->fame_factor = lasting_days(days, settings->fame_fade);
    b->rep_factor = lasting_days(days, settings->reputation_fade);
    b->hero = estate_hero_lives_in(state, building);
    b->beds = PL_MAX(0, holding->beds - b->hero);
    memset(b->counts, 0, sizeof b->counts);
    double rest = estate_crew_rest(settings, holding->rest, b->beds, holding->places);
    double energy = settled_energy(settings, rest, TYPICAL_LOAD);
    double home_rest = state->home >= 0 ? state->holdings[state->home].rest : settings->rough_rest;
    double skill = settings->skill + settings->coaching * settled_energy(settings, home_rest, 1);
    for (int i = 0; i < building->offers.count; i++) {
        const estate_business *offer = &building->offers.items[i];
        const estate_branch *branch = &holding->branches[i];
        if (!branch->open || offer->role == ESTATE_LODGE) continue;
        double outputs[] = {state->income_factor * offer->income * estate_multiplier(building),
                            settings->cleaner_removes, settings->guard_removes};
        double effectiveness = days > 0
                                   ? estate_effectiveness(settings, skill + branch->bonus, energy)
                                   : estate_effectiveness_now(settings, branch);
        add_crew(b, (estate_role)offer->role,
                 (crew){i, estate_max_staff(offer, branch),
                        outputs[offer->role] * effectiveness / 100,
                        (double)estate_wage(building, offer)});
    }
}

// The mean of a meter that starts at `now`, gains every night, fades, and stops at its ends.
static double mean_meter(double now, int base, int most, double gain, double fade, double factor) {
    double change = (gain - fade * PL_MAX(0, now - PL_MAX(0, base))) * factor;
    double room = change > 0 ? most - now : now;
    double reach = fabs(change);
    if (2 * reach > room) reach = room * (1 - room / (4 * reach));
    return now + (change > 0 ? reach : -reach);
}

// Hires for as long as one more worker does work worth their wage. Gives how many, and takes what
// they do off `work`.
static int hire_for(double *work, double each, double worth, const crew *c) {
    if (each * worth <= c->wage || *work <= 0) return 0;
    double count = floor(*work / each);
    if ((*work - count * each) * worth > c->wage) count++;
    count = PL_MIN(count, c->most);
    *work = PL_MAX(0, *work - count * each);
    return (int)count;
}

// The daily cost of dirt or threat, with the best crews against it. Each unit left costs `harm`.
static double chore_cost(const basis *b, estate_role role, double work, double harm, int *staff) {
    double cost = 0;
    for (int i = 0; i < b->counts[role]; i++) {
        const crew *c = &b->crews[role][i];
        staff[c->offer] = hire_for(&work, c->output, harm, c);
        cost += staff[c->offer] * c->wage;
    }
    return cost + work * harm;
}

static double threat_cost(const basis *b, estate_outlook *outlook) {
    const estate_settings *settings = &b->content->settings;
    const estate_building *building = b->holding->building;
    double growth = estate_threat_growth(settings, building, outlook->fame, outlook->rep);
    double cycle = settings->fine_limit * building->max_threat;
    if (growth <= 0) return chore_cost(b, ESTATE_GUARD, 0, 0, outlook->staff);
    double unsafe_share = PL_MAX(0, 1 - settings->threat_limit / settings->fine_limit);
    double lost_days = 0.6 * unsafe_share * cycle / growth + settings->fine_reputation *
                                                                 settings->reputation_bonus *
                                                                 DAYS_TO_REGAIN_REPUTATION;
    double harm = (estate_fine(settings, b->holding) + lost_days * outlook->takings) / cycle;
    return chore_cost(b, ESTATE_GUARD, growth, harm, outlook->staff);
}

// Gives their wages.
static double staff_counters(const basis *b, double cost_per_client, estate_outlook *outlook,
                             int *workers) {
    const estate_settings *settings = &b->content->settings;
    double level =
        1 + settings->reputation_bonus * estate_ratio(outlook->rep, b->holding->building->max_rep);
    double waiting = outlook->clients;
    double wages = 0;
    double pay = 0;
    for (int i = 0; i < b->counts[ESTATE_SERVE]; i++) {
        const crew *c = &b->crews[ESTATE_SERVE][i];
        int count = hire_for(&waiting, settings->clients_per_worker,
                             c->output * level - cost_per_client, c);
        outlook->staff[c->offer] = count;
        *workers += count;
        wages += count * c->wage;
        pay += count * c->output * level;
    }
    outlook->served = outlook->clients - waiting;
    outlook->takings = outlook->served * estate_ratio(pay, *workers);
    return wages;
}

static void look(const basis *b, estate_set adverts, estate_outlook *outlook) {
    const estate_settings *settings = &b->content->settings;
    const estate_holding *holding = b->holding;
    const estate_building *building = holding->building;
    double costs = 0;
    double advertised = 0;
    double fame = 0;
    double rep = 0;
    for (; adverts; adverts &= adverts - 1) {
        const estate_advert *advert =
            estate_advert_at(b->content, building, __builtin_ctzll(adverts));
        costs += advert->upkeep + (advert->unique && b->days > 0 ? advert->price : 0);
        advertised += advert->client;
        fame += ((double)advert->fame.items[0] + advert->fame.items[1]) / 2;
        rep += ((double)advert->reputation.items[0] + advert->reputation.items[1]) / 2;
    }
    outlook->fame = mean_meter(holding->fame, building->fame, building->max_fame, fame,
                               settings->fame_fade, b->fame_factor);
    outlook->rep = mean_meter(holding->rep, building->rep, building->max_rep, rep,
                              settings->reputation_fade, b->rep_factor);
    double clients =
        b->crowd * estate_expected_clients(settings, holding, outlook->fame, advertised);
    outlook->clients = holding->places > 0 ? clients : 0;

    double rate = building->max_dirt > 0 ? estate_cleaning_rate(settings, building) : 0;
    int workers = 0;
    costs += staff_counters(b, b->counts[ESTATE_CLEAN] ? 0 : rate * settings->dirt_per_client,
                            outlook, &workers);
    double dirt = outlook->served * settings->dirt_per_client +
                  (b->hero + PL_MIN(workers, b->beds)) * settings->dirt_per_inhabitant;
    costs += chore_cost(b, ESTATE_CLEAN, dirt, rate, outlook->staff) + threat_cost(b, outlook);
    outlook->profit = outlook->takings - costs;
}

void estate_look_ahead(const estate_state *state, const estate_holding *holding, double days,
                       estate_outlook *outlook) {
    basis b;
    lay_basis(state, holding, days, &b);
    memset(outlook->staff, 0, (size_t)holding->building->offers.count * sizeof(int));
    look(&b, holding->adverts, outlook);
}

void estate_look_at_today(const estate_state *state, const estate_holding *holding,
                          estate_outlook *outlook) {
    basis b;
    lay_basis(state, holding, 0, &b);
    b.crowd *= estate_share_staying(&state->content->settings, holding);
    b.crowd *= estate_pull(estate_headline_of(state, state->day), holding->building);
    memset(outlook->staff, 0, (size_t)holding->building->offers.count * sizeof(int));
    look(&b, holding->adverts, outlook);
}

static double profit_with(const basis *b, estate_set adverts) {
    estate_outlook outlook;
    look(b, adverts, &outlook);
    for (estate_set set = adverts & ~b->holding->adverts_paid; set; set &= set - 1) {
        const estate_advert *advert =
            estate_advert_at(b->content, b->holding->building, __builtin_ctzll(set));
        if (!advert->unique) outlook.profit -= advert->price / (PRICE_SPREAD * b->days);
    }
    return outlook.profit;
}

// Starts or stops one advert at a time, for as long as that helps.
static double climb(const basis *b, estate_set allowed, estate_set *adverts) {
    double best = profit_with(b, *adverts);
    for (int round = 0; round < 2 * ESTATE_MAX_LISTED; round++) {
        estate_set from = *adverts;
        for (estate_set set = allowed; set; set &= set - 1) {
            estate_set tried = from ^ (set & -set);
            double profit = profit_with(b, tried);
            if (profit <= best + 1e-6) continue;
            best = profit;
            *adverts = tried;
        }
        if (*adverts == from) break;
    }
    return best;
}

double estate_choose_adverts(const estate_state *state, estate_holding *holding, estate_set allowed,
                             double days) {
    int count = holding->building->adverts.count;
    if (count < ESTATE_MAX_LISTED) allowed &= ESTATE_BIT(count) - 1;
    basis b;
    lay_basis(state, holding, days, &b);
    holding->adverts &= allowed;
    double best = climb(&b, allowed, &holding->adverts);
    if (holding->adverts || holding->places == 0) return best;
    // Some adverts pay only together, as when one alone does not fill a worker's day.
    estate_set many = allowed;
    double together = climb(&b, allowed, &many);
    if (together > best + 1e-6) holding->adverts = many;
    return PL_MAX(best, together);
}

double estate_coaching_gain(const estate_state *state, double rest) {
    const estate_settings *settings = &state->content->settings;
    double now = state->home >= 0 ? state->holdings[state->home].rest : settings->rough_rest;
    double skill =
        settings->coaching * (settled_energy(settings, rest, 1) - settled_energy(settings, now, 1));
    if (skill == 0) return 0;
    double gain = 0;
    for (int i = 0; i < state->content->buildings.count; i++) {
        const estate_holding *holding = &state->holdings[i];
        for (int j = 0; holding->owned && j < holding->building->offers.count; j++) {
            const estate_branch *branch = &holding->branches[j];
            gain += estate_ratio((double)branch->takings * skill, branch->skill + branch->bonus);
        }
    }
    return gain;
}

bool estate_wants_cleaning(const estate_state *state, const estate_holding *holding) {
    const estate_settings *settings = &state->content->settings;
    bool lived_in = estate_hero_lives_in(state, holding->building) ||
                    (holding->beds > 0 && estate_workers(holding) > 0);
    double limit = lived_in ? PL_MIN(settings->dirt_comfort + 0.1, settings->dirt_limit)
                            : settings->dirt_limit;
    return (lived_in || holding->places > 0) &&
           estate_is_past(holding->dirt, holding->building->max_dirt, limit);
}
