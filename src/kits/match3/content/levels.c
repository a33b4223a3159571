// Stops, floor shapes and chambers.
#include "kits/match3/content/loading.h"

#include "base/maths.h"

enum { LEAST_USEFUL_MOVES = 10 };

// In the order of m3_scale_names: a digit for each semitone, with a and b for 10 and 11.
static const char *const scales[] = {"014578a", "014578b", "023579a", "023578a", "024579b",
                                     "024579a", "024679b", "013578a", "02479",   "0357a"};

// In hertz, or 0 if it is no note.
static double pitch_of(const char *note) {
    static const int semitones[] = {9, 11, 0, 2, 4, 5, 7}; // of A to G, above C
    int letter = (note[0] | 0x20) - 'a';
    if (letter < 0 || letter >= PL_COUNT(semitones)) return 0;
    int accidental = note[1] == '#' ? 1 : note[1] == 'b' ? -1 : 0;
    const char *octave = note + 1 + (accidental != 0);
    if (*octave < '0' || *octave > '9' || octave[1]) return 0;
    int above_a4 = semitones[letter] + accidental + 12 * (*octave - '0') - 57;
    int within = (above_a4 + 120) % 12;
    return 440 * pl_pow_int(2, (above_a4 - within) / 12) * (within ? pl_pow(2, within / 12.0) : 1);
}

static void settle_key(const m3_loading *load, m3_music *music) {
    const pl_json *key = m3_sound_member(load, music->json, "key");
    if (music->hertz > 0) return;
    music->hertz = pitch_of(key ? pl_text_trim(load->arena, music->written.note) : "D3");
    if (music->hertz == 0) {
        pl_error(load->problems, "bad-note", pl_at(key), "\"%s\" is not a note",
                 m3_clip(load, music->written.note));
        pl_fix(load->problems,
               "write a letter from A to G, # or b if need be, and an octave: \"F#3\"");
    } else if (music->hertz < 55 || music->hertz > 440) {
        pl_warning(load->problems, "odd-note", pl_at(key), "%s is too %s for the key of a tune",
                   music->written.note, music->hertz < 55 ? "low" : "high");
        pl_fix(load->problems, "choose a note from A1 to A4");
    }
}

static void settle_music(const m3_loading *load, m3_music *music) {
    settle_key(load, music);
    if (music->steps.count > 0) return;
    for (const char *step = scales[PL_MAX(music->written.scale, 0)]; *step; step++) {
        *PL_PUSH(load->arena, music->steps) = *step >= 'a' ? *step - 'a' + 10 : *step - '0';
    }
}

enum { MAX_WIDTHS_GROWN = 1000 }; // far more than the longest journey lays out

static void check_coordinate(const m3_loading *load, const m3_map_position *position,
                             const char *key, double value, double least, double most) {
    const pl_json *written = m3_sound_member(load, position->json, key);
    if (!written || !load->knows_map || (value >= least && value <= most)) return;
    const char *range = pl_format(load->arena, "%s to %s", pl_number_text(load->arena, least),
                                  pl_number_text(load->arena, most));
    pl_error(load->problems, "off-the-map", pl_at(written),
             "\"%s\" is %s, which is off the map: it runs from %s", key,
             pl_number_text(load->arena, value), range);
    pl_fix(load->problems, "write a number from %s", range);
}

void m3_note_raised_budget(const m3_loading *load, const pl_json *level, int moves) {
    const pl_json *written = m3_sound_member(load, level, "moves");
    if (!written || moves == 0 || moves >= LEAST_USEFUL_MOVES) return;
    pl_note(load->problems, "budget-raised", pl_at(written),
            "a board gets 82%% of \"moves\" but never under 8, so %d plays as %d does", moves,
            LEAST_USEFUL_MOVES);
    pl_fix(load->problems, "write %d or more; a stop can have an exact \"budget\" instead",
           LEAST_USEFUL_MOVES);
}

