// How each thing that happens sounds and reads.
#include "engine/session.h"
#include "kits/estate/screens/parts.h"

enum { MAX_TOASTS = 2 };

const pl_cue estate_cues[ESTATE_CUES + 1] = {
    [ESTATE_CUE_TAP] = {"tap", &pl_sound_tap},
    [ESTATE_CUE_PAY] = {"pay", &pl_sound_coins},
    [ESTATE_CUE_BUY] = {"buy", &pl_sound_improved, SAY_TOAST_BOUGHT, "good"},
    [ESTATE_CUE_BUILD] = {"build", PL_TONES({PL_NOISE, 0, 0.05F, 900, 0, 0.3F},
                                            {PL_TRIANGLE, 0, 0.07F, 220, 120, 0.3F},
                                            {PL_NOISE, 0.16F, 0.05F, 1000, 0, 0.3F},
                                            {PL_TRIANGLE, 0.16F, 0.07F, 240, 120, 0.3F})},
    [ESTATE_CUE_CLEAN] = {"clean", PL_TONES({PL_NOISE, 0, 0.16F, 2400, 0, 0.16F},
                                            {PL_NOISE, 0.2F, 0.2F, 3200, 0, 0.14F})},
    [ESTATE_CUE_WALK] = {"walk", PL_TONES({PL_SINE, 0, 0.06F, 130, 80, 0.3F},
                                          {PL_SINE, 0.15F, 0.06F, 150, 90, 0.25F})},
    [ESTATE_CUE_READ] = {"read", PL_TONES({PL_NOISE, 0, 0.12F, 4200, 0, 0.1F})},
    [ESTATE_CUE_MORNING] = {"morning", PL_TONES({PL_FLUTE, 0, 0.16F, 523, 0, 0.12F},
                                                {PL_FLUTE, 0.13F, 0.16F, 659, 0, 0.12F},
                                                {PL_FLUTE, 0.26F, 0.35F, 784, 0, 0.12F})},
    [ESTATE_CUE_STOPPED] = {"stopped", NULL, SAY_TOAST_STOPPED},
    [ESTATE_CUE_RANK] = {"rank", &pl_sound_improved},
    [ESTATE_CUE_WIN] = {"win", &pl_sound_won},
    [ESTATE_CUE_LOSE] = {"lose", &pl_sound_lost},
};

static bool announce_rank(pl_session *session, pl_words words) {
    const estate_state *state = session->state;
    const estate_settings *settings = &state->content->settings;
    estate_view *view = session->view.kit;
    int day_before = PL_MAX(0, state->day - 1 - PL_MIN(view->days_ended, ESTATE_DAYS_KEPT - 1));
    estate_rank before =
        estate_rank_at(settings, (double)state->records[day_before % ESTATE_DAYS_KEPT].worth);
    estate_rank rank = estate_rank_at(settings, (double)estate_net_worth(state));
    if (rank.number <= PL_MAX(view->rank, before.number)) return false;
    view->rank = rank.number;
    int phrase = estate_is_given(settings->json, "ranks") ? SAY_TOAST_OWN_RANK : SAY_TOAST_RANK;
    pl_event_toast(session->events, "good", state->content->icons[ESTATE_ICON_GOAL],
                   PL_SAY(words, phrase, {"rank", rank.title}));
    return true;
}

static void tell_of_morning(pl_session *session, pl_words words) {
    const estate_state *state = session->state;
    const estate_view *view = session->view.kit;
    estate_cue cue = state->status == PL_WON ? ESTATE_CUE_WIN : ESTATE_CUE_LOSE;
    if (state->status == PL_PLAYING)
        cue = announce_rank(session, words) ? ESTATE_CUE_RANK : ESTATE_CUE_MORNING;
    pl_cue_play(session, cue, NULL);
    pl_event_announce(session->events,
                      PL_SAY(words, SAY_TOAST_MORNING, {"n", .number = state->day},
                             {"amount", estate_money(words, (double)state->gold)}));
    for (int i = state->news_count - 1, toasts = 0; i >= 0 && toasts < MAX_TOASTS; i--) {
        const estate_news *news = &state->news[i];
        if (news->day < state->day - view->days_ended || !estate_is_bad_news(news)) continue;
        pl_event_toast(session->events, "bad", "builtin:warning",
                       estate_news_text(words, state, news));
        toasts++;
    }
}

static void go_to(estate_view *view, estate_destination destination, int day) {
    if (destination == ESTATE_STAY) return;
    view->place = ESTATE_AT_HOME;
    view->paper = ESTATE_NO_PAPER;
    if (destination == ESTATE_TO_CITY) view->place = ESTATE_IN_CITY;
    if (destination == ESTATE_TO_LIST) view->place = ESTATE_AT_LIST;
    if (destination == ESTATE_TO_GAZETTE) view->paper = ESTATE_GAZETTE_PAPER;
    if (destination != ESTATE_TO_REPORT) return;
    view->paper = ESTATE_REPORT_PAPER;
    view->report_read = day;
}

void estate_take_outcome(pl_session *session) {
    estate_view *view = session->view.kit;
    estate_outcome outcome = view->outcome;
    if (!outcome.has_order) return;
    view->outcome = (estate_outcome){0};
    if (view->paper == ESTATE_PREVIEW_PAPER) view->paper = ESTATE_NO_PAPER;
    go_to(view, outcome.destination, ((const estate_state *)session->state)->day);
    if (outcome.days_ended > 0) {
        view->days_ended = outcome.days_ended;
        view->gold_over_days = outcome.gold_over_days;
        view->ending_seen = false;
    }
    if (!session->events) return;
    pl_words words = pl_words_of(session->game, session->events->arena);
    if (outcome.days_ended > 0) tell_of_morning(session, words);
    if (outcome.gold_change == 0) return;
    pl_event_float(session->events, "gold", estate_signed(words, (double)outcome.gold_change));
    pl_event_flash(session->events, "gold", "pop");
}
