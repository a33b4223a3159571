// The screens of achievements and story events.
#include "engine/cues.h"
#include "engine/parts.h"
#include "engine/session.h"
#include "engine/words/phrases.h"

enum { ACHIEVEMENTS_ON_A_PAGE = 30 };

// What was already so when the page opened is no news.
void pl_ui_story_news(pl_ui *ui, const pl_story_state *story) {
    pl_story_news *told = &ui->view->story;
    const pl_story *content = story->story;
    for (int i = 0; told->is_known && told->achieved < story->achieved_count &&
                    i < content->achievements.count;
         i++) {
        const pl_achievement *it = &content->achievements.items[i];
        if (story->achieved[i] <= told->achieved) continue;
        pl_event_toast(ui->session->events, "good", it->picture,
                       PL_SAY(ui->words, PL_SAY_ACHIEVED, {"name", it->name}));
        if (story->achieved[i] == story->achieved_count)
            pl_sound_play(ui->session, "achievement", &pl_sound_improved);
    }
    if (told->is_known && story->waiting >= 0 && story->waiting != told->waiting) {
        pl_event_announce(ui->session->events, content->events.items[story->waiting].title);
        pl_sound_play(ui->session, "event", &pl_sound_unlocked);
    }
    *told = (pl_story_news){
        .is_known = true, .achieved = story->achieved_count, .waiting = story->waiting};
}

static void add_choice(pl_ui *ui, const pl_story_state *story, const void *state, int answer) {
    const pl_story_event *event = &story->story->events.items[story->waiting];
    const pl_story_rules *rules = story->story->rules;
    const pl_choice *choice = event->choices.count ? &event->choices.items[answer] : NULL;
    bool can_pay = pl_story_can_choose(story, state, answer);
    PL_BEGIN(ui, PL_BUTTON, .key = pl_format(ui->arena, "choose-%d", answer + 1), .style = "choice",
             .text = choice ? choice->label : PL_SAY(ui->words, PL_SAY_GO_ON), .once = true,
             .command = pl_format(ui->arena, "choose %d", answer + 1),
             .disabled = can_pay ? NULL : PL_SAY(ui->words, PL_SAY_CHOICE_TOO_DEAR));
    if (choice && !pl_cost_is_free(&choice->cost)) {
        PL_UI_SAY(ui, can_pay ? "small" : "small bad", PL_SAY_COSTS,
                  {"price", rules->say_cost(ui->words, state, &choice->cost)});
    }
    if (choice && choice->effect)
        pl_ui_label(ui, "small muted", rules->say_effect(ui->words, state, choice->effect));
    pl_ui_end(ui);
}

void pl_ui_story_event(pl_ui *ui, const pl_story_state *story, const void *state) {
    if (story->waiting < 0) return;
    const pl_story_event *event = &story->story->events.items[story->waiting];
    PL_BEGIN(ui, PL_PANEL, .key = pl_format(ui->arena, "event-%s", event->id),
             .style = "card story-event", .text = event->title, .picture = event->picture);
    if (!pl_text_empty(event->text)) pl_ui_label(ui, "tale", event->text);
    pl_ui_panel(ui, "choices");
    for (int i = 0; i < pl_story_answers(story); i++) add_choice(ui, story, state, i);
    pl_ui_end(ui);
    pl_ui_end(ui);
}

static const char *tally(const pl_ui *ui, const pl_story_state *story) {
    return PL_SAY(ui->words, PL_SAY_ACHIEVEMENT_COUNT, {"n", .number = story->achieved_count},
                  {"total", .number = story->story->achievements.count});
}

void pl_ui_achievements_button(pl_ui *ui, const pl_story_state *story, const char *style) {
    if (story->story->achievements.count == 0) return;
    PL_ADD(ui, PL_BUTTON, .key = "achievements", .style = style, .picture = "builtin:trophy",
           .text = tally(ui, story), .command = "@set achievements open",
           .label = pl_format(ui->arena, "%s: %s", PL_SAY(ui->words, PL_SAY_ACHIEVEMENTS),
                              tally(ui, story)));
}

static void add_achievement(pl_ui *ui, const pl_story_state *story, const void *state, int index) {
    const pl_achievement *it = &story->story->achievements.items[index];
    bool is_earned = story->achieved[index] > 0;
    PL_BEGIN(ui, PL_PANEL, .key = pl_format(ui->arena, "achievement-%s", it->id),
             .style = is_earned ? "achievement earned" : "achievement");
    if (it->hidden && !is_earned) {
        PL_ADD(ui, PL_LABEL, .picture = "builtin:trophy", .text = PL_SAY(ui->words, PL_SAY_SECRET),
               .detail = PL_SAY(ui->words, PL_SAY_SECRET_HELP));
        pl_ui_end(ui);
        return;
    }
    const char *desc = it->desc;
    if (pl_text_empty(desc))
        desc = pl_capitalised(ui->arena, pl_condition_say(ui->words, it->when, state));
    PL_ADD(ui, PL_LABEL, .picture = it->picture, .text = it->name, .detail = desc);
    if (it->effect)
        pl_ui_label(ui, "reward small",
                    story->story->rules->say_effect(ui->words, state, it->effect));
    if (is_earned) {
        PL_UI_SAY(ui, "mark small good", PL_SAY_EARNED);
    } else {
        PL_ADD(ui, PL_METER, .label = it->name, .value = pl_condition_progress(it->when, state),
               .max = 1);
    }
    pl_ui_end(ui);
}

void pl_ui_achievements(pl_ui *ui, const pl_story_state *story, const void *state) {
    pl_pager pager =
        pl_ui_page(ui, "achievements", story->story->achievements.count, ACHIEVEMENTS_ON_A_PAGE);
    PL_BEGIN(ui, PL_PANEL, .key = "achievement-list", .style = "achievements");
    for (int i = pager.first; i < pager.end; i++) add_achievement(ui, story, state, i);
    pl_ui_end(ui);
    pl_ui_pager(ui, pager);
}

void pl_ui_achievements_dialog(pl_ui *ui, const pl_story_state *story, const void *state) {
    if (!pl_view_is(ui->view, "achievements", "open")) return;
    PL_BEGIN(ui, PL_DIALOG, .key = "achievements-dialog", .command = "@set achievements",
             .text = PL_SAY(ui->words, PL_SAY_ACHIEVEMENTS), .detail = tally(ui, story));
    pl_ui_achievements(ui, story, state);
    pl_ui_end(ui);
}
