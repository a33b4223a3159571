// Conditions and rewards, and the boons and difficulties that they name.
#include "kits/match3/content/loading.h"

#include "content/suggest.h"

int m3_find_difficulty(const m3_content *content, const char *name) {
    int found = -1;
    for (int i = M3_DIFFICULTIES - 1; i >= 0; i--) {
        if (pl_text_is(content->settings.difficulty[i].name, name)) return i;
        if (pl_text_is_any_case(content->settings.difficulty[i].name, name)) found = i;
    }
    return found;
}

int m3_settle_difficulty(const m3_loading *load, const char *name, pl_place place, bool any_case) {
    const char *names[M3_DIFFICULTIES + 1] = {0};
    for (int i = 0; i < M3_DIFFICULTIES; i++) names[i] = load->content->settings.difficulty[i].name;
    int found = any_case ? m3_find_difficulty(load->content, name) : pl_text_index(names, name);
    if (found >= 0 || !load->knows_difficulties) return found;
    const char *nearest = pl_nearest_of(name, names);
    pl_error(load->problems, "unknown-difficulty", place, "there is no difficulty \"%s\"",
             m3_clip(load, name));
    pl_fix(load->problems, "write %s",
           pl_choices_text(load->arena, nearest ? &nearest : names, nearest ? 1 : -1));
    return -1;
}

int m3_settle_boon(const m3_loading *load, const char *id, const pl_json *place) {
    pl_place at = pl_at(place);
    if (!pl_text_is(id, "random")) return pl_load_find(load->loader, "boon", id, &at);
    if (load->content->boons.count == 0 && pl_load_is_complete(load->loader, "boon")) {
        pl_error(load->problems, "no-boons", at, "this gives a random boon, but the game has none");
        pl_fix(load->problems, "add one with `playloom add boon ID`, or give something else");
    }
    return M3_RANDOM_BOON;
}

void m3_settle_reward(const m3_loading *load, m3_reward *reward) {
    const pl_json *boon = reward->written_boon ? m3_sound_member(load, reward->json, "boon") : NULL;
    reward->boon = boon ? m3_settle_boon(load, reward->written_boon, boon) : -1;
}

// Difficulties are no things, so a term that names one finds it here.
void m3_find_difficulties(const m3_loading *load, pl_condition *condition) {
    if (!condition) return;
    for (int i = 0; i < condition->terms.count; i++) {
        pl_term *term = &condition->terms.items[i];
        if (term->counter != M3_IF_WIN_ON_DIFFICULTY || !pl_load_is_valid(load->loader, term->json))
            continue;
        term->subject = m3_settle_difficulty(load, ((m3_condition *)condition)->difficulty,
                                             pl_at(term->json), true);
    }
    m3_find_difficulties(load, condition->negated);
    for (int i = 0; i < condition->any.count; i++)
        m3_find_difficulties(load, condition->any.items[i]);
}

void m3_settle_condition(const m3_loading *load, pl_condition *condition) {
    pl_condition_link(load->arena, load->rules->counters, condition);
    m3_find_difficulties(load, condition);
}
