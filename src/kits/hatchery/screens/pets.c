// How an egg or a creature looks: its face, its motion, what it says and what it wishes for.
#include "kits/hatchery/rules/clock.h"
#include "kits/hatchery/rules/growth.h"
#include "kits/hatchery/rules/needs.h"
#include "kits/hatchery/rules/roster.h"
#include "kits/hatchery/rules/wording.h"
#include "kits/hatchery/screens/screens.h"

// Each pet has this many sprite keys, after its place's own.
enum { BODY_KEY = 1, BUBBLE_KEY, WISH_KEY, PROP_KEY };

int hatch_selected_nest(const hatch_screen *screen) {
    int nest = pl_view_get_int(screen->ui->view, "nest", 1);
    return PL_CLAMP(nest, 1, screen->state->tree.branches) - 1;
}

const hatch_pet *hatch_selected_creature(const hatch_screen *screen) {
    const hatch_state *state = screen->state;
    int number = pl_view_get_int(screen->ui->view, "creature", 0);
    for (int i = 0; i < state->creature_count; i++) {
        if (state->creatures[i].number == number) return &state->creatures[i];
    }
    return state->creature_count ? &state->creatures[state->creature_count - 1] : NULL;
}

const hatch_pet *hatch_selected_pet(const hatch_screen *screen) {
    if (pl_view_is(screen->ui->view, "tab", "yard")) return hatch_selected_creature(screen);
    const hatch_pet *egg = &screen->state->nests[hatch_selected_nest(screen)];
    return egg->number ? egg : NULL;
}

static bool is_reacting(const hatch_screen *screen, const hatch_pet *pet) {
    const hatch_view *view = screen->view;
    return view->reaction.showing && view->reaction.is_egg == pet->is_egg &&
           view->reaction.number == pet->number;
}

// The need that it would most like met, or -1.
static int wish_of(const hatch_state *state, const hatch_pet *pet) {
    if (state->sitter || hatch_is_ready(state, pet)) return -1;
    if (hatch_need_is_low(state, pet, HATCH_FOOD)) return HATCH_FOOD;
    if (pet->posture == HATCH_ASLEEP) return -1;
    int wish = -1;
    for (int need = 0; need < HATCH_HEALTH; need++) {
        bool recovering = need == HATCH_REST && (pet->posture != HATCH_AWAKE || !pet->is_egg);
        if (hatch_need_is_met(state, pet, need) || recovering) continue;
        if (wish < 0 || pet->needs[need] < pet->needs[wish]) wish = need;
    }
    return wish;
}

bool hatch_wants_care(const hatch_screen *screen, bool eggs) {
    HATCH_EACH_PET(pet, screen->state) {
        if (pet->is_egg == eggs && wish_of(screen->state, pet) >= 0) return true;
    }
    return false;
}

static hatch_face face_of(const hatch_screen *screen, const hatch_pet *pet) {
    const hatch_state *state = screen->state;
    if (pet->posture == HATCH_ASLEEP) return HATCH_FACE_ASLEEP;
    if (is_reacting(screen, pet) &&
        (screen->view->reaction.type != HATCH_CUE_GREETED || wish_of(state, pet) < 0)) {
        return screen->view->reaction.type == HATCH_CUE_ANNOYED ? HATCH_FACE_CROSS : HATCH_FACE_JOY;
    }
    if (!pet->needs[HATCH_FOOD]) return HATCH_FACE_ILL;
    if (hatch_need_is_low(state, pet, HATCH_MOOD)) return HATCH_FACE_SAD;
    return hatch_need_is_met(state, pet, HATCH_MOOD) ? HATCH_FACE_CONTENT : HATCH_FACE_GLUM;
}

static double growth_of(const hatch_screen *screen, const hatch_pet *egg) {
    return (double)egg->age / (double)screen->content->eggs.items[egg->kind].seconds;
}

static int cracks_of(const hatch_screen *screen, const hatch_pet *egg) {
    double grown = growth_of(screen, egg);
    return (grown >= 0.6) + (grown >= 0.8) + (grown >= 0.95);
}

const char *hatch_picture_of(const hatch_screen *screen, const hatch_pet *pet) {
    hatch_pose pose = {.face = face_of(screen, pet),
                       .dirt = !hatch_need_is_met(screen->state, pet, HATCH_CLEAN) +
                               hatch_need_is_low(screen->state, pet, HATCH_CLEAN),
                       .number = pet->number};
    if (!pet->is_egg) {
        return hatch_creature_picture(screen->arena, &screen->content->species.items[pet->kind],
                                      &pose);
    }
    pose.cracks = screen->skin->hatches ? cracks_of(screen, pet) : 0;
    pose.grown = growth_of(screen, pet);
    return hatch_egg_picture(screen->arena, &screen->content->eggs.items[pet->kind], &pose);
}

