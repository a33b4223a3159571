// Trials, boons, badges, covers, hardships, relics and the stall.
#include "kits/match3/content/loading.h"

#include "content/suggest.h"

#include <string.h>

enum { LONGEST_SHORT_NAME = 10 };

static const int boon_amounts[M3_BOON_EFFECTS] = {
    [M3_BOON_EXTRA_MOVES] = 6, [M3_BOON_GILD_STONES] = 8, [M3_BOON_SHATTER_SQUARE] = 5,
    [M3_BOON_MAKE_RINGED] = 3, [M3_BOON_SHUFFLE] = 2,
};

static const int badge_amounts[M3_BADGE_POWERS] = {
    [M3_BADGE_GILD_STONES] = 4,   [M3_BADGE_GILD_WIDE] = 2,      [M3_BADGE_CLEAR_AROUND] = 1,
    [M3_BADGE_EXTRA_MOVES] = 3,   [M3_BADGE_GIVE_LAPIS] = 3,     [M3_BADGE_LOSE_MOVES] = 2,
    [M3_BADGE_UNGILD_STONES] = 3, [M3_BADGE_THICKEN_STONES] = 3, [M3_BADGE_COVER_AMULETS] = 2,
};

static void check_trial(const m3_loading *load, const m3_trial *trial) {
    const pl_json *text = m3_sound_member(load, trial->json, "text");
    if (trial->goal != M3_TRIAL_CLEAR_AMULETS || !text || strstr(trial->text, "{amulets}")) return;
    pl_warning(load->problems, "no-placeholder", pl_at(text),
               "the trial \"%s\" does not tell the player which amulets to clear",
               m3_clip(load, trial->id));
    pl_fix(load->problems, "put {amulets} in its text: \"Clear {target} {amulets}\"");
}

static void settle_boons(const m3_loading *load) {
    m3_content *content = load->content;
    bool sound = pl_load_is_complete(load->loader, "boon");
    for (int i = 0; i < content->boons.count; i++) {
        m3_boon *boon = &content->boons.items[i];
        if (!boon->amount && m3_sound_member(load, boon->json, "effect")) {
            boon->amount = PL_MAX(boon_amounts[boon->effect], 1);
        }
        if (boon->random_reward) *PL_PUSH(load->arena, content->random_boons) = i;
        sound &= pl_load_is_valid(load->loader, boon->json);
        if (pl_text_width(boon->short_name) <= LONGEST_SHORT_NAME) continue;
        pl_warning(load->problems, "too-long", pl_at_field(boon->json, "short"),
                   "\"%s\" will not fit on a boon's button", m3_clip(load, boon->short_name));
        pl_fix(load->problems, "shorten it to 10 characters");
    }
    if (content->random_boons.count > 0 || content->boons.count == 0) return;
    for (int i = 0; i < content->boons.count; i++) *PL_PUSH(load->arena, content->random_boons) = i;
    if (!sound) return;
    pl_warning(load->problems, "no-random-boon", pl_at(content->boons.items[0].json),
               "no boon has \"random_reward\", so a random boon may be any of them");
    pl_fix(load->problems, "add \"random_reward\": true to those that chance may give");
}

static void settle_badge_cover(const m3_loading *load, m3_badge *badge) {
    badge->cover = PL_MAX(badge->cover, 0);
    if (badge->effect != M3_BADGE_COVER_AMULETS || load->content->covers.count > 0) return;
    if (!pl_load_is_complete(load->loader, "cover") || m3_is_written(badge->json, "cover")) return;
    pl_warning(load->problems, "no-covers", pl_at_field(badge->json, "effect"),
               "this badge covers amulets, but the game has no covers, so it does nothing");
    pl_fix(load->problems, "add a cover, or choose another effect");
}

