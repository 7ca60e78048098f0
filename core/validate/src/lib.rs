//! Checks plans on the lifted model.
