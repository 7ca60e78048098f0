//! A classical planner that works in slices.
