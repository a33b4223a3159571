// Reads the options, and lists the levels that they ask for.
#include "kits/match3/bots/study.h"

#include "content/suggest.h"

#include <string.h>

enum { MIN_SMALL_MOVES = 3, MAX_SMALL_MOVES = 80 };

const char *const m3_course_kind_names[] = {"stop", "puzzle", "chamber", "return", NULL};

static const char *read_difficulty(m3_study *study, const char *name) {
    study->setup.difficulty = name ? m3_find_difficulty(study->content, name) : 1;
    if (study->setup.difficulty >= 0) return NULL;
    const char *names[M3_DIFFICULTIES];
    for (int i = 0; i < M3_DIFFICULTIES; i++)
        names[i] = study->content->settings.difficulty[i].name;
    return pl_format(study->arena, "this game has no difficulty \"%s\": choose %s", name,
                     pl_choices_text(study->arena, names, M3_DIFFICULTIES));
}

static bool read_size(char *text, m3_size *size) {
    char *cross = strchr(text, 'x');
    int64_t columns = 0, rows = 0;
    if (!cross) return false;
    *cross = '\0';
    if (!pl_parse_int(text, &columns) || !pl_parse_int(cross + 1, &rows)) return false;
    *size = (m3_size){(int)PL_CLAMP(columns, 0, 99), (int)PL_CLAMP(rows, 0, 99)};
    return true;
}

// "grand", or with a size "grand:10x13".
static const char *read_board(m3_study *study, const char *written) {
    char *name = pl_text_lower(study->arena, written ? written : "classic");
    char *colon = strchr(name, ':');
    if (colon) *colon = '\0';
    int kind = pl_text_index(m3_board_kind_names, name);
    if (kind < 0) {
        return pl_format(study->arena, "there is no board \"%s\": choose %s", name,
                         pl_choices_text(study->arena, m3_board_kind_names, -1));
    }
    m3_size usual = m3_usual_size(kind), *size = &study->setup.size;
    study->setup.kind = kind;
    *size = usual;
    if (!colon || (read_size(colon + 1, size) && m3_size_is_allowed(kind, *size))) return NULL;
    if (kind == M3_OMEGA) return "an omega board is from omega:8x8 to omega:30x22";
    return pl_format(study->arena, "a %s board is from %s:%dx%d to %s:%dx%d", name, name,
                     usual.columns, usual.rows, name, usual.columns, usual.rows + 7);
}

bool m3_has_arrived_by(const m3_content *content, m3_part part, int stop) {
    const m3_staging *staging = &content->settings.staging;
    if (staging->learning_pace == M3_EVERYTHING_NOW) return true;
    return staging->arrives[part] != M3_AFTER_THE_JOURNEY && stop + 1 >= staging->arrives[part];
}

m3_course m3_stop_course(const m3_study *study, int stop) {
    const m3_stop *place = &study->content->stops.items[stop];
    m3_course course = {.kind = M3_STOP_COURSE,
                        .index = stop,
                        .id = place->id,
                        .name = place->name,
                        .json = place->json,
                        .setup = study->setup,
                        .setting = m3_stop_setting(place, study->setup.kind)};
    // An exact budget gets no extra moves before badges arrive, so it must be fair without them.
    if (place->budget)
        course.setup.badges_arrived = m3_has_arrived_by(study->content, M3_PART_BADGES, stop);
    return course;
}

static m3_moves_setting small_setting(const char *key, int moves) {
    return (m3_moves_setting){key, moves, MIN_SMALL_MOVES, MAX_SMALL_MOVES};
}

static m3_course puzzle_course(const m3_study *study, int event) {
    const m3_event *puzzle = &study->content->events.items[event];
    return (m3_course){.kind = M3_PUZZLE_COURSE,
                       .index = event,
                       .id = puzzle->id,
                       .name = puzzle->title,
                       .json = puzzle->json,
                       .setup = study->setup,
                       .setting = small_setting("moves", puzzle->moves),
                       .has_fixed_budget = puzzle->plan.layers == 0};
}

m3_course m3_chamber_course(const m3_study *study, int chamber) {
    const m3_chamber *place = &study->content->chambers.items[chamber];
    return (m3_course){.kind = M3_CHAMBER_COURSE,
                       .index = chamber,
                       .id = place->id,
                       .name = place->name,
                       .json = place->json,
                       .setup = study->setup,
                       .setting = small_setting("moves", place->moves)};
}

m3_course m3_return_course(const m3_study *study, int chamber, int wins) {
    const m3_chamber *place = &study->content->chambers.items[chamber];
    m3_course course = m3_chamber_course(study, chamber);
    course.kind = M3_RETURN_COURSE;
    course.wins = wins;
    course.id = pl_format(study->arena, "%s/%d", place->id, wins);
    course.name = pl_format(study->arena, "%s, return %d", place->name, wins);
    course.setup.difficulty = PL_MAX(course.setup.difficulty, 1); // so that curses are allowed
    course.setting = small_setting(
        "return_budget",
        place->return_budget ? place->return_budget : m3_small_budget(&place->plan, place->moves));
    return course;
}

