#include "kits/estate/screens/cues.h"

#include "kits/estate/screens/view.h"

enum { MAX_TOASTS = 2 };

static const pl_sound coins =
    PL_SOUND({PL_BELL, 0, 0.18F, 1568, 0, 0.16F}, {PL_BELL, 0.07F, 0.3F, 2093, 0, 0.14F});
static const pl_sound hammer =
    PL_SOUND({PL_NOISE, 0, 0.05F, 900, 0, 0.3F}, {PL_TRIANGLE, 0, 0.07F, 220, 120, 0.3F},
             {PL_NOISE, 0.16F, 0.05F, 1000, 0, 0.3F}, {PL_TRIANGLE, 0.16F, 0.07F, 240, 120, 0.3F});
static const pl_sound tick = PL_SOUND({PL_PLUCK, 0, 0.12F, 660, 0, 0.18F});
static const pl_sound sweep =
    PL_SOUND({PL_NOISE, 0, 0.16F, 2400, 0, 0.16F}, {PL_NOISE, 0.2F, 0.2F, 3200, 0, 0.14F});
static const pl_sound steps =
    PL_SOUND({PL_SINE, 0, 0.06F, 130, 80, 0.3F}, {PL_SINE, 0.15F, 0.06F, 150, 90, 0.25F});
static const pl_sound rustle = PL_SOUND({PL_NOISE, 0, 0.12F, 4200, 0, 0.1F});
static const pl_sound dawn =
    PL_SOUND({PL_FLUTE, 0, 0.16F, 523, 0, 0.12F}, {PL_FLUTE, 0.13F, 0.16F, 659, 0, 0.12F},
             {PL_FLUTE, 0.26F, 0.35F, 784, 0, 0.12F});
static const pl_sound fanfare =
    PL_SOUND({PL_BELL, 0, 0.3F, 523, 0, 0.2F}, {PL_BELL, 0.14F, 0.3F, 659, 0, 0.2F},
             {PL_BELL, 0.28F, 0.3F, 784, 0, 0.2F}, {PL_BELL, 0.42F, 0.9F, 1047, 0, 0.24F});
static const pl_sound lament =
    PL_SOUND({PL_TRIANGLE, 0, 0.35F, 330, 0, 0.2F}, {PL_TRIANGLE, 0.3F, 0.8F, 247, 220, 0.2F});

static void float_gold(int64_t change, pl_turn *turn) {
    if (change == 0) return;
    const char *size = pl_words_whole(turn->arena, change < 0 ? -change : change);
    pl_event_float(turn->events, "gold",
                   pl_format(turn->arena, "%s%s", change < 0 ? "−" : "+", size));
    pl_event_flash(turn->events, "gold", "pop");
}

void estate_cue_order(const estate_state *state, const estate_order *order, int64_t gold_change,
                      pl_turn *turn) {
    estate_view *view = turn->view;
    if (!view) return;
    if (view->paper == ESTATE_PREVIEW_PAPER) view->paper = ESTATE_NO_PAPER;
    const pl_sound *sound = gold_change ? &coins : &tick;
    if (order->kind == ESTATE_BEGIN || order->kind == ESTATE_DEMOLISH) sound = &hammer;
    if (order->kind == ESTATE_SCRUB) sound = &sweep;
    if (order->kind == ESTATE_SELL) view->screen = ESTATE_AT_LIST;
    if (order->kind == ESTATE_GO_HOME) {
        view->screen = ESTATE_AT_HOME;
        sound = &steps;
    }
    if (order->kind == ESTATE_BUY) {
        const estate_building *building = state->holdings[order->building].building;
        pl_event_toast(turn->events, "good", building->picture,
                       pl_format(turn->arena, "%s is yours.", building->name));
        sound = &fanfare;
    }
    pl_event_sound(turn->events, sound);
    float_gold(gold_change, turn);
}

void estate_cue_walk(const estate_state *state, estate_use use, pl_turn *turn) {
    estate_view *view = turn->view;
    if (!view) return;
    view->screen = use == ESTATE_EXIT ? ESTATE_IN_CITY : ESTATE_AT_HOME;
    view->paper = use == ESTATE_REPORT    ? ESTATE_REPORT_PAPER
                  : use == ESTATE_GAZETTE ? ESTATE_GAZETTE_PAPER
                                          : ESTATE_NO_PAPER;
    if (use == ESTATE_REPORT) view->report_read = state->day;
    pl_event_sound(turn->events, view->paper == ESTATE_NO_PAPER ? &steps : &rustle);
}

static bool announce_rank(const estate_state *state, int first_day, pl_turn *turn) {
    estate_view *view = turn->view;
    const estate_settings *settings = &state->content->settings;
    double before = (double)state->records[(first_day - 1) % ESTATE_DAYS_KEPT].worth;
    estate_rank rank = estate_rank_at(settings, (double)estate_net_worth(state));
    if (rank.number <= PL_MAX(view->rank, estate_rank_at(settings, before).number)) return false;
    view->rank = rank.number;
    pl_event_toast(turn->events, "good", "builtin:trophy",
                   pl_format(turn->arena, "The town now calls you a %s.", rank.title));
    return true;
}

void estate_cue_morning(const estate_state *state, int first_day, int64_t gold_change,
                        pl_turn *turn) {
    estate_view *view = turn->view;
    if (!view) return;
    view->screen = ESTATE_AT_HOME;
    view->paper = ESTATE_NO_PAPER;
    view->days_ended = state->day - first_day;
    view->gold_change = gold_change;
    view->ending_seen = false;
    bool promoted = state->status == PL_PLAYING && announce_rank(state, first_day, turn);
    pl_event_sound(turn->events, promoted || state->status == PL_WON ? &fanfare
                                 : state->status == PL_LOST          ? &lament
                                                                     : &dawn);
    float_gold(gold_change, turn);
    pl_event_announce(turn->events, pl_format(turn->arena, "Day %d. You have %s gold.", state->day,
                                              pl_words_whole(turn->arena, state->gold)));
    for (int i = state->news_count - 1, toasts = 0; i >= 0 && toasts < MAX_TOASTS; i--) {
        const estate_news *news = &state->news[i];
        if (news->day < first_day ||
            (news->kind != ESTATE_NEWS_UNPAID && news->kind != ESTATE_NEWS_FINED))
            continue;
        pl_event_toast(turn->events, "bad", "builtin:warning",
                       estate_news_text(state, news, turn->arena));
        toasts++;
    }
}
