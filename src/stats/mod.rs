//! The numeric core: plain functions that know nothing of homework.