static void list_courses(m3_study *study) {
    const m3_content *content = study->content;
    pl_arena *arena = study->arena;
    for (int i = 0; i < content->stops.count; i++)
        *PL_PUSH(arena, study->courses) = m3_stop_course(study, i);
    for (int i = 0; i < content->events.count; i++) {
        if (content->events.items[i].kind != M3_EVENT_PUZZLE) continue;
        *PL_PUSH(arena, study->courses) = puzzle_course(study, i);
    }
    for (int i = 0; i < content->chambers.count; i++) {
        *PL_PUSH(arena, study->courses) = m3_chamber_course(study, i);
        if (content->chambers.items[i].setting != M3_TOMB) continue;
        *PL_PUSH(arena, study->courses) = m3_return_course(study, i, M3_FIRST_RETURN);
        *PL_PUSH(arena, study->courses) = m3_return_course(study, i, M3_LATE_RETURN);
    }
}

static const char *keep_only(m3_study *study, const char *id) {
    pl_nearest nearest = {.word = id};
    int kept = 0;
    for (int i = 0; i < study->courses.count; i++) {
        m3_course course = study->courses.items[i];
        pl_nearest_offer(&nearest, course.id);
        if (pl_text_is(course.id, id)) study->courses.items[kept++] = course;
    }
    if (kept == 0) {
        return pl_format(study->arena, "no stop, puzzle or chamber has the id \"%s\": try \"%s\"",
                         id, nearest.best ? nearest.best : study->courses.items[0].id);
    }
    study->courses.count = kept;
    return NULL;
}

const char *m3_study_begin(m3_study *study, pl_arena *arena, const m3_content *content,
                           const pl_playtest_options *options) {
    *study = (m3_study){
        .arena = arena,
        .content = content,
        .workers = &options->workers,
        .seed = options->seed,
        .setup = {.badges_arrived = true, .curses_arrived = true, .first_amulets = true},
    };
    for (int bot = 0; bot < M3_BOTS; bot++) {
        if (pl_text_is(options->bot, m3_bots[bot].name)) study->bot = bot;
    }
    const char *mistake = read_difficulty(study, pl_option_value(options, "difficulty"));
    if (!mistake) mistake = read_board(study, pl_option_value(options, "board"));
    if (mistake) return mistake;
    list_courses(study);
    return options->only ? keep_only(study, options->only) : NULL;
}

// A puzzle without amulets of its own is played before the first stop that has enough.
static int stop_after(const m3_content *content, const m3_event *puzzle) {
    for (int i = 0; i < content->stops.count; i++) {
        if (content->stops.items[i].amulets.items[0].count >= puzzle->amulet_types) return i;
    }
    return 0;
}

void m3_start_course(m3_board *board, const m3_content *content, const m3_course *course,
                     uint64_t seed) {
    if (course->kind == M3_STOP_COURSE) {
        m3_start_stop(board, content, course->index, &course->setup, seed);
    } else if (course->kind == M3_PUZZLE_COURSE) {
        const m3_event *puzzle = &content->events.items[course->index];
        m3_start_puzzle(board, content, course->index, stop_after(content, puzzle), seed);
        if (course->goal_amount) board->goals[0].amount = course->goal_amount;
    } else {
        m3_start_chamber(board, content, course->index, course->wins, &course->setup, seed);
    }
}

void m3_usual_floor(m3_board *board, const m3_content *content, const m3_course *course) {
    uint64_t seed = 0;
    do m3_start_course(board, content, course, seed++);
    while (board->floor == M3_SHARED_SHAPE);
}

int m3_course_budget(const m3_content *content, const m3_course *course) {
    m3_board board;
    m3_usual_floor(&board, content, course);
    return board.budget;
}

int m3_runs_for(const m3_study *study, const m3_course *course, int for_greedy) {
    enum { LEAST = 40, ORDINARY_SQUARES = 120, PLANNER_COST = 10 };
    m3_board board;
    m3_usual_floor(&board, study->content, course);
    int runs = for_greedy / (study->bot == M3_PLANNER ? PLANNER_COST : 1);
    runs = runs * ORDINARY_SQUARES / PL_MAX(m3_squares(&board), ORDINARY_SQUARES);
    return PL_MAX(runs, PL_MIN(LEAST, for_greedy));
}

m3_band m3_band_of(const m3_course *course) {
    static const m3_band stops[M3_DIFFICULTIES] = {
        {0.85, 1}, {0.55, 0.9}, {0.25, 0.8}, {0.08, 0.65}};
    if (course->kind == M3_STOP_COURSE) return stops[course->setup.difficulty];
    return course->kind == M3_RETURN_COURSE ? (m3_band){0.25, 1} : (m3_band){0.5, 0.9};
}