static void settle_stop(const m3_loading *load, m3_stop *stop) {
    const m3_box *map = &load->content->map_sheet;
    stop->chamber = -1;
    m3_settle_amulet_lists(load, &stop->amulets, stop->json, M3_LEAST_KINDS);
    m3_settle_plan(load, &stop->plan, stop->json, m3_stop_needs_stone(load, stop));
    m3_settle_goals(load, stop);
    m3_note_raised_budget(load, stop->json, stop->moves);
    check_coordinate(load, &stop->map_position, "x", stop->map_position.x, 0, map->width);
    double growth = stop->map_position.alone ? MAX_WIDTHS_GROWN * map->width : 0;
    check_coordinate(load, &stop->map_position, "y", stop->map_position.y, 0 - growth,
                     map->height + growth);
    settle_music(load, &stop->music);
    for (int i = 0; i < stop->seals.count; i++)
        m3_settle_condition(load, stop->seals.items[i].when);
}

static int half(int amount) {
    return amount > 0 ? PL_MAX(1, amount / 2) : 0;
}

static void place_chamber(const m3_loading *load, int index) {
    m3_chamber *chamber = &load->content->chambers.items[index];
    m3_stop *stop = &load->content->stops.items[chamber->at];
    if (chamber->amulets.count == 0) chamber->amulets = stop->amulets;
    if (stop->chamber < 0) {
        stop->chamber = index;
        return;
    }
    pl_error(load->problems, "stop-taken", pl_at_field(chamber->json, "at"),
             "the stop \"%s\" already has the chamber \"%s\"", m3_clip(load, stop->id),
             m3_clip(load, load->content->chambers.items[stop->chamber].id));
    pl_fix(load->problems, "put this one at a stop that has none");
}

// The sixth is not brought in unasked, as that would change the odds of published games.
static void note_sixth_amulet(const m3_loading *load, const m3_chamber *chamber) {
    if (m3_is_written(chamber->json, "amulet_types")) return;
    for (int i = 0; i < chamber->amulets.count; i++) {
        const m3_amulet_list *list = &chamber->amulets.items[i];
        if (list->count <= chamber->amulet_types) continue;
        pl_note(
            load->problems, "unused-amulet",
            pl_at_field(chamber->json, m3_is_written(chamber->json, "amulets") ? "amulets" : "at"),
            "the chamber \"%s\" plays with five kinds, so its sixth amulet, \"%s\", never falls",
            m3_clip(load, chamber->id),
            load->content->amulets.items[list->amulets[list->count - 1]].id);
        pl_fix(load->problems, "write \"amulet_types\": 6 to use it, which is much harder, or 5 to "
                               "say that you mean it");
        return;
    }
}

static void settle_chamber(const m3_loading *load, m3_chamber *chamber) {
    bool has_types = m3_sound_member(load, chamber->json, "amulet_types");
    m3_settle_amulet_lists(load, &chamber->amulets, chamber->json,
                           has_types ? chamber->amulet_types : M3_LEAST_KINDS);
    m3_note_raised_budget(load, chamber->json, chamber->moves);
    m3_settle_plan(load, &chamber->plan, chamber->json, true);
    m3_settle_reward(load, &chamber->reward);
    m3_settle_reward(load, &chamber->return_reward);
    if (chamber->return_reward.json) return;
    const m3_reward *first = &chamber->reward;
    chamber->return_reward = (m3_reward){first->json, half(first->gold), half(first->lapis), -1};
    if (first->gold == 0 && first->lapis == 0) chamber->return_reward.gold = 50;
}

void m3_settle_levels(const m3_loading *load) {
    const m3_content *content = load->content;
    for (int i = 0; i < content->stops.count; i++) settle_stop(load, &content->stops.items[i]);
    for (int i = 0; i < content->shapes.count; i++) {
        m3_settle_plan(load, &content->shapes.items[i].plan, content->shapes.items[i].json, true);
    }
    for (int i = 0; i < content->chambers.count; i++) {
        settle_chamber(load, &content->chambers.items[i]);
        if (content->chambers.items[i].at >= 0) place_chamber(load, i);
        note_sixth_amulet(load, &content->chambers.items[i]);
    }
}
