# The registry: the one place outside its own folder where a kit is named.
set(PL_ALL_KITS idle match3 estate zoo hatchery toy)
# Built only for the C tests, or when PL_KITS names them.
set(PL_TEST_KITS toy)
