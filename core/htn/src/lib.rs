//! A hierarchical task network planner that works in slices.
