// Workers with no memory in common, as in the studio: each job runs in a process of its own.
#pragma once

#include "engine/workers.h"

extern const pl_workers test_workers_apart;
extern int test_jobs_apart; // how many they have run