// A need is spoken of plainly once it, or the care that meets it, has another name.
static bool is_put_plainly(const hatch_content *content, hatch_need need) {
    static const hatch_care met_by[] = {HATCH_TICKLE, HATCH_FEED, HATCH_ROCK, HATCH_WASH,
                                        HATCH_ENTERTAIN};
    return hatch_need_is_renamed(content, need) || content->care[met_by[need]].name;
}

const char *hatch_status_of(const hatch_screen *screen, const hatch_pet *pet) {
    static const int slipping[] = {SAY_SLIPPING_MOOD, SAY_SLIPPING_FOOD, SAY_SLIPPING_REST,
                                   SAY_SLIPPING_CLEAN, SAY_SLIPPING_FUN};
    static const int low[] = {SAY_LOW_MOOD, SAY_LOW_FOOD, SAY_LOW_REST, SAY_LOW_CLEAN, SAY_LOW_FUN};
    static const int postures[] = {[HATCH_AWAKE] = SAY_STATUS_CONTENT,
                                   [HATCH_RESTING] = SAY_STATUS_RESTING,
                                   [HATCH_ASLEEP] = SAY_STATUS_ASLEEP};
    if (screen->state->sitter) return HATCH_SAY(screen, SAY_STATUS_SITTER);
    if (hatch_is_ready(screen->state, pet)) return HATCH_SAY(screen, SAY_STATUS_READY);
    int wish = wish_of(screen->state, pet);
    if (wish < 0) return HATCH_SAY(screen, postures[pet->posture]);
    bool is_low = hatch_need_is_low(screen->state, pet, wish);
    if (is_put_plainly(screen->content, wish))
        return HATCH_SAY(screen, is_low ? SAY_LOW_OTHER : SAY_SLIPPING_OTHER,
                         {"need", hatch_need_name(screen->content, screen->ui->words, wish)});
    if (!pet->needs[HATCH_FOOD]) return HATCH_SAY(screen, SAY_STATUS_STARVING);
    return HATCH_SAY(screen, is_low ? low[wish] : slipping[wish]);
}

static int greeting_of(const hatch_state *state, const hatch_pet *pet, int turn) {
    static const int wishes[] = {SAY_WISH_MOOD, SAY_WISH_FOOD, SAY_WISH_REST, SAY_WISH_CLEAN,
                                 SAY_WISH_FUN};
    static const int eggs[] = {SAY_CHAT_EGG_1, SAY_CHAT_EGG_2, SAY_CHAT_EGG_3, SAY_CHAT_EGG_4};
    static const int creatures[] = {SAY_CHAT_CREATURE_1, SAY_CHAT_CREATURE_2, SAY_CHAT_CREATURE_3,
                                    SAY_CHAT_CREATURE_4};
    const hatch_content *content = state->content;
    int wish = wish_of(state, pet), choice = (turn + pet->number) % PL_COUNT(eggs);
    if (pet->posture == HATCH_ASLEEP) return SAY_REPLY_ROCK;
    if (wish >= 0) return is_put_plainly(content, wish) ? SAY_WISH_OTHER : wishes[wish];
    if (pet->is_egg) return eggs[choice];
    bool races = content->competitions.count && !content->care[HATCH_COMPETE].name;
    return choice == 1 && races ? SAY_CHAT_RACE : creatures[choice];
}

void hatch_greet(pl_session *session, const char *who) {
    pl_arena scratch = {0};
    hatch_view *view = session->view.kit;
    pl_turn turn = {.arena = &scratch, .events = session->events, .view = view, .watcher = session};
    hatch_pet *pet;
    if (!hatch_find_pet(session->state, who, &turn, &pet)) {
        view->reaction.need = wish_of(session->state, pet);
        hatch_cue_reaction(session->state, &turn, HATCH_CUE_GREETED, pet,
                           greeting_of(session->state, pet, view->reaction.serial), -1);
    }
    pl_arena_free(&scratch);
}

static pl_motion motion_of(const hatch_screen *screen, const hatch_pet *pet) {
    if (screen->state->sitter) return PL_STILL;
    if (is_reacting(screen, pet)) {
        hatch_cue_type type = screen->view->reaction.type;
        if (type == HATCH_CUE_TICKLED || type == HATCH_CUE_ANNOYED) return PL_SHAKE;
        return type == HATCH_CUE_FED ? PL_PULSE : PL_WOBBLE;
    }
    if (!pet->is_egg || pet->posture != HATCH_AWAKE) return PL_BOB;
    // An egg wobbles in fits, which grow longer as its time comes.
    int beat = ((int)screen->ui->screen.seconds + 2 * pet->number) % 4;
    return beat <= cracks_of(screen, pet) && pet->needs[HATCH_FOOD] ? PL_WOBBLE : PL_STILL;
}