static void settle_badges(const m3_loading *load) {
    const m3_content *content = load->content;
    bool settled = content->badges.count == 0 || !pl_load_is_complete(load->loader, "badge");
    for (int i = 0; i < content->badges.count; i++) {
        m3_badge *badge = &content->badges.items[i];
        settle_badge_cover(load, badge);
        // The screens add an opacity to it, so it takes one form.
        pl_rgb colour = 0xffd24a;
        pl_rgb_parse(load->arena, badge->colour, &colour);
        badge->colour = pl_rgb_text(load->arena, colour);
        if (!badge->amount && m3_sound_member(load, badge->json, "effect")) {
            badge->amount = PL_MAX(badge_amounts[badge->effect], 1);
        }
        settled |=
            !badge->cursed && (badge->weight > 0 || !m3_sound_member(load, badge->json, "weight"));
    }
    if (settled) return;
    pl_error(load->problems, "no-good-badge", pl_at_field(content->badges.items[0].json, "weight"),
             "no good badge can fall: each is cursed or has a weight of 0");
    pl_fix(load->problems, "give a badge that is not cursed a weight above 0");
}

static void settle_cover(const m3_loading *load, m3_cover *cover) {
    const pl_json *shown = m3_sound_member(load, cover->json, "amulet_on_show");
    cover->amulet_on_show = shown ? m3_settle_amulet(load, cover->written_amulet, shown) : 0;
    if (pl_text_empty(cover->chamber_note)) cover->chamber_note = cover->popup;
    if (cover->broken_by != M3_BROKEN_ON || cover->matches) return;
    if (!pl_load_is_valid(load->loader, cover->json)) return;
    pl_warning(load->problems, "hard-to-break", pl_at_field(cover->json, "broken_by"),
               "\"%s\" is broken by a match on it, but takes no part in matches, so only blasts "
               "can free it",
               m3_clip(load, cover->id));
    pl_fix(load->problems, "add \"matches\": true, or write \"broken_by\": \"beside\"");
}

static void settle_hardship_cover(const m3_loading *load, const pl_json *owner,
                                  m3_hardship_effect effect, int *cover) {
    if (m3_is_written(owner, "cover")) return;
    *cover = load->content->covers.count ? 0 : -1;
    if (*cover == 0 || !pl_load_is_complete(load->loader, "cover")) return;
    if (effect != M3_BURIED_AMULETS && effect != M3_COVERED_EDGES) return;
    pl_error(load->problems, "no-covers", pl_at_field(owner, "effect"),
             "\"%s\" covers amulets, but the game has no covers", m3_hardship_names[effect]);
    pl_fix(load->problems, "add one with `playloom add cover ID`, or choose another effect");
}

// False if a strength is missing or has a wrong name.
static bool settle_strengths(const m3_loading *load, m3_curse *curse, const pl_json *written) {
    bool given[M3_DIFFICULTIES] = {0}, sound = load->knows_difficulties;
    for (int i = 0; i < curse->written_strength.count; i++) {
        const pl_tally *entry = &curse->written_strength.items[i];
        int place = m3_settle_difficulty(load, entry->key.name, pl_at_key(entry->key.json), false);
        sound &= place >= 0;
        if (place < 0) continue;
        given[place] = true;
        curse->strength[place] = entry->value;
    }
    const char *missing[M3_DIFFICULTIES];
    int count = 0;
    for (int i = 0; i < M3_DIFFICULTIES; i++) {
        if (!given[i]) missing[count++] = load->content->settings.difficulty[i].name;
    }
    if (!sound || count == 0) return sound;
    pl_error(load->problems, "missing-field", pl_at(written), "\"strength\" has no number for %s",
             pl_choices_text(load->arena, missing, count));
    pl_fix(load->problems, "give all four difficulties one, with 0 for none: \"%s\": 0",
           missing[0]);
    return false;
}

