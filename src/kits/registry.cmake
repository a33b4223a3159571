# The registry: the one place outside its own folder where a kit is named.
set(PL_ALL_KITS idle match3 estate zoo hatchery)