void hatch_draw_pet(const hatch_screen *screen, pl_stage *stage, const hatch_pet *pet,
                    const pl_sprite *place) {
    pl_sprite body = *place;
    body.key += BODY_KEY;
    body.picture = hatch_picture_of(screen, pet);
    if (!body.motion || is_reacting(screen, pet)) body.motion = motion_of(screen, pet);
    if (pet->posture != HATCH_AWAKE) body.turn = -12;
    if (is_reacting(screen, pet) && pet->posture == HATCH_AWAKE) {
        body.y -= body.height * 0.1F;
        body.ease = PL_EASE_SPRING;
    }
    pl_stage_sprite(stage, &body);
}

static const char *prop_of(const hatch_screen *screen) {
    switch (screen->view->reaction.type) {
    case HATCH_CUE_FED: return screen->content->goods.items[screen->view->reaction.good].picture;
    case HATCH_CUE_CLEANED:
        return screen->content->care[HATCH_WASH].name ? screen->content->care[HATCH_WASH].picture
                                                      : "builtin:bubbles";
    case HATCH_CUE_TICKLED: return screen->content->care[HATCH_TICKLE].picture;
    case HATCH_CUE_ENTERTAINED: return screen->content->care[HATCH_ENTERTAIN].picture;
    case HATCH_CUE_ANNOYED: return "builtin:anger-symbol";
    case HATCH_CUE_ROCKED: return screen->content->care[HATCH_ROCK].picture;
    default: return NULL;
    }
}

void hatch_draw_thoughts(const hatch_screen *screen, pl_stage *stage, const hatch_pet *pet,
                         const pl_sprite *place) {
    float size = place->height;
    pl_sprite thought = *place;
    thought.x += size * 0.5F;
    thought.y -= size * 0.32F;
    thought.width = thought.height = PL_MAX(size * 0.3F, 17);
    thought.mirrored = false;
    thought.motion = PL_STILL;
    if (is_reacting(screen, pet)) {
        PL_DRAW(stage, PL_IMAGE, .key = place->key + PROP_KEY, .x = place->x + size * 0.38F,
                .y = place->y + size * 0.05F, .width = size * 0.45F, .height = size * 0.45F,
                .picture = prop_of(screen), .motion = PL_WOBBLE);
        hatch_draw_label(stage, place->x, PL_MAX(place->y - size * 0.72F, 13), 22,
                         hatch_reaction_text(screen->content, screen->ui->words, screen->view),
                         "#fff", HATCH_DARK);
        return;
    }
    int wish = wish_of(screen->state, pet);
    if (wish >= 0) {
        pl_sprite bubble = thought;
        bubble.key += BUBBLE_KEY;
        bubble.shape = PL_ELLIPSE;
        bubble.width = bubble.height = thought.width * 1.45F;
        bubble.fill = "#fff";
        bubble.line = 2;
        bubble.stroke = hatch_need_is_low(screen->state, pet, wish) ? "#e0343f" : "#e8d9bd";
        pl_stage_sprite(stage, &bubble);
    }
    thought.key += WISH_KEY;
    thought.picture = wish >= 0 ? screen->content->needs[wish].picture : "builtin:zzz";
    thought.motion = PL_PULSE;
    if (wish >= 0 || pet->posture == HATCH_ASLEEP) pl_stage_sprite(stage, &thought);
}

void hatch_roster(const hatch_screen *screen) {
    const hatch_pet *selected = hatch_selected_creature(screen);
    PL_BEGIN(screen->ui, PL_TABS, .key = "roster", .style = "roster",
             .label = HATCH_SAY(screen, SAY_YARD_CREATURES));
    for (int i = screen->state->creature_count - 1; i >= 0; i--) { // the newest first
        const hatch_pet *creature = &screen->state->creatures[i];
        PL_ADD(screen->ui, PL_BUTTON, .key = pl_format(screen->arena, "pick-c%d", creature->number),
               .picture = hatch_picture_of(screen, creature),
               .text = hatch_pet_name(screen->state, screen->ui->words, creature),
               .selected = creature == selected,
               .command = pl_format(screen->arena, "@set creature %d", creature->number));
    }
    pl_ui_end(screen->ui);
}