static void settle_curse(const m3_loading *load, m3_curse *curse) {
    settle_hardship_cover(load, curse->json, curse->effect, &curse->cover);
    if (strstr(pl_text_lower(load->arena, curse->text), "at the next stop")) {
        pl_warning(load->problems, "said-twice", pl_at_field(curse->json, "text"),
                   "the game itself adds that a curse comes at the next stop");
        pl_fix(load->problems, "take \"at the next stop\" out of the text");
    }
    const pl_json *written = m3_sound_member(load, curse->json, "strength");
    if (!written || !settle_strengths(load, curse, written)) return;
    const char *easiest = load->content->settings.difficulty[0].name;
    if (curse->strength[0] > 0) {
        pl_warning(load->problems, "cursed-when-easy", pl_at_field(written, easiest),
                   "\"%s\" strikes on %s, where a failed trial should cost nothing",
                   m3_clip(load, curse->id), easiest);
        pl_fix(load->problems, "write \"%s\": 0", easiest);
    } else if (!curse->strength[1] && !curse->strength[2] && !curse->strength[3]) {
        pl_warning(load->problems, "never-drawn", pl_at(written),
                   "\"%s\" has a strength of 0 on every difficulty, so it is never drawn",
                   m3_clip(load, curse->id));
        pl_fix(load->problems, "raise it on the harder ones, or remove the file");
    }
}

static void settle_omen(const m3_loading *load, m3_omen *omen) {
    settle_hardship_cover(load, omen->json, omen->effect, &omen->cover);
    if (omen->effect == M3_NO_BOONS || !m3_sound_member(load, omen->json, "effect")) return;
    const char *what = pl_format(load->arena, "an omen of %s", m3_hardship_names[omen->effect]);
    m3_require(load, omen->json, "amount", what, "3");
    const pl_json *amount = m3_sound_member(load, omen->json, "amount");
    if (!amount || omen->amount > 0) return;
    pl_error(load->problems, "out-of-range", pl_at(amount), "%s does nothing at an amount of 0",
             what);
    pl_fix(load->problems, "write a number from 1 to 100");
}

static void settle_relic(const m3_loading *load, m3_relic *relic) {
    m3_settle_condition(load, relic->found_when);
    m3_settle_reward(load, &relic->reward);
}

static void settle_gift(const m3_loading *load, m3_gift *gift) {
    if (!gift->json || !pl_load_is_valid(load->loader, gift->json)) return;
    int count = (gift->moves > 0) + gift->reshuffle + (gift->second_wind > 0) +
                (gift->written_boons.count > 0);
    if (count != 1) {
        pl_error(load->problems, "one-gift", pl_at(gift->json),
                 "a stall item gives exactly one thing, and this gives %d", count);
        pl_fix(load->problems,
               "write one of \"moves\", \"reshuffle\", \"second_wind\" or \"boon\"");
    }
    const pl_json *written = pl_json_get(gift->json, "boon");
    bool any = false;
    for (int i = 0; i < gift->written_boons.count; i++) {
        const pl_json *item = written->type == PL_JSON_ARRAY ? pl_json_item(written, i) : written;
        int boon = m3_settle_boon(load, gift->written_boons.items[i], item);
        *PL_PUSH(load->arena, gift->boons) = boon;
        any |= boon == M3_RANDOM_BOON;
    }
    if (!any) return;
    gift->boons.items[0] = M3_RANDOM_BOON;
    gift->boons.count = 1;
}

void m3_settle_things(const m3_loading *load) {
    const m3_content *content = load->content;
    settle_boons(load);
    settle_badges(load);
    for (int i = 0; i < content->trials.count; i++) check_trial(load, &content->trials.items[i]);
    for (int i = 0; i < content->covers.count; i++) settle_cover(load, &content->covers.items[i]);
    for (int i = 0; i < content->curses.count; i++) settle_curse(load, &content->curses.items[i]);
    for (int i = 0; i < content->omens.count; i++) settle_omen(load, &content->omens.items[i]);
    for (int i = 0; i < content->relics.count; i++) settle_relic(load, &content->relics.items[i]);
    for (int i = 0; i < content->stall.count; i++)
        settle_gift(load, &content->stall.items[i].gives);
}
